//! Counting the hands of lands that cannot pay.
//!
//! The sweep takes the classes of land one at a time and keeps, for each [`HandState`], how many
//! hands of each size are in it. Another land never hurts, so a hand is dropped as soon as it pays.

use std::mem;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    hand_counts::{CopiesTaken, HandCounts},
    hand_state::{FinalCheck, HandState, LandsNeeded, PlanInterner, Transitions},
    limits::{Capabilities, Limits, just_drawn},
};
use crate::{magic::exact::land_class::LandClass, odds::choose, sorting::index_in};

struct Sweep<'a> {
    query: &'a Limits,
    most_lands: u32,
    /// The classes of land that could be drawn on the turn. Each has a column in [`HandCounts`].
    draws: Vec<LandClass>,
    interner: PlanInterner<'a>,
    failing: FxHashMap<HandState, HandCounts>,
}

/// For each set of options, the chances for up to `most_lands` earlier lands: alone, and with one
/// more drawn on the turn.
pub(super) fn count(query: &Limits, most_lands: u32) -> Vec<Vec<[f64; 2]>> {
    let capabilities_from =
        |index: usize| Capabilities::of(query.classes[index..].iter().map(|(class, _)| class));
    let mut interner = PlanInterner::new(query, capabilities_from(0));
    let failing = FxHashMap::from_iter([(interner.empty_hand(), HandCounts::of_empty_hand())]);
    let mut sweep = Sweep { query, most_lands, draws: Vec::new(), interner, failing };
    for (index, (class, copies)) in query.classes.iter().enumerate() {
        sweep.add_class(class, *copies);
        sweep.narrow(capabilities_from(index + 1));
    }
    let failing = sweep.finish();
    query.option_sets.iter().map(|options| sweep.chances(&failing, options)).collect()
}

impl Sweep<'_> {
    /// Extends each hand with every possible number of copies of one class.
    fn add_class(&mut self, class: &LandClass, copies: u32) {
        let column = self.column_for(just_drawn(class));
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
                let too_large = self.interner.lands_to_pay(&next).min(self.most_lands + 1);
                if counts.smallest() + copies_taken.taken >= too_large {
                    break;
                }
                grown = (copies_taken.taken < copies).then(|| next.clone());
                self.counts_for(next).add(&counts, copies_taken, too_large);
            }
            self.counts_for(state).absorb(counts, choices[0]);
        }
    }

    fn column_for(&mut self, draw: LandClass) -> usize {
        1 + index_in(&mut self.draws, draw)
    }

    /// Drops the plans that the lands still to come cannot finish, so that more hands share a state.
    fn narrow(&mut self, to_come: Capabilities) {
        if to_come != self.interner.to_come {
            let wider = mem::replace(&mut self.interner, PlanInterner::new(self.query, to_come));
            let mut known = Transitions::default();
            for (state, counts) in self.take_failing() {
                let state = self.interner.adopt(&state, &wider, &mut known);
                self.counts_for(state).absorb(counts, CopiesTaken::NOTHING);
            }
        }
    }

    fn take_failing(&mut self) -> FxHashMap<HandState, HandCounts> {
        let room = FxHashMap::with_capacity_and_hasher(self.failing.len() * 3 / 2, FxBuildHasher);
        mem::replace(&mut self.failing, room)
    }

    fn counts_for(&mut self, state: HandState) -> &mut HandCounts {
        self.failing.entry(state).or_insert(HandCounts::new(1 + self.draws.len()))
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
