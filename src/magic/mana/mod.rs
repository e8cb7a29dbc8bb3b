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

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use self::{
    base::{DeckLand, ManaBase, Way},
    hands::{OPENING_HAND, Rules},
    price::Price,
};
use self::{
    hands::Holding,
    puzzle::{Puzzle, Tapped},
    sweep::PayChances,
};
use super::Turn;
use crate::odds::Hypergeometric;

/// The work that one cost may take, as [`sweep`] counts it, before it is sampled instead.
const BUDGET: u64 = 200_000_000;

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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    holdings: FxHashMap<Turn, Rc<[Holding]>>,
    chances: FxHashMap<(Price, Turn, Tapped), Rc<PayChances>>,
}

impl<'a> Engine<'a> {
    pub fn new(base: &'a ManaBase<'a>, rules: Rules) -> Self {
        Self { base, rules, budget: BUDGET, holdings: <_>::default(), chances: <_>::default() }
    }

    pub fn odds(&mut self, price: &Price, turn: Turn, zone: Zone) -> Odds {
        let holdings = self.holdings(turn);
        let tapped = if self.rules.ignore_tapped { Tapped::Ignored } else { Tapped::Honoured };
        let hurdles = [
            self.chances(&price.as_generic(), turn, Tapped::Ignored),
            self.chances(price, turn, Tapped::Ignored),
            self.chances(price, turn, tapped),
        ];

        let (mut drawn, mut cleared) = (0.0, [0.0; 3]);
        for holding in holdings.iter() {
            let with_copy = holding.chance * self.chance_of_copy(zone, holding.spells);
            drawn += with_copy;
            for (sum, hurdle) in cleared.iter_mut().zip(&hurdles) {
                *sum += with_copy * hurdle.of(holding.lands);
            }
        }
        // Rounding or sampling must not make a later hurdle look easier than an earlier one.
        let cast = (cleared[2] / drawn).min(1.0);
        let colours = (cleared[1] / drawn).clamp(cast, 1.0);
        let enough = (cleared[0] / drawn).clamp(colours, 1.0);
        Odds {
            draw_and_cast: if zone == Zone::Command { cast } else { cleared[2].min(1.0) },
            cast_when_drawn: cast,
            misses: Misses {
                too_few_lands: 1.0 - enough,
                wrong_colours: enough - colours,
                tapped_land: colours - cast,
            },
            exact: hurdles.iter().all(|hurdle| hurdle.exact),
        }
    }

    fn chance_of_copy(&self, zone: Zone, spells_in_hand: u32) -> f64 {
        let Zone::Library { copies } = zone else { return 1.0 };
        let pile = self.base.deck_size - self.base.land_count();
        Hypergeometric { pile, hits: copies, draws: spells_in_hand }.at_least_one()
    }

    fn holdings(&mut self, turn: Turn) -> Rc<[Holding]> {
        let compute = || hands::by_turn(self.base.deck_size, self.base.land_count(), self.rules, turn).into();
        Rc::clone(self.holdings.entry(turn).or_insert_with(compute))
    }

    fn chances(&mut self, price: &Price, turn: Turn, tapped: Tapped) -> Rc<PayChances> {
        let holdings = self.holdings(turn);
        let compute = || {
            let most_lands = holdings.iter().map(|holding| holding.lands.earlier).max();
            let most_lands = most_lands.unwrap_or_default();
            let puzzle = Puzzle::new(self.base, price, turn, tapped);
            let counted = sweep::count(&puzzle, most_lands, self.budget);
            Rc::new(counted.unwrap_or_else(|| sample::estimate(&puzzle, most_lands)))
        };
        Rc::clone(self.chances.entry((price.clone(), turn, tapped)).or_insert_with(compute))
    }
}
