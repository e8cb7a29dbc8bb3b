//! Counting the hands of lands that cannot pay.
//!
//! The sweep takes the kinds of land one at a time and keeps, for each [`Prospects`], how many
//! hands of each size have them. Another land never hurts, so a hand is dropped as soon as it pays.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{hands::LandsSeen, kind::Supply, plan::Prospects, puzzle::Puzzle};
use crate::odds::choose;

/// What it costs to copy, narrow and look up one hand's prospects, in units of work.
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

/// The failing hands that share their prospects, with a row for each size from `smallest` up.
///
/// A row starts with the number of hands. Then comes, for each kind swept so far, the sum over
/// those hands of its copies left in the library, which is the weight of drawing one next.
struct Tally {
    smallest: u32,
    rows: Vec<f64>,
}

impl Tally {
    fn rows(&self, width: usize) -> impl Iterator<Item = (u32, &[f64])> {
        (self.smallest..).zip(self.rows.chunks_exact(width))
    }

    fn row_mut(&mut self, size: u32, width: usize) -> &mut [f64] {
        if size < self.smallest {
            let missing = (self.smallest - size) as usize * width;
            self.rows.splice(..0, std::iter::repeat_n(0.0, missing));
            self.smallest = size;
        }
        let start = (size - self.smallest) as usize * width;
        self.rows.resize(self.rows.len().max(start + width), 0.0);
        &mut self.rows[start..][..width]
    }
}

/// Exact chances for up to `most_lands` earlier lands, or `None` if that takes over `budget`.
/// It spends from the budget either way. A unit of work is one number added or two plans compared.
pub fn count(puzzle: &Puzzle, most_lands: u32, budget: &mut u64) -> Option<PayChances> {
    let mut spend = |work: usize| budget.checked_sub(work as u64).map(|left| *budget = left);
    let empty_hand = Tally { smallest: 0, rows: vec![1.0] };
    let mut failing = FxHashMap::from_iter([(Prospects::of_empty_hand(puzzle), empty_hand)]);

    for (width, (kind, copies)) in (1..).zip(&puzzle.kinds) {
        let to_come = Supply::of(puzzle.kinds[width..].iter().map(|(kind, _)| kind));
        let room = FxHashMap::with_capacity_and_hasher(2 * failing.len(), FxBuildHasher);
        for (mut prospects, tally) in std::mem::replace(&mut failing, room) {
            let mut settled = false;
            for taken in 0..=*copies {
                if taken > 0 && !settled {
                    let next = prospects.with(kind, puzzle);
                    spend(prospects.plan_count() * next.plan_count() * kind.uses.len())?;
                    settled = next == prospects;
                    prospects = next;
                }
                let too_large =
                    prospects.lands_to_pay(puzzle).unwrap_or(u32::MAX).min(most_lands + 1);
                let smallest = tally.smallest + taken;
                if smallest >= too_large {
                    break;
                }
                spend(STEP + tally.rows.len())?;

                let ways = choose(*copies, taken);
                let merged = failing
                    .entry(prospects.narrowed(to_come, puzzle))
                    .or_insert(Tally { smallest, rows: Vec::new() });
                for (size, row) in tally.rows(width).take((too_large - smallest) as usize) {
                    let sums = merged.row_mut(size + taken, width + 1);
                    sums.iter_mut().zip(row).for_each(|(sum, count)| *sum += count * ways);
                    sums[width] += row[0] * ways * f64::from(copies - taken);
                }
            }
        }
    }
    Some(chances(puzzle, most_lands, &failing))
}

fn chances(puzzle: &Puzzle, most_lands: u32, failing: &FxHashMap<Prospects, Tally>) -> PayChances {
    let mut failures = vec![[0.0; 2]; most_lands as usize + 1];
    let width = puzzle.kinds.len() + 1;
    for (prospects, tally) in failing {
        let enough = prospects.lands_to_pay(puzzle).unwrap_or(u32::MAX);
        for (size, row) in tally.rows(width).filter(|&(size, _)| size < enough) {
            failures[size as usize][0] += row[0];
        }
        for (column, (drawn, _)) in (1..).zip(&puzzle.kinds) {
            let enough = prospects
                .lands_to_pay_after_drawing(drawn, puzzle)
                .map_or(enough, |lands| lands.min(enough));
            for (size, row) in tally.rows(width).filter(|&(size, _)| size < enough) {
                failures[size as usize][1] += row[column];
            }
        }
    }

    let lands = puzzle.land_count();
    let share_paying =
        |failed: f64, all: f64| if all > 0.0 { (1.0 - failed / all).max(0.0) } else { 0.0 };
    let by_lands = (0..).zip(failures).map(|(size, [alone, with_draw])| {
        let hands = choose(lands, size);
        [share_paying(alone, hands), share_paying(with_draw, hands * f64::from(lands - size))]
    });
    PayChances(by_lands.collect())
}
