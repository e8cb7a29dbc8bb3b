//! Counting the hands that meet several demands on groups of cards, which may overlap.

use std::collections::BTreeMap;

use super::Bound;
use crate::odds::choose;

/// Each takes well under a microsecond.
const MOST_STEPS: usize = 200_000;

/// Cards that belong to the same groups.
pub struct Class {
    /// A bit for each group.
    pub groups: u32,
    pub cards: u32,
}

/// For each size of hand up to `most_cards`, how many hands meet every demand. `None` if the groups
/// overlap in too many ways.
///
/// It takes a class at a time, keeping a tally for each group until its last class has passed.
pub fn hands(classes: &[Class], demands: &[(Bound, u32)], most_cards: u32) -> Option<Vec<f64>> {
    let sizes = most_cards as usize + 1;
    let mut empty_hand = vec![0.0; sizes];
    empty_hand[0] = 1.0;
    let mut by_tallies = BTreeMap::from([(vec![0; demands.len()], empty_hand)]);
    let mut steps = 0;
    let mut still_open = u32::MAX;
    for (place, class) in classes.iter().enumerate() {
        let open = classes[place + 1..].iter().fold(0, |open, class| open | class.groups);
        for (tallies, hands) in std::mem::take(&mut by_tallies) {
            for taken in 0..=class.cards.min(most_cards) {
                steps = Some(steps + 1).filter(|&steps| steps <= MOST_STEPS)?;
                let next = tallies.iter().zip(demands).enumerate().map(
                    |(group, (&tally, &(bound, count)))| {
                        let has = |groups: u32| groups >> group & 1 == 1;
                        let tally = tally + if has(class.groups) { taken } else { 0 };
                        let is_over = tally > count && bound != Bound::AtLeast;
                        let is_short =
                            has(still_open & !open) && tally < count && bound != Bound::AtMost;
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
            demands in vec((select(&[Bound::AtLeast, Bound::Exactly, Bound::AtMost]), 0..=3_u32), 1..=3),
        ) {
            let pile: Vec<_> = classes.iter().flat_map(|&(groups, cards)| (0..cards).map(move |_| groups)).collect();
            let mut expected = vec![0.0; pile.len() + 1];
            for hand in 0_u32..1 << pile.len() {
                let holds = |(group, &(bound, count)): (usize, &(Bound, u32))| {
                    let found = (0..pile.len()).filter(|card| hand >> card & pile[*card] >> group & 1 == 1).count() as u32;
                    match bound {
                        Bound::AtLeast => found >= count,
                        Bound::Exactly => found == count,
                        Bound::AtMost => found <= count,
                    }
                };
                expected[hand.count_ones() as usize] += f64::from(demands.iter().enumerate().all(holds));
            }
            let classes: Vec<_> = classes.into_iter().map(|(groups, cards)| Class { groups, cards }).collect();
            prop_assert_eq!(hands(&classes, &demands, pile.len() as u32), Some(expected));
        }
    }
}
