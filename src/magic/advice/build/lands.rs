//! Choosing the lands: a first draft by the rough score, then as many exact swaps as time allows.

use std::{ops::RangeInclusive, sync::LazyLock};

use super::{
    Build, BuiltLands, Limit, NoBuild, Splash, first_draft::FirstDraft, rough::RoughScore,
};
use crate::magic::{
    advice::{
        Asked, Change, LandLimits, NoAdvice, hill_climb::HillClimb, house_rules::HouseRules,
        land_count::CountAdvice, proposal::ESTIMATED, quota::Quotas, search_space::LandSearchSpace,
    },
    cards::{
        COLOURS, Card, Mana, ManaType,
        land::{Land, LandFace, LandTypes, Subtypes},
    },
    deck::{Copies, Deck},
    exact::Budget,
    rules::{Format, GUESSED_COLOURS, Settings},
};

/// The engine's work for exact swaps, for each card of the library.
const WORK_PER_CARD: u64 = 2_500_000;
/// The work for rating the lands that were chosen.
const FINAL_RATING: Budget = Budget(5_000_000_000);

/// Stands in for the lands to come, so that each spell is planned as if its colours were there.
static ANY_LAND: LazyLock<Card> = LazyLock::new(|| {
    let subtypes = Subtypes { types: LandTypes::all(), ..Subtypes::default() };
    let face = LandFace {
        subtypes,
        makes: COLOURS | ManaType::Colourless,
        snow: true,
        ..LandFace::default()
    };
    Card { land: Some(Land { faces: vec![face], assumptions: <_>::default() }), ..Card::named("") }
});

pub(super) struct Builder<'a> {
    asked: Asked<'a>,
    deck: &'a Deck<'a>,
    settings: Settings,
    format: Format,
    /// The lands that the list has already.
    listed: Vec<Copies<'a>>,
    room: u32,
    limits: LandLimits,
}

impl<'a> Builder<'a> {
    pub(super) fn new(asked @ Asked { deck, settings, options, .. }: Asked<'a>, room: u32) -> Self {
        let format = Format::at_size(deck, settings, deck.size() + room);
        let settings = Settings { format: Some(format), ..settings.clone() };
        let listed = deck.lands().map(|(copies, _)| copies).collect();
        Self { asked, deck, settings, format, listed, room, limits: options.limits }
    }

    pub(super) fn build(&self) -> Result<Build, NoBuild> {
        let sketch = self.sketch();
        let space = LandSearchSpace::new(&sketch, &self.settings, Budget(0))?;
        let (lands, splash) = match self.format {
            Format::Limited => self.for_limited(&space)?,
            _ => (self.choose(&self.settings, Mana::empty())?, None),
        };
        let (finished, base) = (self.deck.with_lands(&lands), self.describe(&lands)?);
        let most = self.limits.most(self.format, finished.land_count());
        let limit = |at: usize| {
            let counted = lands.iter().filter(|it| LandLimits::counted(it.card, self.format)[at]);
            Limit { most: most[at], used: counted.map(|it| it.count).sum() }
        };
        let cautions = [
            (base.estimated, ESTIMATED),
            (
                self.deck.unknown_count() > 0,
                "It takes no account of the cards that were not recognised.",
            ),
            (self.deck.guesses_commander_colours(), GUESSED_COLOURS),
        ];
        let cautions = cautions.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
        Ok(Build {
            format: self.format,
            lands: finished.land_count(),
            count: CountAdvice::of(&finished, &self.settings, 0).ok_or(NoAdvice::NoSpells)?,
            limits: (self.format != Format::Limited).then(|| [0, 1].map(limit)),
            cautions: cautions.chain(space.legality_caution()).collect(),
            base,
            splash,
        })
    }

    fn sketch(&self) -> Deck<'a> {
        self.deck.with_lands(
            &[&self.listed[..], &[Copies { card: &ANY_LAND, count: self.room }]].concat(),
        )
    }

    fn for_limited(
        &self,
        sketch: &LandSearchSpace,
    ) -> Result<(Vec<Copies<'a>>, Option<Splash>), NoBuild> {
        let colours = Splash::colours(&sketch.spells);
        let late = Splash::judged_late(sketch, colours);
        let with = self.choose(&late, Mana::empty())?;
        if colours.is_empty() {
            return Ok((with, None));
        }
        let without = self.choose(&late, colours)?;
        let chances = |lands| {
            let deck = self.deck.with_lands(lands);
            LandSearchSpace::new(&deck, &late, FINAL_RATING)
                .map(|mut it| Splash::chances(&mut it, colours))
        };
        let splash = Splash::new(
            sketch,
            colours,
            [chances(&with)?, chances(&without)?],
            self.describe(&without)?,
        );
        Ok((with, Some(splash)))
    }

    /// All the deck's lands. None is added for the colours that are `left_out`.
    fn choose(&self, settings: &Settings, left_out: Mana) -> Result<Vec<Copies<'a>>, NoBuild> {
        let sketch = self.sketch();
        let mut space = self.space(&sketch, settings, Budget(0))?;
        let rules = HouseRules::of(&space);
        rules.offer_lands(&mut space);
        let draft = FirstDraft {
            score: &RoughScore::new(&space, &space.all_lands()),
            limits: &self.copies(&space, left_out),
            quotas: &rules.quotas(&space, self.limits, left_out),
            total: sketch.land_count(),
        };
        let counts = draft.counts();
        if counts.iter().sum::<u32>() < draft.total {
            return Err(NoBuild::NoBasics);
        }
        let draft = self.own(&space, &counts);
        Ok(self.improved(&draft, settings, &rules, left_out).unwrap_or(draft))
    }

    /// Shifts copies among the draft's lands and the basics. `None` if the draft cannot be rated in
    /// time.
    fn improved(
        &self,
        draft: &[Copies<'a>],
        settings: &Settings,
        rules: &HouseRules,
        left_out: Mana,
    ) -> Option<Vec<Copies<'a>>> {
        let deck = self.deck.with_lands(draft);
        let budget = Budget(WORK_PER_CARD * u64::from(deck.size()));
        let mut space = self.space(&deck, settings, budget).ok()?;
        let quotas =
            Quotas::from_start(rules.quotas(&space, self.limits, left_out), &space.original);
        let mut climb = HillClimb {
            best: space.rate(space.original.clone()).ok()?,
            limits: &self.copies(&space, left_out),
            space: &mut space,
            is_allowed: &|counts| quotas.allow(counts),
            progress: &mut |_, _| {},
            tried: 0,
        };
        // Whenever the work runs out, the best lands so far are the answer.
        climb.run(Budget(0)).ok();
        let best = climb.best.counts;
        Some(self.own(&space, &best))
    }

    fn space<'d>(
        &'d self,
        deck: &'d Deck,
        settings: &'d Settings,
        budget: Budget,
    ) -> Result<LandSearchSpace<'d>, NoAdvice> {
        Asked { deck, settings, ..self.asked }.space(budget)
    }

    /// The copies allowed of each of the space's cards.
    fn copies(&self, space: &LandSearchSpace, left_out: Mana) -> Vec<RangeInclusive<u32>> {
        let copies = |card: &&Card| {
            let kept_colours = card.land_mana() & (space.strictly_needed() - left_out);
            let is_for_the_splash =
                !card.land_mana().is_disjoint(left_out) && kept_colours.len() < 2;
            // The player chose how many of their own lands to play.
            let listed = self.listed_copies(card);
            let is_fixed =
                **card == *ANY_LAND || is_for_the_splash || listed > 0 && !card.is_basic();
            // The space may be a draft's, which counts the pool's lands in the deck too.
            let most = match self.format {
                Format::Limited if !card.is_basic() => listed + self.deck.sideboard_copies(card),
                _ => space.most_copies(card),
            };
            listed..=if is_fixed { listed } else { most.max(listed) }
        };
        space.cards.iter().map(copies).collect()
    }

    fn listed_copies(&self, card: &Card) -> u32 {
        self.listed.iter().find(|it| it.card == card).map_or(0, |it| it.count)
    }

    /// The lands of a search, as cards that outlive it.
    fn own(&self, space: &LandSearchSpace, counts: &[u32]) -> Vec<Copies<'a>> {
        let own = |it: Copies| {
            let listed = self.listed.iter().map(|it| it.card).find(|card| *card == it.card);
            Some(Copies {
                card: listed.or_else(|| self.deck.find(&it.card.name))?,
                count: it.count,
            })
        };
        space.lands(counts).into_iter().filter_map(own).collect()
    }

    fn describe(&self, lands: &[Copies<'a>]) -> Result<BuiltLands, NoAdvice> {
        let mut lands = lands.to_vec();
        crate::sorting::sort_by_key(&mut lands, |it| (it.card.is_basic(), u32::MAX - it.count));
        let deck = self.deck.with_lands(&lands);
        let mut space = LandSearchSpace::new(&deck, &self.settings, FINAL_RATING)?;
        let added = lands.iter().map(|land| {
            let listed = self.listed_copies(land.card);
            Change { name: land.card.front_name().to_owned(), copies: (land.count - listed) as i32 }
        });
        Ok(BuiltLands {
            added: added.filter(|change| change.copies > 0).collect(),
            list: match self.format {
                Format::Limited => self.deck.text_with_lands_from_pool(&lands),
                _ => self.deck.text_with_lands(&lands),
            },
            on_curve: space.rate_as_listed()?.on_curve,
            estimated: space.evaluator.is_estimating,
        })
    }
}
