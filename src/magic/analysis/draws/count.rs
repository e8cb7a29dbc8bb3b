//! Counting the hands that meet several demands on groups of cards, which may overlap.

use std::collections::BTreeMap;

use super::Comparison;
use crate::odds::choose;

/// The work that is left. A step takes well under a microsecond.
pub(super) struct Steps(pub usize);

/// Cards that belong to the same groups.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Class {
    /// A bit for each group that these cards belong to.
    pub groups: u32,
    pub cards: u32,
}

impl Steps {
    pub(super) fn take(&mut self) -> Option<()> {
        self.0 = self.0.checked_sub(1)?;
        Some(())
    }
}

impl Class {
    /// One class for each set of groups, from pairs of a set and a number of cards.
    pub(super) fn merged(cards: impl Iterator<Item = (u32, u32)>) -> Vec<Self> {
        let mut sums = BTreeMap::<u32, u32>::new();
        cards.for_each(|(groups, cards)| *sums.entry(groups).or_default() += cards);
        sums.into_iter().map(|(groups, cards)| Self { groups, cards }).collect()
    }
}

/// For each size of hand up to `most_cards`, how many hands meet every demand. `None` if the steps
/// run out.
///
/// This is dynamic programming over the classes. The state is the number of cards drawn from each
/// group, and a group leaves the state once its last class is done.
pub(super) fn hands(
    classes: &[Class],
    conditions: &[(Comparison, u32)],
    most_cards: u32,
    steps: &mut Steps,
) -> Option<Vec<f64>> {
    let sizes = most_cards as usize + 1;
    let mut empty_hand = vec![0.0; sizes];
    empty_hand[0] = 1.0;
    let mut by_tallies = BTreeMap::new();
    by_tallies.insert(vec![0; conditions.len()], empty_hand);
    let mut still_open = u32::MAX;
    for (index, class) in classes.iter().enumerate() {
        let open = classes[index + 1..].iter().fold(0, |open, class| open | class.groups);
        for (tallies, hands) in std::mem::take(&mut by_tallies) {
            for taken in 0..=class.cards.min(most_cards) {
                steps.take()?;
                let next = tallies.iter().zip(conditions).enumerate().map(
                    |(group, (&tally, &(bound, count)))| {
                        let has = |groups: u32| groups >> group & 1 == 1;
                        let tally = tally + if has(class.groups) { taken } else { 0 };
                        let is_over = tally > count && bound != Comparison::AtLeast;
                        let is_short =
                            has(still_open & !open) && tally < count && bound != Comparison::AtMost;
                        (!is_over && !is_short).then_some(if has(open) {
                            tally.min(count)
                        } else {
                            0
                        })
                    },
                );
                let Some(next) = next.collect() else { continue };
                let (sums, ways) = (
                    by_tallies.entry(next).or_insert_with(|| vec![0.0; sizes]),
                    choose(class.cards, taken),
                );
                sums[taken as usize..]
                    .iter_mut()
                    .zip(&hands)
                    .for_each(|(sum, hands)| *sum += hands * ways);
            }
        }
        still_open = open;
    }
    Some(by_tallies.into_values().next().unwrap_or(vec![0.0; sizes]))
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::seeded(300))]

        #[test]
        fn equals_looking_at_every_hand(
            classes in vec((0..8_u32, 0..=3_u32), 1..=4),
            conditions in vec((select(&[Comparison::AtLeast, Comparison::Exactly, Comparison::AtMost]), 0..=3_u32), 1..=3),
        ) {
            let pile: Vec<_> = classes.iter().flat_map(|&(groups, cards)| (0..cards).map(move |_| groups)).collect();
            let mut expected = vec![0.0; pile.len() + 1];
            for hand in 0_u32..1 << pile.len() {
                let holds = |(group, &(bound, count)): (usize, &(Comparison, u32))| {
                    let found = (0..pile.len()).filter(|card| hand >> card & pile[*card] >> group & 1 == 1).count() as u32;
                    match bound {
                        Comparison::AtLeast => found >= count,
                        Comparison::Exactly => found == count,
                        Comparison::AtMost => found <= count,
                    }
                };
                expected[hand.count_ones() as usize] += f64::from(conditions.iter().enumerate().all(holds));
            }
            let classes: Vec<_> = classes.into_iter().map(|(groups, cards)| Class { groups, cards }).collect();
            prop_assert_eq!(hands(&classes, &conditions, pile.len() as u32, &mut Steps(usize::MAX)), Some(expected));
        }
    }
}
