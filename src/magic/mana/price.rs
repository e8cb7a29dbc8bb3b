//! A cost as lands see it: X has its value, and whatever life can pay is gone.

use crate::magic::{
    Face, X,
    cards::{Mana, Purposes, Symbol},
};

/// The typed symbols of a price, a bit each, in the price's order.
pub type Pips = u16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Price {
    generic: u32,
    /// Sorted, so equal symbols are neighbours. A cost has at most as many as [`Pips`] has bits.
    pips: Vec<Pip>,
    /// The restricted mana that may pay it.
    pub purposes: Purposes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pip {
    accepts: Mana,
    or_two_generic: bool,
}

/// One choice of what to pay: the pips that need their type, and the mana in all.
#[derive(Clone, Copy, Debug)]
pub struct Payment {
    pub pips: Pips,
    pub mana: u32,
}

impl Price {
    pub fn new(face: &Face, x: X) -> Self {
        let mut price = Self { purposes: face.purposes(), ..Self::default() };
        for symbol in face.cost.symbols() {
            match symbol {
                Symbol::Generic(_) | Symbol::X => price.generic += symbol.mana_value(x.get()),
                Symbol::Phyrexian(..) => {}
                Symbol::Typed(_) | Symbol::Hybrid(..) | Symbol::Twobrid(_) => {
                    let or_two_generic = matches!(symbol, Symbol::Twobrid(_));
                    price.pips.push(Pip { accepts: symbol.types(), or_two_generic });
                }
            }
        }
        price.pips.sort_unstable();
        price
    }

    /// Of no spell, so no restricted mana pays it.
    pub fn generic(generic: u32) -> Self {
        Self { generic, ..Self::default() }
    }

    /// Cheapest first: each symbol that takes its own type, with its count, and the mana in all.
    pub fn ways_to_pay(&self) -> Vec<(Vec<(Mana, u32)>, u32)> {
        let symbols = |pips: Pips| {
            let groups = self.groups().into_iter().filter(|group| group & pips != 0);
            let accepts = |group: Pips| self.pips[group.trailing_zeros() as usize].accepts;
            groups.map(|group| (accepts(group), (group & pips).count_ones())).collect()
        };
        self.payments().into_iter().map(|way| (symbols(way.pips), way.mana)).collect()
    }

    /// The types of mana that its pips name.
    pub fn types(&self) -> Mana {
        self.pips.iter().map(|pip| pip.accepts).collect()
    }

    /// Each symbol that generic mana cannot pay, and how often it occurs.
    pub fn strict_pips(&self) -> Vec<(Mana, u32)> {
        let groups = self.pips.chunk_by(Pip::eq).filter(|equal| !equal[0].or_two_generic);
        groups.map(|equal| (equal[0].accepts, equal.len() as u32)).collect()
    }

    /// Without the purposes that no land cares about, so that more spells share a price.
    pub(super) fn among(&self, purposes: Purposes) -> Self {
        Self { purposes: self.purposes & purposes, ..self.clone() }
    }

    /// The least mana that could pay it, of any type.
    pub(super) fn as_generic(&self) -> Self {
        Self { generic: self.generic + self.pips.len() as u32, pips: Vec::new(), ..*self }
    }

    /// The pips that one such mana could pay.
    pub(super) fn payable_by(&self, mana: Mana) -> Pips {
        self.select(|pip| !pip.accepts.is_disjoint(mana))
    }

    /// The pips of each distinct symbol.
    pub(super) fn groups(&self) -> Vec<Pips> {
        self.pips.chunk_by(Pip::eq).map(|equal| self.select(|pip| *pip == equal[0])).collect()
    }

    pub(super) fn payments(&self) -> Vec<Payment> {
        let optional = self.select(|pip| pip.or_two_generic);
        let mut payments =
            vec![Payment { pips: self.select(|_| true), mana: self.as_generic().generic }];
        for group in self.groups().into_iter().filter(|group| group & optional != 0) {
            let one_more_as_generic = |&Payment { pips, mana }: &Payment| {
                Some(Payment { pips: without_one(pips, group)?, mana: mana + 1 })
            };
            payments = payments
                .into_iter()
                .flat_map(|payment| std::iter::successors(Some(payment), one_more_as_generic))
                .collect();
        }
        payments
    }

    fn select(&self, wanted: impl Fn(&Pip) -> bool) -> Pips {
        self.pips.iter().rev().fold(0, |pips, pip| pips << 1 | Pips::from(wanted(pip)))
    }
}

/// Removes the group's lowest pip, if any is left. Always taking the lowest means that having
/// fewer pips of a symbol is having a subset of its bits.
pub fn without_one(pips: Pips, group: Pips) -> Option<Pips> {
    let left = pips & group;
    (left != 0).then(|| pips ^ (1 << left.trailing_zeros()))
}
