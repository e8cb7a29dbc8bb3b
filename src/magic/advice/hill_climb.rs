//! A local search: swap one land for another for as long as that helps.

use std::ops::RangeInclusive;

use super::{
    land_worth::{LandWorth, Swap},
    search_space::{LandSearchSpace, RatedLands},
};
use crate::magic::exact::{Budget, OverBudget};

/// After a gain, this many swaps in a row may fail before every land is rated afresh.
const PATIENCE: usize = 8;
/// A swap that is expected to lose more On curve than this is left to the final check.
const UNPROMISING: f64 = 0.0003;
/// Once a round gains no more On curve than this, the final check begins.
const SMALL_GAIN: f64 = 0.0001;
/// For the progress bar. A round rates about one swap for each card.
const ROUNDS_AHEAD: usize = 3;

pub(crate) struct HillClimb<'b, 'a> {
    pub space: &'b mut LandSearchSpace<'a>,
    /// The copies allowed of each card.
    pub limits: &'b [RangeInclusive<u32>],
    /// Any rule that the limits cannot express.
    pub is_allowed: &'b dyn Fn(&[u32]) -> bool,
    /// Called with the number of swaps tried so far, and a guess at the final number.
    pub progress: &'b mut dyn FnMut(usize, usize),
    /// The best lands so far. They never get worse, so they are usable even if the budget runs out.
    pub best: RatedLands,
    pub tried: usize,
}

impl HillClimb<'_, '_> {
    /// Makes the promising swaps that help. Then it goes on until no swap at all helps, which may
    /// take up to `final_check`.
    pub(crate) fn run(&mut self, final_check: Budget) -> Result<(), OverBudget> {
        while self.round(-UNPROMISING, SMALL_GAIN)? {}
        let budget = &mut self.space.evaluator.budget;
        let set_aside = budget.0.saturating_sub(final_check.0);
        budget.0 -= set_aside;
        let outcome = loop {
            match self.round(f64::MIN, 0.0) {
                Ok(true) => {}
                ended => break ended.map(drop),
            }
        };
        self.space.evaluator.budget.0 += set_aside;
        outcome
    }

    /// Undoes each change to the deck's own lands that turns out to gain nothing.
    pub(crate) fn tidy(&mut self) -> Result<(), OverBudget> {
        let peak = self.best.clone();
        for swap in self.swaps() {
            while self.best.counts[swap.out] > self.space.original[swap.out]
                && self.best.counts[swap.into] < self.space.original[swap.into]
                && self.is_open(swap)
                && let next = self.rate(swap)?
                && !peak.beats(&next)
            {
                self.best = next;
            }
        }
        Ok(())
    }

    /// Tries the swaps that are expected to gain over `least_expected`, the most promising first,
    /// and returns whether they gained over `enough`. If so, it stops once its estimates go stale.
    fn round(&mut self, least_expected: f64, enough: f64) -> Result<bool, OverBudget> {
        let (start, mut swaps) = (self.best.on_curve, self.swaps());
        let mut worth = LandWorth::new(self.limits.len(), &swaps);
        while let Some(swap) = worth.next_to_rate(&swaps) {
            let gain = self.rate(swap)?.on_curve - start;
            worth.learn(swap, gain);
        }
        let (mut failed, mut failures_in_a_row) = (Vec::new(), 0);
        loop {
            let has_gained = self.best.on_curve > start + enough;
            let least = if has_gained { 0.0 } else { least_expected };
            let open = swaps.iter().map(|&swap| (worth.gain(swap), swap)).filter(|it| it.0 > least);
            let next = open.reduce(|best, next| if next.0 > best.0 { next } else { best });
            let Some((_, swap)) = next.filter(|_| !has_gained || failures_in_a_row < PATIENCE)
            else {
                return Ok(has_gained);
            };
            let next = self.rate(swap)?;
            worth.learn(swap, next.on_curve - self.best.on_curve);
            if next.beats(&self.best) {
                worth.make(swap);
                (self.best, failures_in_a_row) = (next, 0);
                swaps = self.swaps();
                swaps.retain(|swap| !failed.contains(swap));
            } else {
                failed.push(swap);
                failures_in_a_row += 1;
                swaps.retain(|&other| other != swap);
            }
        }
    }

    fn swaps(&self) -> Vec<Swap> {
        let indices = 0..self.limits.len();
        let all =
            indices.clone().flat_map(|out| indices.clone().map(move |into| Swap { out, into }));
        all.filter(|&swap| swap.out != swap.into && self.is_open(swap)).collect()
    }

    /// The swap must be [open](Self::is_open).
    fn rate(&mut self, swap: Swap) -> Result<RatedLands, OverBudget> {
        self.tried += 1;
        // The number of rounds is not known, so as much always seems to be left, and the bar only rises.
        (self.progress)(self.tried, self.tried + ROUNDS_AHEAD * self.limits.len());
        self.space.rate(swap.made_in(&self.best.counts))
    }

    fn is_open(&self, swap @ Swap { out, into }: Swap) -> bool {
        self.best.counts[out] > 0 && {
            let counts = swap.made_in(&self.best.counts);
            let fits = |index: usize| self.limits[index].contains(&counts[index]);
            fits(out) && fits(into) && (self.is_allowed)(&counts)
        }
    }
}
