//! The exact chance of casting a spell on a turn.
//!
//! The mulligan policy looks only at counts, so the lands in a hand are a uniform sample of the
//! deck's lands. Every chance therefore splits into two parts: how many lands and spells are in
//! hand ([`hands`]), and whether so many random lands pay ([`sweep`]).

mod base;
mod bits;
mod gauge;
mod hands;
mod kind;
mod needs;
mod plan;
mod price;
mod prospects;
mod puzzle;
mod sample;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use self::{
    base::{DeckLand, GUESSED_COLOURS, ManaBase, Way},
    gauge::{Gauge, OverBudget},
    hands::{OPENING_HAND, Rules, kept_hands, lands_at_least},
    price::Price,
};
use self::{
    hands::{Holding, LandsSeen},
    puzzle::{Conditions, Puzzle, Question, Tapped},
    sample::Bound,
    sweep::PayChances,
};
use super::Turn;
use crate::odds::Hypergeometric;

/// The work that counting may take for one deck, in [`sweep`]'s units: a few seconds.
const DECK_BUDGET: u64 = 3_000_000_000;
/// One count may spend what is left of that, within these limits. Past them it is sampled.
const LEAST_ALLOWANCE: u64 = 10_000_000;
const MOST_ALLOWANCE: u64 = 1_000_000_000;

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

impl Misses {
    /// Those that other lands could have prevented: wrong colours, and a tapped land.
    pub fn despite_enough_lands(self) -> f64 {
        self.wrong_colours + self.tapped_land
    }
}

/// Where a spell starts the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Zone {
    Library { copies: u32 },
    Command,
}

impl Zone {
    pub fn copies(self) -> u32 {
        match self {
            Self::Library { copies } => copies,
            Self::Command => 1,
        }
    }
}

/// Answers for one deck under one set of rules. Spells with the same cost share the work.
pub struct Engine<'a> {
    base: &'a ManaBase<'a>,
    rules: Rules,
    budget: u64,
    least_allowance: u64,
    holdings: FxHashMap<Turn, Vec<Holding>>,
    /// `None` where counting ran past the budget.
    counted: FxHashMap<Question, Option<PayChances>>,
    /// For those questions. The zone and the turn settle the weights.
    estimated: FxHashMap<(Question, Zone), f64>,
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
        Self {
            base,
            rules,
            budget: DECK_BUDGET,
            least_allowance: LEAST_ALLOWANCE,
            holdings: <_>::default(),
            counted: <_>::default(),
            estimated: <_>::default(),
        }
    }

    pub fn odds(&mut self, price: &Price, turn: Turn, zone: Zone) -> Odds {
        let price = &price.among(self.base.purposes());
        let weights = self.lands_beside_a_copy(turn, zone);
        let ignore_tapped = self.rules.ignore_tapped;
        let mut ask =
            |price, tapped| self.chance_to_pay(Question::new(price, turn, tapped), zone, &weights);
        let generic = price.as_generic();
        let enough = ask(&generic, Tapped::Ignored);
        let colours = ask(price, Tapped::Ignored);
        let cast = if ignore_tapped { colours } else { ask(price, Tapped::Honoured) };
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

    fn chance_to_pay(&mut self, question: Question, zone: Zone, weights: &LandWeights) -> Chance {
        if let Some(value) = self.count(&question, weights) {
            return Chance { value, exact: true };
        }
        let key = (question, zone);
        let value = self.estimated.get(&key).copied();
        let value = value.unwrap_or_else(|| self.estimate(&key.0, weights));
        self.estimated.insert(key, value);
        Chance { value, exact: false }
    }

    fn estimate(&mut self, question: &Question, weights: &LandWeights) -> f64 {
        let mut bound = |question: Question| {
            let chance = self.count(&question, weights)?;
            Some(Bound { chance, puzzle: Puzzle::new(self.base, &question) })
        };
        let floor = bound(Question { conditions: Conditions::NoneMet, ..question.clone() });
        let ceiling = bound(Question { conditions: Conditions::AllMet, ..question.clone() })
            .or_else(|| {
                bound(Question::new(&question.price.as_generic(), question.turn, Tapped::Ignored))
            });
        let puzzle = Puzzle::new(self.base, question);
        sample::estimate(self.base, &puzzle, [floor, ceiling], weights)
    }

    fn count(&mut self, question: &Question, weights: &LandWeights) -> Option<f64> {
        let most_lands = weights.last_key_value().map_or(0, |(lands, _)| lands.earlier);
        let count = || {
            let allowance = self.budget.clamp(self.least_allowance, MOST_ALLOWANCE);
            let mut left = allowance;
            let chances = sweep::count(&Puzzle::new(self.base, question), most_lands, &mut left);
            self.budget = self.budget.saturating_sub(allowance - left);
            chances
        };
        let chances = self.counted.entry(question.clone()).or_insert_with(count).as_ref()?;
        let paying: f64 = weights.iter().map(|(&lands, weight)| weight * chances.of(lands)).sum();
        Some(paying / weights.values().sum::<f64>())
    }
}
