//! A local search: swap one land for another for as long as that helps.

use std::ops::RangeInclusive;

use super::search_space::{LandSearchSpace, RatedLands};
use crate::{magic::exact::OverBudget, sorting::sort_by};

/// After a gain, this many swaps in a row may fail before the rest are ranked afresh.
const PATIENCE: usize = 6;

pub(crate) struct HillClimb<'b, 'a> {
    pub space: &'b mut LandSearchSpace<'a>,
    /// The copies allowed of each card.
    pub limits: &'b [RangeInclusive<u32>],
    /// Any rule that the limits cannot express.
    pub is_allowed: &'b dyn Fn(&[u32]) -> bool,
    /// Called with the number of swaps tried so far, and a lower bound on the final number.
    pub progress: &'b mut dyn FnMut(usize, usize),
    /// The best lands so far. They never get worse, so they are usable even if the budget runs out.
    pub best: RatedLands,
    pub tried: usize,
}

#[derive(Clone, Copy)]
struct Swap {
    out: usize,
    into: usize,
}

impl HillClimb<'_, '_> {
    /// Goes on until no single swap helps.
    pub(crate) fn run(&mut self) -> Result<(), OverBudget> {
        loop {
            let swaps = self.ranked_swaps()?;
            let mut last_gain = None;
            for (rank, &swap) in swaps.iter().enumerate() {
                (self.progress)(self.tried, self.tried + swaps.len() - rank);
                while let Some(next) = self.rate(swap)?.filter(|next| next.beats(&self.best)) {
                    (self.best, last_gain) = (next, Some(rank));
                }
                if last_gain.is_some_and(|gain| rank >= gain + PATIENCE) {
                    break;
                }
            }
            if last_gain.is_none() {
                return Ok(());
            }
        }
    }

    /// Undoes each change to the deck's own lands that turns out to gain nothing.
    pub(crate) fn tidy(&mut self) -> Result<(), OverBudget> {
        let peak = self.best.clone();
        for swap in self.swaps() {
            while self.best.counts[swap.out] > self.space.original[swap.out]
                && self.best.counts[swap.into] < self.space.original[swap.into]
                && let Some(next) = self.rate(swap)?.filter(|next| !peak.beats(next))
            {
                self.best = next;
            }
        }
        Ok(())
    }

    /// The allowed swaps, most promising first. Rating them all would be slow, so each land is
    /// rated once as the land added and once as the land cut, and a swap is ranked by the sum of
    /// the two.
    fn ranked_swaps(&mut self) -> Result<Vec<Swap>, OverBudget> {
        let mut swaps = self.swaps();
        let Some(&Swap { out, .. }) = swaps.first() else { return Ok(swaps) };
        let joining = self.rate_each(|into| Swap { out, into })?;
        let into =
            (0..joining.len()).max_by(|&one, &other| joining[one].total_cmp(&joining[other]));
        let leaving = self.rate_each(|out| Swap { out, into: into.unwrap_or(out) })?;
        let promise = |swap: &Swap| joining[swap.into] + leaving[swap.out];
        sort_by(&mut swaps, |one, other| promise(other).total_cmp(&promise(one)));
        Ok(swaps)
    }

    fn rate_each(&mut self, swap: impl Fn(usize) -> Swap) -> Result<Vec<f64>, OverBudget> {
        let indices = 0..self.limits.len();
        let rate = |index| Ok(self.rate(swap(index))?.map_or(0.0, |rated| rated.on_curve));
        indices.map(rate).collect()
    }

    fn swaps(&self) -> Vec<Swap> {
        let indices = 0..self.limits.len();
        let all =
            indices.clone().flat_map(|out| indices.clone().map(move |into| Swap { out, into }));
        all.filter(|&swap| swap.out != swap.into && self.counts_after(swap).is_some()).collect()
    }

    fn rate(&mut self, swap: Swap) -> Result<Option<RatedLands>, OverBudget> {
        let Some(counts) = self.counts_after(swap) else { return Ok(None) };
        self.tried += 1;
        self.space.rate(counts).map(Some)
    }

    fn counts_after(&self, Swap { out, into }: Swap) -> Option<Vec<u32>> {
        let mut counts = self.best.counts.clone();
        counts[out] = counts[out].checked_sub(1)?;
        counts[into] += 1;
        let fits = |index: usize| self.limits[index].contains(&counts[index]);
        (fits(out) && fits(into) && (self.is_allowed)(&counts)).then_some(counts)
    }
}
