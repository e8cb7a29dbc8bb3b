//! A deck's figures: CER, the on-curve odds, and the shape of its mana.

mod cer;
mod compare;
pub(crate) mod draws;
mod export;
pub(crate) mod holt;
mod ramp;
mod shape;
mod source;
mod spell;
mod standing;
mod timeline;

use serde::{Deserialize, Serialize};

pub use self::{
    cer::{Choose, Working},
    ramp::RampCard,
    shape::ColourShare,
    source::ManaSource,
    spell::Spell,
    standing::Standing,
};
pub(crate) use self::{compare::SpellPair, standing::Percentile, timeline::FaceTimeline};
use super::{
    exact::ExactEngine,
    rules::{Casting, Format, OPENING_HAND, Unrated, Zone, set_up},
};
use crate::{
    magic::{deck::Deck, exact::Misses, refusal::Refusal, rules::Settings},
    sorting::sort_by,
};

/// Everything computed for one deck under one set of settings. Chances are fractions of 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The cards in the library, so without commanders.
    pub deck_size: u32,
    /// The lands in the library, counting spells with a modal land back.
    pub lands: u32,
    /// The cards in the sideboard.
    pub sideboard: u32,
    /// The cards in the library that the card data lacks.
    pub unknown: u32,
    /// The commanders' names.
    pub commanders: Vec<String>,
    /// Holt's Curve Efficiency Rating, in points: the sum of the spells' terms.
    pub cer: f64,
    /// The mean of `cast_when_drawn` over all copies of the rated spells, if there are any.
    pub on_curve: Option<f64>,
    /// The chance of each cause of a miss, averaged in the same way as `on_curve`.
    pub misses: Option<Misses>,
    /// The rated spells: commanders, then the rest in the order of the list.
    pub spells: Vec<Spell>,
    /// Known cards that are neither lands nor rated.
    pub unrated: Vec<Unrated>,
    /// The lands, and how each was read.
    pub mana_sources: Vec<ManaSource>,
    /// The spells known to make mana or find lands. No figure here counts that mana.
    pub ramp: Vec<RampCard>,
    /// The copies of rated spells at each mana value, from 0 to the highest.
    pub curve: Vec<u32>,
    /// The mean mana value of those copies.
    pub mean_mana_value: Option<f64>,
    /// The chance of each number of lands, from 0 to 7, in the first seven cards.
    pub opening_lands: Vec<f64>,
    /// The mean number of lands in the first seven cards.
    pub mean_opening_lands: f64,
    /// Each type of mana that the spells need or the lands make.
    pub colours: Vec<ColourShare>,
}

impl Analysis {
    /// Rates a deck. Its library must have at least seven cards, of which at least one is known.
    pub fn of(deck: &Deck, settings: &Settings) -> Result<Self, Refusal> {
        Self::with_progress(deck, settings, |_, _| {})
    }

    /// As [`Analysis::of`], calling `progress(done, total)` as it goes.
    pub(crate) fn with_progress(
        deck: &Deck,
        settings: &Settings,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, Refusal> {
        let (base, rules) = set_up(deck, settings)?;
        let (mut castings, mut unrated) = (Vec::new(), Vec::new());
        for (card, zone) in Zone::of_spells(deck) {
            match Casting::of(card, zone, settings) {
                Ok(casting) => castings.push(casting),
                Err(card) => unrated.push(card),
            }
        }
        let casts = Vec::from_iter(castings.iter().map(Casting::cast));
        let odds = ExactEngine::new(&base, rules).all_odds(&casts, &mut progress);
        let spells =
            castings.into_iter().zip(odds).map(|(casting, odds)| Spell::new(casting, &base, odds));
        let spells: Vec<_> = spells.collect();

        let copies: u32 = spells.iter().map(|spell| spell.copies).sum();
        let mean = |figure: fn(&Spell) -> f64| {
            let weighted = spells.iter().map(|spell| f64::from(spell.copies) * figure(spell));
            weighted.sum::<f64>() / f64::from(copies)
        };
        Ok(Self {
            deck_size: base.deck_size,
            lands: base.land_count(),
            sideboard: deck.sideboard,
            unknown: deck.unknown_cards,
            commanders: deck.commanders.iter().map(|commander| commander.name.clone()).collect(),
            // An empty `sum` of floats is -0.0, which prints with its sign.
            cer: spells.iter().fold(0.0, |sum, spell| sum + spell.cer_term),
            on_curve: (copies > 0).then(|| mean(|spell| spell.odds.cast_when_drawn)),
            misses: (copies > 0).then(|| Misses {
                too_few_lands: mean(|spell| spell.odds.misses.too_few_lands),
                wrong_colours: mean(|spell| spell.odds.misses.wrong_colours),
                tapped_land: mean(|spell| spell.odds.misses.tapped_land),
            }),
            curve: shape::curve(&spells),
            mean_mana_value: (copies > 0).then(|| mean(|spell| spell.mana_value.into())),
            mean_opening_lands: f64::from(OPENING_HAND * base.land_count())
                / f64::from(base.deck_size),
            mana_sources: base.lands.iter().map(ManaSource::of).collect(),
            ramp: RampCard::all(deck),
            opening_lands: shape::opening_lands(&base),
            colours: shape::colours(&spells, &base),
            spells,
            unrated,
        })
    }

    /// The odds for each face of one of the deck's spells, up to a few turns past the turn it is
    /// due.
    pub(crate) fn timeline(
        spell: &Spell,
        deck: &Deck,
        settings: &Settings,
    ) -> Result<Vec<FaceTimeline>, Refusal> {
        let (base, rules) = set_up(deck, settings)?;
        Ok(timeline::of(spell, &mut ExactEngine::new(&base, rules)))
    }

    /// The three spells with the lowest When drawn, and any that tie with the third. Only spells
    /// below the deck's mean are included.
    pub fn weakest(&self) -> Vec<&Spell> {
        const ROUNDING: f64 = 1e-9;
        let chance = |spell: &Spell| spell.odds.cast_when_drawn;
        let below_mean = |spell: &&Spell| self.on_curve > Some(chance(spell) + ROUNDING);
        let mut weak: Vec<_> = self.spells.iter().filter(below_mean).collect();
        sort_by(&mut weak, |one, other| chance(one).total_cmp(&chance(other)));
        if let Some(third) = weak.get(2).map(|spell| chance(spell)) {
            weak.retain(|spell| chance(spell) < third + ROUNDING);
        }
        weak
    }

    /// The spell that misses most often despite enough lands, if that happens at least 1% of the
    /// time.
    pub fn worst_served(&self) -> Option<&Spell> {
        let lost = |spell: &Spell| spell.odds.misses.despite_enough_lands();
        self.spells
            .iter()
            .filter(|spell| lost(spell) >= 0.01)
            .max_by(|one, other| lost(one).total_cmp(&lost(other)))
    }

    /// How many of the lands are read with an assumption.
    pub fn assumed_lands(&self) -> u32 {
        let assumed = self.mana_sources.iter().filter(|land| land.assumption.is_some());
        assumed.map(|land| land.copies).sum()
    }

    /// Whether so many cards are unknown that the deck should not be judged by the rest.
    pub(crate) fn is_partial(&self) -> bool {
        super::deck::is_partial(self.unknown, self.deck_size)
    }

    /// The label for a figure of this deck: "partial", "exact" or "estimate". `is_counted` says
    /// whether the figure was counted exactly rather than sampled.
    pub(crate) fn certainty(&self, is_counted: bool) -> &'static str {
        match (self.is_partial(), is_counted) {
            (true, _) => "partial",
            (false, true) => "exact",
            (false, false) => "estimate",
        }
    }

    pub(crate) fn size_warning(&self) -> Option<String> {
        Format::size_warning(self.deck_size, self.commanders.len() as u32)
    }

    /// The words that follow an estimate's mark, if any figure is one.
    pub(crate) fn estimate_legend(&self) -> Option<String> {
        let margin = self.spells.iter().map(|spell| spell.odds.margin).fold(0.0, f64::max);
        let points = (1000.0 * margin).ceil() / 10.0;
        let unit = if points > 1.0 { "points" } else { "point" };
        (!self.is_exact())
            .then(|| format!("marks an estimate, within {points} {unit} with 95% confidence."))
    }

    /// Whether every figure is exact, with none estimated.
    pub fn is_exact(&self) -> bool {
        self.spells.iter().all(|spell| spell.odds.exact)
    }
}
