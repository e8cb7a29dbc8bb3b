//! Counting hands of cards.

/// The ways to pick `k` of `n` things. Exact while the products stay below 2^53.
pub(crate) fn choose(n: u32, k: u32) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k.min(n - k)).fold(1.0, |ways, i| ways * f64::from(n - i) / f64::from(i + 1))
}

/// Cards drawn without replacement from a pile, some of which are hits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hypergeometric {
    pub pile: u32,
    /// At most `pile`.
    pub hits: u32,
    /// At most `pile`.
    pub draws: u32,
}

impl Hypergeometric {
    /// The chance of drawing exactly `hits` hits.
    pub(crate) fn exactly(self, hits: u32) -> f64 {
        let Some(misses) = self.draws.checked_sub(hits) else {
            return 0.0;
        };
        choose(self.hits, hits) * choose(self.pile - self.hits, misses)
            / choose(self.pile, self.draws)
    }

    pub(crate) fn at_least_one(self) -> f64 {
        1.0 - self.exactly(0)
    }

    pub(crate) fn at_least(self, least: u32) -> f64 {
        self.outcomes()
            .filter(|&(hits, _)| hits >= least)
            .fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// Every number of hits that can happen, with its chance.
    pub(crate) fn outcomes(self) -> impl Iterator<Item = (u32, f64)> {
        let fewest = self.draws.saturating_sub(self.pile - self.hits);
        (fewest..=self.draws.min(self.hits)).map(move |hits| (hits, self.exactly(hits)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choose_equals_pascals_triangle() {
        let mut row = vec![1_u64];
        for n in 0..=50 {
            for (k, &ways) in (0..).zip(&row) {
                assert_eq!(choose(n, k), ways as f64, "C({n}, {k})");
            }
            assert_eq!(choose(n, n + 1), 0.0);
            let sums = row.windows(2).map(|pair| pair[0] + pair[1]);
            row = [1].into_iter().chain(sums).chain([1]).collect();
        }
    }

    #[test]
    fn outcomes_equal_a_count_of_every_hand() {
        let pile = 9;
        for (hits, draws) in (0..=pile).flat_map(|hits| (0..=pile).map(move |n| (hits, n))) {
            let hands = || (0_u32..1 << pile).filter(|hand| hand.count_ones() == draws);
            let mut total = 0.0;
            for (found, chance) in (Hypergeometric { pile, hits, draws }).outcomes() {
                let matching = hands().filter(|hand| (hand % (1 << hits)).count_ones() == found);
                assert_eq!(chance, matching.count() as f64 / hands().count() as f64);
                total += chance;
            }
            assert!((total - 1.0).abs() < 1e-12);
        }
    }
}
