//! Filling a deck with lands by the rough score.

use std::ops::RangeInclusive;

use super::rough::RoughScore;
use crate::magic::advice::quota::Quota;

/// A swap that gains less is not made, so that the more played of two like lands stays.
const SMALLEST_GAIN: f64 = 1e-4;
const MAX_PASSES: usize = 6;

pub(super) struct FirstDraft<'d> {
    pub score: &'d RoughScore,
    pub limits: &'d [RangeInclusive<u32>],
    pub quotas: &'d [Quota],
    pub total: u32,
}

impl FirstDraft<'_> {
    /// Adds the best land until there are enough, and then trades each for the best in its place.
    pub(super) fn counts(&self) -> Vec<u32> {
        let mut counts: Vec<_> = self.limits.iter().map(|limit| *limit.start()).collect();
        for _ in counts.iter().sum()..self.total {
            let Some((_, land)) = self.best_to_add(&mut counts) else { break };
            counts[land] += 1;
        }
        for _ in 0..MAX_PASSES {
            let before = counts.clone();
            for out in 0..counts.len() {
                while counts[out] > *self.limits[out].start() && self.trade(&mut counts, out) {}
            }
            if counts == before {
                break;
            }
        }
        counts
    }

    fn trade(&self, counts: &mut [u32], out: usize) -> bool {
        let to_beat = self.worth(counts) + SMALLEST_GAIN;
        counts[out] -= 1;
        let into = self.best_to_add(counts).filter(|it| it.0 > to_beat).map_or(out, |it| it.1);
        counts[into] += 1;
        into != out
    }

    fn best_to_add(&self, counts: &mut [u32]) -> Option<(f64, usize)> {
        let mut best = None::<(f64, usize)>;
        for land in 0..counts.len() {
            if counts[land] < *self.limits[land].end() {
                counts[land] += 1;
                let worth = self.worth(counts);
                counts[land] -= 1;
                best = best.filter(|best| worth <= best.0 + SMALLEST_GAIN).or(Some((worth, land)));
            }
        }
        best
    }

    /// The score is at most 1, so meeting the quotas comes first.
    fn worth(&self, counts: &[u32]) -> f64 {
        let cost: u32 = self.quotas.iter().map(|quota| quota.weighted_shortfall(counts)).sum();
        self.score.of(counts, self.total) - f64::from(cost)
    }
}
