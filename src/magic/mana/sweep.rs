//! Counting the hands of lands that cannot pay.
//!
//! The sweep takes the kinds of land one at a time and keeps, for each [`Prospects`], how many
//! hands of each size have them. Another land never hurts, so a hand is dropped as soon as it pays.

use std::mem;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    hands::LandsSeen,
    kind::{Kind, Supply},
    prospects::{Catalogue, Outcomes, Prospects, Verdicts},
    puzzle::Puzzle,
    tally::{Taking, Tally},
};
use crate::odds::choose;

/// What it costs to make and look up one hand's prospects, in units of work.
const STEP: usize = 500;

/// The chance that random lands pay: for each number of earlier lands, alone and with one more
/// drawn on the turn.
#[derive(Debug)]
pub struct PayChances(Vec<[f64; 2]>);

impl PayChances {
    pub fn of(&self, lands: LandsSeen) -> f64 {
        self.0[lands.earlier as usize][usize::from(lands.just_drew_one)]
    }
}

struct Sweep<'a> {
    puzzle: &'a Puzzle,
    most_lands: u32,
    budget: &'a mut u64,
    /// The lands as they count when drawn on the turn. Each has a column in the tallies.
    draws: Vec<Kind>,
    catalogue: Catalogue<'a>,
    failing: FxHashMap<Prospects, Tally>,
}

/// Exact chances for up to `most_lands` earlier lands, or `None` if that takes over `budget`.
/// It spends from the budget either way. A unit of work is about a nanosecond, but is counted and
/// not timed, so that a link gives everyone the same figures.
pub fn count(puzzle: &Puzzle, most_lands: u32, budget: &mut u64) -> Option<PayChances> {
    let supply_from = |place: usize| Supply::of(puzzle.kinds[place..].iter().map(|(kind, _)| kind));
    let mut catalogue = Catalogue::new(puzzle, supply_from(0));
    let failing = FxHashMap::from_iter([(catalogue.empty_hand(), Tally::of_empty_hand())]);
    let mut sweep = Sweep { puzzle, most_lands, budget, draws: Vec::new(), catalogue, failing };
    for (place, (kind, copies)) in puzzle.kinds.iter().enumerate() {
        sweep.take(kind, *copies)?;
        sweep.narrow(supply_from(place + 1))?;
    }
    Some(sweep.chances())
}

impl Sweep<'_> {
    /// Gives each hand every number of copies of one kind.
    fn take(&mut self, kind: &Kind, copies: u32) -> Option<()> {
        let column = self.column_for(kind.just_drawn());
        let taking = |taken| Taking {
            taken,
            ways: choose(copies, taken),
            left: (copies - taken).into(),
            column,
        };
        let takings: Vec<_> = (0..=copies.min(self.most_lands)).map(taking).collect();
        let mut known = Outcomes::default();
        for (prospects, tally) in self.take_failing() {
            let mut grown = None;
            for &taking in &takings[1..] {
                let next =
                    self.catalogue.with(grown.as_ref().unwrap_or(&prospects), kind, &mut known);
                self.spend(&tally)?;
                let too_large = self.catalogue.lands_to_pay(&next).min(self.most_lands + 1);
                if tally.smallest() + taking.taken >= too_large {
                    break;
                }
                grown = (taking.taken < copies).then(|| next.clone());
                self.tally_of(next).add(&tally, taking, too_large);
            }
            self.tally_of(prospects).absorb(tally, takings[0]);
        }
        Some(())
    }

    fn column_for(&mut self, draw: Kind) -> usize {
        let place = self.draws.iter().take_while(|known| **known != draw).count();
        if place == self.draws.len() {
            self.draws.push(draw);
        }
        1 + place
    }

    /// Drops the plans that the lands still to come cannot finish, which makes more hands alike.
    fn narrow(&mut self, to_come: Supply) -> Option<()> {
        if to_come != self.catalogue.to_come {
            let wider = mem::replace(&mut self.catalogue, Catalogue::new(self.puzzle, to_come));
            let mut known = Outcomes::default();
            for (prospects, tally) in self.take_failing() {
                let prospects = self.catalogue.adopt(&prospects, &wider, &mut known);
                self.spend(&tally)?;
                self.tally_of(prospects).absorb(tally, Taking::NOTHING);
            }
        }
        Some(())
    }

    fn take_failing(&mut self) -> FxHashMap<Prospects, Tally> {
        let room = FxHashMap::with_capacity_and_hasher(self.failing.len() * 3 / 2, FxBuildHasher);
        mem::replace(&mut self.failing, room)
    }

    fn tally_of(&mut self, prospects: Prospects) -> &mut Tally {
        self.failing.entry(prospects).or_insert(Tally::new(1 + self.draws.len()))
    }

    fn spend(&mut self, on: &Tally) -> Option<()> {
        let work = STEP + 2 * on.figures() + self.catalogue.take_work();
        self.budget.checked_sub(work as u64).map(|left| *self.budget = left)
    }

    fn chances(&self) -> PayChances {
        let mut failures = vec![[0.0; 2]; self.most_lands as usize + 1];
        let mut verdicts = Verdicts::new(&self.catalogue, &self.draws);
        for (prospects, tally) in &self.failing {
            for (column, enough) in verdicts.lands_to_pay(prospects).into_iter().enumerate() {
                for (size, hands) in tally.column(column, enough) {
                    failures[size as usize][usize::from(column > 0)] += hands;
                }
            }
        }

        let lands = self.puzzle.land_count();
        let share_paying =
            |failed: f64, all: f64| if all > 0.0 { (1.0 - failed / all).max(0.0) } else { 0.0 };
        let by_lands = (0..).zip(failures).map(|(size, [alone, with_draw])| {
            let hands = choose(lands, size);
            [share_paying(alone, hands), share_paying(with_draw, hands * f64::from(lands - size))]
        });
        PayChances(by_lands.collect())
    }
}
