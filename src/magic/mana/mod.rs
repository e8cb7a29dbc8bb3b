//! The exact chance of casting a spell on a turn.
//!
//! The mulligan policy looks only at counts, so the lands in a hand are a uniform sample of the
//! deck's lands. Every chance therefore splits into two parts: how many lands and spells are in
//! hand ([`hands`]), and whether so many random lands pay ([`sweep`]).

mod base;
mod hands;
mod needs;
mod plan;
mod price;
mod puzzle;
mod sample;
mod sweep;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use self::{
    base::{DeckLand, ManaBase, Way},
    hands::{OPENING_HAND, Rules},
    price::Price,
};
use self::{
    hands::{Holding, LandsSeen},
    puzzle::{Puzzle, Tapped},
    sweep::PayChances,
};
use super::Turn;
use crate::odds::Hypergeometric;

/// The work that one cost may take, as [`sweep`] counts it, before it is sampled instead.
const BUDGET: u64 = 500_000_000;

/// The chances of casting one spell on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// A copy is in hand and the lands can pay.
    pub draw_and_cast: f64,
    /// The lands can pay, given that a copy is in hand.
    pub cast_when_drawn: f64,
    /// Why they cannot. With `cast_when_drawn` these sum to 1.
    pub misses: Misses,
    /// False for an estimate, which is within 0.1 point with 95% confidence.
    pub exact: bool,
}

/// The chance of each kind of miss, given that a copy is in hand. A miss has the first that fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Misses {
    /// Too few lands that make mana.
    pub too_few_lands: f64,
    /// Enough lands, but they would not pay even if all were untapped.
    pub wrong_colours: f64,
    /// They would pay, had the last one not entered tapped.
    pub tapped_land: f64,
}

/// Where a spell starts the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Library { copies: u32 },
    Command,
}

/// Answers for one deck under one set of rules. Spells with the same cost share the work.
pub struct Engine<'a> {
    base: &'a ManaBase<'a>,
    rules: Rules,
    budget: u64,
    holdings: FxHashMap<Turn, Vec<Holding>>,
    /// `None` where counting ran past the budget.
    counted: FxHashMap<(Price, Turn, Tapped), Option<PayChances>>,
}

/// Each number of lands that can be in hand beside a copy of the spell, with its chance.
type LandWeights = BTreeMap<LandsSeen, f64>;

#[derive(Clone, Copy)]
struct Chance {
    value: f64,
    exact: bool,
}

impl<'a> Engine<'a> {
    pub fn new(base: &'a ManaBase<'a>, rules: Rules) -> Self {
        Self { base, rules, budget: BUDGET, holdings: <_>::default(), counted: <_>::default() }
    }

    pub fn odds(&mut self, price: &Price, turn: Turn, zone: Zone) -> Odds {
        let weights = self.lands_beside_a_copy(turn, zone);
        let enough = self.chance_to_pay(&price.as_generic(), turn, Tapped::Ignored, &weights);
        let colours = self.chance_to_pay(price, turn, Tapped::Ignored, &weights);
        let cast = match self.rules.ignore_tapped {
            true => colours,
            false => self.chance_to_pay(price, turn, Tapped::Honoured, &weights),
        };
        let exact = enough.exact && colours.exact && cast.exact;

        // Rounding or sampling must not make a later hurdle look easier than an earlier one.
        let colours = colours.value.min(enough.value);
        let cast = cast.value.min(colours);
        let drawn =
            if zone == Zone::Command { 1.0 } else { weights.values().sum::<f64>().min(1.0) };
        Odds {
            draw_and_cast: drawn * cast,
            cast_when_drawn: cast,
            misses: Misses {
                too_few_lands: 1.0 - enough.value,
                wrong_colours: enough.value - colours,
                tapped_land: colours - cast,
            },
            exact,
        }
    }

    fn lands_beside_a_copy(&mut self, turn: Turn, zone: Zone) -> LandWeights {
        let (deck_size, lands) = (self.base.deck_size, self.base.land_count());
        let compute = || hands::by_turn(deck_size, lands, self.rules, turn);
        let mut weights = LandWeights::new();
        for holding in self.holdings.entry(turn).or_insert_with(compute) {
            let has_copy = match zone {
                Zone::Command => 1.0,
                Zone::Library { copies } => {
                    Hypergeometric { pile: deck_size - lands, hits: copies, draws: holding.spells }
                        .at_least_one()
                }
            };
            *weights.entry(holding.lands).or_default() += holding.chance * has_copy;
        }
        weights
    }

    fn chance_to_pay(
        &mut self,
        price: &Price,
        turn: Turn,
        tapped: Tapped,
        weights: &LandWeights,
    ) -> Chance {
        let puzzle = || Puzzle::new(self.base, price, turn, tapped);
        let most_lands = weights.last_key_value().map_or(0, |(lands, _)| lands.earlier);
        let count = || sweep::count(&puzzle(), most_lands, self.budget);
        match self.counted.entry((price.clone(), turn, tapped)).or_insert_with(count) {
            Some(chances) => {
                let paying: f64 =
                    weights.iter().map(|(&lands, weight)| weight * chances.of(lands)).sum();
                Chance { value: paying / weights.values().sum::<f64>(), exact: true }
            }
            None => Chance { value: sample::estimate(&puzzle(), weights), exact: false },
        }
    }
}
