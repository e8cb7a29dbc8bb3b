//! A deck whose lands can be swapped and rated again.

use std::collections::BTreeSet;

use super::{Cycle, NoAdvice, OptimiserOptions};
use crate::magic::{
    cards::{COLOURS, Card, Mana, ManaType, front_of},
    deck::{Copies, Deck},
    exact::{Budget, OnCurveEvaluator, OverBudget},
    playtest,
    refusal::LARGEST_DECK,
    rules::{Casting, Format, GameRules, ManaBase, Planner, Settings, set_up},
};
use crate::sorting::distinct;

/// A gain in On curve below this is floating-point error.
pub(crate) const ROUNDING: f64 = 1e-9;

/// The most work for a search on a collection, or for one that can only estimate.
const ROUGH_BUDGET: Budget = Budget(2_000_000_000);

/// The basic lands, in the order of [`ManaType`].
pub(super) const BASICS: [&str; 6] = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"];

/// A deck, with all that the player has said about it that advice must heed.
#[derive(Clone, Copy)]
pub(crate) struct Asked<'a> {
    pub deck: &'a Deck<'a>,
    pub settings: &'a Settings,
    pub options: &'a OptimiserOptions,
    pub playtest: &'a playtest::Options,
}

pub(crate) struct LandSearchSpace<'a> {
    pub deck: &'a Deck<'a>,
    pub rules: GameRules,
    pub spells: Vec<Casting>,
    /// The deck's lands, then the candidates for adding.
    pub cards: Vec<&'a Card>,
    /// How many copies of each of `cards` the deck has as listed.
    pub original: Vec<u32>,
    pub evaluator: OnCurveEvaluator,
    pub settings: Settings,
    /// Colours that lands are to be added for, although the main deck may not need them.
    pub sideboard_colours: Mana,
    /// Cycles that no land is offered from.
    pub left_out: BTreeSet<Cycle>,
    /// How a change is playtested.
    pub playtest: playtest::Options,
}

/// A number of copies for each card of a [`LandSearchSpace`], and the On curve that they give.
#[derive(Clone)]
pub(crate) struct RatedLands {
    pub counts: Vec<u32>,
    pub on_curve: f64,
}

impl<'a> Asked<'a> {
    pub(super) fn space(self, budget: Budget) -> Result<LandSearchSpace<'a>, NoAdvice> {
        let space = LandSearchSpace::new(self.deck, self.settings, budget)?;
        let (left_out, playtest) = (self.options.left_out.clone(), self.playtest.clone());
        Ok(LandSearchSpace { left_out, playtest, ..space })
    }
}

impl<'a> LandSearchSpace<'a> {
    /// Starts with the deck's lands, and a basic land for each type of mana that its spells need.
    pub(crate) fn new(
        deck: &'a Deck<'a>,
        settings: &Settings,
        budget: Budget,
    ) -> Result<Self, NoAdvice> {
        let (base, rules) = set_up(deck, settings)?;
        let spells = Planner::new(deck, &base, settings).rated();
        if spells.is_empty() {
            return Err(NoAdvice::NoSpells);
        }
        if deck.is_partial() {
            return Err(NoAdvice::TooManyUnknown);
        }
        let (cards, original) = deck.lands().map(|(copies, _)| (copies.card, copies.count)).unzip();
        let budget = if deck.size() > LARGEST_DECK { budget.min(ROUGH_BUDGET) } else { budget };
        let evaluator = OnCurveEvaluator::new(&spells, &base, rules, budget);
        // Other lands must not change the guess at the format.
        let settings = Settings { format: Some(rules.format), ..settings.clone() };
        let (sideboard_colours, left_out, playtest) = <_>::default();
        let mut space = Self {
            deck,
            rules,
            spells,
            cards,
            original,
            evaluator,
            settings,
            sideboard_colours,
            left_out,
            playtest,
        };
        space.offer_basics();
        Ok(space)
    }

    /// The types of mana that the spells need.
    pub(crate) fn needed(&self) -> Mana {
        self.spells.iter().map(|spell| spell.play.requirement().types()).collect()
    }

    /// The colours that some spell cannot do without.
    pub(super) fn strictly_needed(&self) -> Mana {
        let pips = self.spells.iter().flat_map(|spell| spell.play.requirement().strict_pips());
        pips.map(|(mana, _)| mana).filter(|mana| mana.len() == 1).collect::<Mana>() & COLOURS
    }

    /// Adds a card as a candidate unless it is one already, and returns its index.
    pub(crate) fn offer(&mut self, card: &'a Card) -> usize {
        let index = self.cards.iter().take_while(|known| known.name != card.name).count();
        if index == self.cards.len() {
            let alone =
                ManaBase::with_lands(self.deck, &[Copies { card, count: 1 }], self.rules.format);
            if !alone.restrictions().is_empty() {
                let listed = self.base(&self.original);
                self.evaluator.admit(&alone, &listed);
            }
            self.cards.push(card);
            self.original.push(0);
        }
        index
    }

    /// Whether every listed copy of a land must stay.
    pub(super) fn must_keep(&self, index: usize, options: &OptimiserOptions) -> bool {
        options.keeps_in(self.deck, &self.settings, self.cards[index]) || self.is_a_spell(index)
    }

    /// Whether a land is one of the spells too, so that no advice may cut it.
    pub(crate) fn is_a_spell(&self, index: usize) -> bool {
        self.settings.as_played && self.cards[index].is_spell_land()
    }

    /// The names of the spells that these lands would give another main play, cost or turn.
    pub(crate) fn replanned(&self, counts: &[u32]) -> Vec<String> {
        let base = self.base(counts);
        let after = Planner::new(self.deck, &base, &self.settings).rated();
        let plan = |it: &Casting| (it.name.clone(), it.play.turn, it.play.face.clone());
        let [before, after] =
            [&self.spells, &after].map(|all| Vec::from_iter(all.iter().map(plan)));
        let changed =
            before.iter().chain(&after).filter(|it| !(before.contains(it) && after.contains(it)));
        distinct(changed.map(|(name, ..)| front_of(name).to_owned()))
    }

    /// The indices of the basic lands.
    pub(crate) fn basics(&self) -> Vec<usize> {
        (0..self.cards.len()).filter(|&index| self.cards[index].is_basic()).collect()
    }

    pub(crate) fn lands(&self, counts: &[u32]) -> Vec<Copies<'a>> {
        let lands = self.cards.iter().zip(counts).filter(|(_, count)| **count > 0);
        lands.map(|(&card, &count)| Copies { card, count }).collect()
    }

    /// The list's text with these copies.
    pub(super) fn text(&self, counts: &[u32]) -> String {
        match self.settings.as_played && self.rules.format == Format::Limited {
            true => self.deck.text_with_lands_from_pool(&self.lands(counts)),
            false => self.deck.text_with_lands(&self.lands(counts)),
        }
    }

    pub(crate) fn base(&self, counts: &[u32]) -> ManaBase<'a> {
        ManaBase::with_lands(self.deck, &self.lands(counts), self.rules.format)
    }

    /// One copy of every card, in the same order.
    pub(crate) fn all_lands(&self) -> ManaBase<'a> {
        self.base(&vec![1; self.cards.len()])
    }

    /// Rates these copies. Their total must be the deck's land count, unless [`Self::resize`]
    /// has set another.
    pub(crate) fn rate(&mut self, counts: Vec<u32>) -> Result<RatedLands, OverBudget> {
        let on_curve = self.evaluator.on_curve(&self.base(&counts))?;
        Ok(RatedLands { counts, on_curve })
    }

    /// Rates the deck's own lands. If they are too varied to count, this and every later figure is
    /// an estimate.
    pub(crate) fn rate_as_listed(&mut self) -> Result<RatedLands, OverBudget> {
        self.rate(self.original.clone()).or_else(|OverBudget| {
            self.evaluator.is_estimating = true;
            self.evaluator.budget = self.evaluator.budget.min(ROUGH_BUDGET);
            self.rate(self.original.clone())
        })
    }

    /// From now on it rates this many lands, in a library of the same size.
    pub(crate) fn resize(&mut self, counts: &[u32]) {
        self.evaluator.resize(&self.base(counts));
    }

    /// The most lands that leave room for the copies of any one spell.
    pub(crate) fn most_lands(&self) -> u32 {
        self.deck
            .size()
            .saturating_sub(self.spells.iter().map(|spell| spell.zone.copies()).max().unwrap_or(0))
    }

    fn offer_basics(&mut self) {
        let owned: Vec<_> =
            self.basics().into_iter().map(|index| self.cards[index].land_mana()).collect();
        let owned_types: Mana = owned.iter().copied().collect();
        let is_snow = |mana: &Mana| mana.contains(ManaType::Snow);
        let wants_snow = is_snow(&self.needed());
        let prefix = if wants_snow || !owned.is_empty() && owned.iter().all(is_snow) {
            "Snow-Covered "
        } else {
            ""
        };
        let mut wanted =
            (self.needed() - if wants_snow { Mana::empty() } else { owned_types }) - ManaType::Snow;
        if let Some(identity) = self.deck.commander_colours() {
            wanted &= identity | ManaType::Colourless;
        }
        if wanted.is_empty() && owned.is_empty() {
            wanted |= ManaType::Colourless;
        }
        for mana in wanted {
            let card = self.deck.find(&format!("{prefix}{}", BASICS[mana as usize]));
            let is_barred = |card| self.settings.as_played && self.rules.format.forbids(card);
            card.filter(|card| card.is_basic() && !is_barred(card)).map(|card| self.offer(card));
        }
    }
}

impl RatedLands {
    pub(crate) fn beats(&self, other: &Self) -> bool {
        self.on_curve > other.on_curve + ROUNDING
    }
}
