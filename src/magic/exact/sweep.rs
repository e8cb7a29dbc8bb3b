//! Counting the hands of lands that cannot pay.
//!
//! The sweep takes the classes of land one at a time and keeps, for each [`HandState`], how many
//! hands of each size are in it. Another land never hurts, so a hand is dropped as soon as it pays.

use std::mem;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    budget::{Budget, OverBudget},
    hand_counts::{CopiesTaken, HandCounts},
    hand_state::{FinalCheck, HandState, LandsNeeded, PlanInterner, Transitions},
    hands::{LandWeights, LandsSeen},
    land_class::{Capabilities, LandClass},
    query::CompiledQuery,
};
use crate::{odds::choose, sorting::index_in};

/// The work charged for building and looking up one state.
const WORK_PER_STATE: usize = 500;
/// The work charged for checking one state and draw again, with other bounce lands.
const WORK_PER_CHECK: usize = 30;

/// The chance that random lands pay: for each number of earlier lands, alone and with one more
/// drawn on the turn.
#[derive(Debug)]
pub(crate) struct PayChances {
    /// A table for each of the query's sets of options.
    tables: Vec<Vec<[f64; 2]>>,
    table_of_schedule: Vec<usize>,
}

impl PayChances {
    pub(crate) fn weighted(&self, weights: &LandWeights) -> f64 {
        weights.iter().map(|(&lands, weight)| weight * self.of(lands)).sum()
    }

    pub(crate) fn of(&self, lands: LandsSeen) -> f64 {
        self.tables[self.table_of_schedule[lands.schedule]][lands.earlier as usize]
            [usize::from(lands.just_drew_one)]
    }
}

struct Sweep<'a> {
    query: &'a CompiledQuery,
    most_lands: u32,
    budget: &'a mut Budget,
    /// The classes of land that could be drawn on the turn. Each has a column in [`HandCounts`].
    draws: Vec<LandClass>,
    interner: PlanInterner<'a>,
    failing: FxHashMap<HandState, HandCounts>,
}

/// Exact chances for hands of up to `most_lands` lands held before the turn's draw.
pub(crate) fn count(
    query: &CompiledQuery,
    most_lands: u32,
    budget: &mut Budget,
) -> Result<PayChances, OverBudget> {
    let capabilities_from =
        |index: usize| Capabilities::of(query.classes[index..].iter().map(|(class, _)| class));
    let mut interner = PlanInterner::new(query, capabilities_from(0));
    let failing = FxHashMap::from_iter([(interner.empty_hand(), HandCounts::of_empty_hand())]);
    let mut sweep = Sweep { query, most_lands, budget, draws: Vec::new(), interner, failing };
    for (index, (class, copies)) in query.classes.iter().enumerate() {
        sweep.add_class(class, *copies)?;
        sweep.narrow(capabilities_from(index + 1))?;
    }
    let checks = (query.option_sets.len() - 1) * sweep.failing.len() * (1 + sweep.draws.len());
    sweep.budget.spend((WORK_PER_CHECK * checks) as u64)?;
    let failing = sweep.finish();
    let tables = query.option_sets.iter().map(|options| sweep.chances(&failing, options));
    Ok(PayChances { tables: tables.collect(), table_of_schedule: query.set_of_schedule.clone() })
}

impl Sweep<'_> {
    /// Extends each hand with every possible number of copies of one class.
    fn add_class(&mut self, class: &LandClass, copies: u32) -> Result<(), OverBudget> {
        let column = self.column_for(class.just_drawn());
        let copies_taken = |taken| CopiesTaken {
            taken,
            ways: choose(copies, taken),
            left: (copies - taken).into(),
            column,
        };
        let choices: Vec<_> = (0..=copies.min(self.most_lands)).map(copies_taken).collect();
        let mut known = Transitions::default();
        for (state, counts) in self.take_failing() {
            let mut grown = None;
            for &copies_taken in &choices[1..] {
                let next =
                    self.interner.with_land(grown.as_ref().unwrap_or(&state), class, &mut known);
                self.spend(&counts)?;
                let too_large = self.interner.lands_to_pay(&next).min(self.most_lands + 1);
                if counts.smallest() + copies_taken.taken >= too_large {
                    break;
                }
                grown = (copies_taken.taken < copies).then(|| next.clone());
                self.counts_for(next).add(&counts, copies_taken, too_large);
            }
            self.counts_for(state).absorb(counts, choices[0]);
        }
        Ok(())
    }

    fn column_for(&mut self, draw: LandClass) -> usize {
        1 + index_in(&mut self.draws, draw)
    }

    /// Drops the plans that the lands still to come cannot finish, so that more hands share a state.
    fn narrow(&mut self, to_come: Capabilities) -> Result<(), OverBudget> {
        if to_come != self.interner.to_come {
            let wider = mem::replace(&mut self.interner, PlanInterner::new(self.query, to_come));
            let mut known = Transitions::default();
            for (state, counts) in self.take_failing() {
                let state = self.interner.adopt(&state, &wider, &mut known);
                self.spend(&counts)?;
                self.counts_for(state).absorb(counts, CopiesTaken::NOTHING);
            }
        }
        Ok(())
    }

    fn take_failing(&mut self) -> FxHashMap<HandState, HandCounts> {
        let room = FxHashMap::with_capacity_and_hasher(self.failing.len() * 3 / 2, FxBuildHasher);
        mem::replace(&mut self.failing, room)
    }

    fn counts_for(&mut self, state: HandState) -> &mut HandCounts {
        self.failing.entry(state).or_insert(HandCounts::new(1 + self.draws.len()))
    }

    fn spend(&mut self, on: &HandCounts) -> Result<(), OverBudget> {
        let work = WORK_PER_STATE + 2 * on.len() + self.interner.take_work();
        self.budget.spend(work as u64)
    }

    /// With no land to come, many states need the same lands. Merged, they are quick to read again
    /// for each set of options.
    fn finish(&mut self) -> FxHashMap<LandsNeeded, HandCounts> {
        let mut final_check = FinalCheck::new(&self.interner, &self.draws);
        let mut hands = FxHashMap::default();
        for (state, counts) in mem::take(&mut self.failing) {
            let alike = hands.entry(final_check.lands_needed(&state));
            alike
                .or_insert(HandCounts::new(1 + self.draws.len()))
                .absorb(counts, CopiesTaken::NOTHING);
        }
        hands
    }

    fn chances(
        &self,
        failing: &FxHashMap<LandsNeeded, HandCounts>,
        options: &[u16],
    ) -> Vec<[f64; 2]> {
        let mut failures = vec![[0.0; 2]; self.most_lands as usize + 1];
        for (needed, counts) in failing {
            for (column, enough) in needed.with(options).into_iter().enumerate() {
                for (size, hands) in counts.column(column, enough) {
                    failures[size as usize][usize::from(column > 0)] += hands;
                }
            }
        }

        let lands = self.query.land_count();
        let share_paying =
            |failed: f64, all: f64| if all > 0.0 { (1.0 - failed / all).max(0.0) } else { 0.0 };
        let by_lands = (0..).zip(failures).map(|(size, [alone, with_draw])| {
            let hands = choose(lands, size);
            [share_paying(alone, hands), share_paying(with_draw, hands * f64::from(lands - size))]
        });
        by_lands.collect()
    }
}
