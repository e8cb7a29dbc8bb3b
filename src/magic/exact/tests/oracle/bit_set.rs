//! A set of small numbers.

#[derive(Default)]
pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    pub(super) fn contains(&self, number: usize) -> bool {
        let words = self.0.as_slice();
        number / 64 < words.len() && words[number / 64] & 1 << (number % 64) != 0
    }

    /// Returns whether the number is new to the set.
    pub(super) fn insert(&mut self, number: usize) -> bool {
        let word = &mut self.words(number / 64 + 1)[number / 64];
        let before = *word;
        *word |= 1 << (number % 64);
        *word != before
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        let others = other.0.as_slice();
        let words = self.words(others.len());
        for index in 0..others.len() {
            words[index] |= others[index];
        }
    }

    /// Empties both sets, and returns in order the numbers that only this one had.
    pub(super) fn drain_without(&mut self, other: &mut Self) -> Vec<usize> {
        let words = self.0.as_mut_slice();
        let (others, mut count) = (other.words(words.len()), 0);
        for index in 0..words.len() {
            words[index] &= !others[index];
            count += words[index].count_ones();
        }
        others.fill(0);
        let mut numbers = Vec::with_capacity(count as usize);
        for (index, word) in words.iter_mut().enumerate() {
            while *word != 0 {
                numbers.push(64 * index + word.trailing_zeros() as usize);
                *word &= *word - 1;
            }
        }
        numbers
    }

    /// The set's words, padded with zeros to at least `fewest`.
    fn words(&mut self, fewest: usize) -> &mut [u64] {
        if self.0.len() < fewest {
            self.0.resize(fewest, 0);
        }
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;

    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(200))]

        #[test]
        fn equals_an_ordered_set(sets in [(); 3].map(|()| btree_set(0..200_usize, 0..60))) {
            let [mut first, second, mut third] = sets.clone().map(|set| {
                let mut bits = BitSet::default();
                assert!(set.iter().all(|&number| bits.insert(number) && !bits.insert(number)));
                bits
            });
            first.add_all(&second);
            let both = &sets[0] | &sets[1];
            assert!((0..300).all(|number| first.contains(number) == both.contains(&number)));
            assert_eq!(first.drain_without(&mut third), Vec::from_iter(&both - &sets[2]));
            assert!((0..300).all(|number| !first.contains(number) && !third.contains(number)));
        }
    }
}
