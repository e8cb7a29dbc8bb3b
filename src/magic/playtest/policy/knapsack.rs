//! Which cards to use in one turn: a small knapsack problem with colours, solved by branch and
//! bound.

use crate::magic::playtest::mana::ManaCounts;

/// In hundredths of a mana's worth of spell.
pub(super) type Worth = i32;
/// A bit for each item.
pub(super) type Members = u32;
/// A bit for each card that the items use.
pub(super) type Cards = u32;

/// Any further items, which are worth least, wait until others have been used.
const MAX_ITEMS: usize = 12;

/// One way to use one card.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item<T> {
    pub label: T,
    pub cost: ManaCounts,
    /// The mana that it gives back at once, as a rock does.
    pub refund: u8,
    pub card: Cards,
    pub worth: Worth,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bundle {
    pub worth: Worth,
    pub members: Members,
    pub cards: Cards,
}

pub(super) struct Knapsack<T> {
    /// Most worth first.
    pub items: Vec<Item<T>>,
    /// For each item, what it and the later ones could be worth.
    ceilings: [Ceiling; MAX_ITEMS],
}

#[derive(Clone, Copy, Default)]
struct Ceiling {
    all: Worth,
    free: Worth,
    per_mana: Worth,
}

impl<T: Copy> Knapsack<T> {
    pub(super) fn new() -> Self {
        Self { items: Vec::new(), ceilings: <_>::default() }
    }

    #[inline]
    pub(super) fn add(&mut self, item: Item<T>) {
        let mut place = self.items.len();
        self.items.push(item);
        let items = &mut self.items[..];
        while place > 0 && items[place - 1].worth < item.worth {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
        self.items.truncate(MAX_ITEMS);
    }

    /// Must follow any change to the items.
    pub(super) fn work_out_ceilings(&mut self) {
        let mut ceiling = Ceiling::default();
        for (item, slot) in self.items.iter().zip(&mut self.ceilings).rev() {
            ceiling.all += item.worth;
            match item.net_mana() as Worth {
                0 => ceiling.free += item.worth,
                mana => ceiling.per_mana = ceiling.per_mana.max((item.worth + mana - 1) / mana),
            }
            *slot = ceiling;
        }
    }

    /// The items that `mana` would pay for one at a time.
    #[inline]
    pub(super) fn affordable(&self, mana: ManaCounts) -> Members {
        let mut affordable = 0;
        for item in self.items.iter().rev() {
            affordable = affordable << 1 | Members::from(mana.covers(item.cost));
        }
        affordable
    }

    /// The set worth most that `mana` pays for, from among the `open` items and without the cards
    /// that are `used_up`.
    pub(super) fn best(&self, mana: ManaCounts, open: Members, used_up: Cards) -> Bundle {
        let start = Bundle { cards: used_up, ..Bundle::default() };
        let mut best = start;
        self.extend(start, open, mana, &mut best);
        best
    }

    /// The members, each with its index.
    pub(super) fn chosen(&self, members: Members) -> impl Iterator<Item = (usize, &Item<T>)> {
        self.items.iter().enumerate().filter(move |(index, _)| members >> index & 1 == 1)
    }

    fn extend(&self, bundle: Bundle, mut open: Members, mana: ManaCounts, best: &mut Bundle) {
        let items = &self.items[..];
        while open != 0 {
            let index = open.trailing_zeros() as usize;
            open &= open - 1;
            let (item, Ceiling { all, free, per_mana }) = (&items[index], self.ceilings[index]);
            if bundle.worth + all.min(free + per_mana * mana.total() as Worth) <= best.worth {
                return;
            }
            let cost = item.cost.with_total(item.net_mana());
            if bundle.cards & item.card == 0 && mana.covers(cost) {
                let larger = Bundle {
                    worth: bundle.worth + item.worth,
                    members: bundle.members | 1 << index,
                    cards: bundle.cards | item.card,
                };
                if larger.worth > best.worth {
                    *best = larger;
                }
                self.extend(larger, open, mana.minus(cost), best);
            }
        }
    }
}

impl<T> Item<T> {
    #[inline]
    fn net_mana(&self) -> u32 {
        self.cost.total().saturating_sub(self.refund.into())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::{
        magic::{cards::Mana, playtest::mana::ColourSets},
        seeded::seeded,
    };

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn the_best_set_equals_trying_every_set(
            units in vec(1..8_u8, 0..8),
            items in vec((0..3_u8, 0..3_u32, 0..3_u32, 0..3_u32, 0..6_u8, 1..500), 0..9),
        ) {
            let sets = ColourSets::of(Mana::from_repr(7));
            let mana: ManaCounts = units.into_iter().map(|it| sets.unit(Mana::from_repr(it))).sum();
            let mut knapsack = Knapsack::new();
            for (colour, pips, generic, refund, card, worth) in items {
                let cost = sets.cost(pips + generic, &[(Mana::from_repr(1 << colour), pips)]);
                let refund = refund.min(generic) as u8;
                knapsack.add(Item { label: (), cost, refund, card: 1 << card, worth });
            }
            knapsack.work_out_ceilings();
            let open = knapsack.items.iter().filter(|item| mana.covers(item.cost));
            let payable = open.powerset().filter(|set| {
                set.iter().map(|item| item.card).all_unique()
                    && mana.covers(set.iter().map(|it| it.cost.with_total(it.net_mana())).sum())
            });
            let most = payable.map(|set| set.iter().map(|item| item.worth).sum()).max();
            prop_assert_eq!(Some(knapsack.best(mana, knapsack.affordable(mana), 0).worth), most);
        }
    }
}
