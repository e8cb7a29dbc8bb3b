//! An estimate of what any swap of lands would gain, from a few swaps that have been rated.
//!
//! Adding a land and cutting another hardly affect each other, so a swap gains about the sum of
//! the two. One rating for each land then stands in for one for each pair.

/// Indices of cards in a search space.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Swap {
    pub out: usize,
    pub into: usize,
}

impl Swap {
    pub(crate) fn made_in(self, counts: &[u32]) -> Vec<u32> {
        let mut counts = counts.to_vec();
        counts[self.out] -= 1;
        counts[self.into] += 1;
        counts
    }
}

/// What adding a copy of each land gains, and what cutting one does. Only their sums mean anything.
pub(crate) struct LandWorth {
    added: Vec<Option<f64>>,
    cut: Vec<Option<f64>>,
}

impl LandWorth {
    /// Knows nothing yet, and measures every land against the first that one of `swaps` cuts.
    pub(crate) fn new(lands: usize, swaps: &[Swap]) -> Self {
        let mut worth = Self { added: vec![None; lands], cut: vec![None; lands] };
        if let Some(first) = swaps.first() {
            worth.cut[first.out] = Some(0.0);
        }
        worth
    }

    /// A swap of which one half is known, so that rating it gives the other. The known half is the
    /// best there is, since the estimates matter most near the best swaps.
    pub(crate) fn next_to_rate(&self, swaps: &[Swap]) -> Option<Swap> {
        let known_half = |swap: &Swap| match (self.cut[swap.out], self.added[swap.into]) {
            (Some(cut), None) => Some((true, cut)),
            (None, Some(added)) => Some((false, added)),
            _ => None,
        };
        let halves = swaps.iter().filter_map(|swap| Some((known_half(swap)?, *swap)));
        halves.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, swap)| swap)
    }

    /// 0 for a swap that it knows too little of, so that such a swap is tried.
    pub(crate) fn gain(&self, Swap { out, into }: Swap) -> f64 {
        // Adding a land that so far could only be cut is the opposite of cutting it.
        let added = self.added[into].or(self.cut[into].map(|gain| -gain));
        let cut = self.cut[out].or(self.added[out].map(|gain| -gain));
        added.zip(cut).map_or(0.0, |(added, cut)| added + cut)
    }

    /// Fits the estimate to what a swap really gains.
    pub(crate) fn learn(&mut self, Swap { out, into }: Swap, gain: f64) {
        match (&mut self.cut[out], &mut self.added[into]) {
            (Some(cut), Some(added)) => {
                let error = gain - *cut - *added;
                (*cut, *added) = (*cut + error / 2.0, *added + error / 2.0);
            }
            (Some(known), unknown) | (unknown, Some(known)) => *unknown = Some(gain - *known),
            (None, None) => {}
        }
    }

    /// Once a swap is made, taking it back loses what it gained.
    pub(crate) fn make(&mut self, Swap { out, into }: Swap) {
        self.cut[into] = self.added[into].map(|gain| -gain);
        self.added[out] = self.cut[out].map(|gain| -gain);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::collection::vec;

    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(100))]

        #[test]
        fn where_gains_add_up_a_rating_for_each_land_gives_every_swap(
            values in vec(-1.0..1.0_f64, 3..12),
        ) {
            let pairs = (0..values.len()).tuple_combinations().flat_map(|(a, b)| [(a, b), (b, a)]);
            let swaps = pairs.map(|(out, into)| Swap { out, into }).collect_vec();
            let gain = |swap: Swap| values[swap.into] - values[swap.out];
            let (mut worth, mut rated) = (LandWorth::new(values.len(), &swaps), 0);
            while let Some(swap) = worth.next_to_rate(&swaps) {
                worth.learn(swap, gain(swap));
                rated += 1;
            }
            assert!(rated < 2 * values.len());
            assert!(swaps.iter().all(|&swap| (worth.gain(swap) - gain(swap)).abs() < 1e-12));
        }
    }
}
