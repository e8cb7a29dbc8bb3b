//! A local search: swap one land for another for as long as that helps.

use std::ops::RangeInclusive;

use super::workbench::{Rated, Workbench};
use crate::magic::mana::OverBudget;

/// After a gain, this many swaps in a row may fail before the rest are ranked afresh.
const PATIENCE: usize = 6;

pub struct Climb<'b, 'a> {
    pub bench: &'b mut Workbench<'a>,
    /// The copies allowed of each card.
    pub limits: &'b [RangeInclusive<u32>],
    /// Any rule that the limits cannot express.
    pub is_allowed: &'b dyn Fn(&[u32]) -> bool,
    /// Called with the swaps tried so far, and the fewest that there will be in all.
    pub progress: &'b mut dyn FnMut(usize, usize),
    /// It only ever rises, so it is worth having even once the budget has run out.
    pub best: Rated,
    pub tried: usize,
}

#[derive(Clone, Copy)]
struct Swap {
    out: usize,
    into: usize,
}

impl Climb<'_, '_> {
    /// Goes on until no single swap helps.
    pub fn run(&mut self) -> Result<(), OverBudget> {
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

    /// Takes back every change from the deck's own lands that turns out to gain nothing.
    pub fn tidy(&mut self) -> Result<(), OverBudget> {
        let peak = self.best.clone();
        for swap in self.swaps() {
            while self.best.counts[swap.out] > self.bench.original[swap.out]
                && self.best.counts[swap.into] < self.bench.original[swap.into]
                && let Some(next) = self.rate(swap)?.filter(|next| !peak.beats(next))
            {
                self.best = next;
            }
        }
        Ok(())
    }

    /// Likeliest first. Rating one row and one column of the table of swaps ranks all of it.
    fn ranked_swaps(&mut self) -> Result<Vec<Swap>, OverBudget> {
        let mut swaps = self.swaps();
        let Some(&Swap { out, .. }) = swaps.first() else { return Ok(swaps) };
        let joining = self.rate_each(|into| Swap { out, into })?;
        let into =
            (0..joining.len()).max_by(|&one, &other| joining[one].total_cmp(&joining[other]));
        let leaving = self.rate_each(|out| Swap { out, into: into.unwrap_or(out) })?;
        let promise = |swap: &Swap| joining[swap.into] + leaving[swap.out];
        swaps.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        Ok(swaps)
    }

    fn rate_each(&mut self, swap: impl Fn(usize) -> Swap) -> Result<Vec<f64>, OverBudget> {
        let places = 0..self.limits.len();
        let rate = |place| Ok(self.rate(swap(place))?.map_or(0.0, |rated| rated.on_curve));
        places.map(rate).collect()
    }

    fn swaps(&self) -> Vec<Swap> {
        let places = 0..self.limits.len();
        let all = places.clone().flat_map(|out| places.clone().map(move |into| Swap { out, into }));
        all.filter(|&swap| swap.out != swap.into && self.counts_after(swap).is_some()).collect()
    }

    fn rate(&mut self, swap: Swap) -> Result<Option<Rated>, OverBudget> {
        let Some(counts) = self.counts_after(swap) else { return Ok(None) };
        self.tried += 1;
        self.bench.rate(counts).map(Some)
    }

    fn counts_after(&self, Swap { out, into }: Swap) -> Option<Vec<u32>> {
        let mut counts = self.best.counts.clone();
        counts[out] = counts[out].checked_sub(1)?;
        counts[into] += 1;
        let fits = |place: usize| self.limits[place].contains(&counts[place]);
        (fits(out) && fits(into) && (self.is_allowed)(&counts)).then_some(counts)
    }
}
