//! The mana that a spell needs: its cost with X filled in, and without the symbols that life pays.

use crate::magic::{
    cards::{Face, Mana, SpellKinds, Symbol},
    rules::X,
};

/// A set of a requirement's pips: its coloured, colourless and snow symbols, one bit each.
pub(crate) type Pips = u16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ManaRequirement {
    generic: u32,
    /// Sorted, so equal symbols are neighbours. A cost has at most as many as [`Pips`] has bits.
    pips: Vec<Pip>,
    /// Mana that is restricted to one of these kinds of spell may pay it.
    pub spell_kinds: SpellKinds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pip {
    accepts: Mana,
    or_two_generic: bool,
}

/// One choice of what to pay: the pips that need their type, and the mana in all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payment {
    pub pips: Pips,
    pub mana: u32,
}

impl ManaRequirement {
    pub(crate) fn new(face: &Face, x: X) -> Self {
        let mut requirement = Self { spell_kinds: face.spell_kinds(), ..Self::default() };
        for symbol in face.cost.symbols() {
            match symbol {
                Symbol::Generic(_) | Symbol::X => requirement.generic += symbol.mana_value(x.get()),
                Symbol::Phyrexian(..) => {}
                Symbol::Typed(_) | Symbol::Hybrid(..) | Symbol::Twobrid(_) => {
                    let or_two_generic = matches!(symbol, Symbol::Twobrid(_));
                    requirement.pips.push(Pip { accepts: symbol.types(), or_two_generic });
                }
            }
        }
        requirement.pips.sort_unstable();
        requirement
    }

    /// For an ability rather than a spell, so no restricted mana pays it.
    pub(crate) fn generic(generic: u32) -> Self {
        Self { generic, ..Self::default() }
    }

    /// Each [`Payment`], cheapest first, as its symbols with their counts and its mana in all.
    pub(crate) fn symbols_to_pay(&self) -> Vec<(Vec<(Mana, u32)>, u32)> {
        let symbols = |pips: Pips| {
            let groups = self.groups().into_iter().filter(|group| group & pips != 0);
            let accepts = |group: Pips| self.pips[group.trailing_zeros() as usize].accepts;
            groups.map(|group| (accepts(group), (group & pips).count_ones())).collect()
        };
        self.payments().into_iter().map(|way| (symbols(way.pips), way.mana)).collect()
    }

    /// The types of mana that its pips name.
    pub(crate) fn types(&self) -> Mana {
        self.pips.iter().map(|pip| pip.accepts).collect()
    }

    /// Each symbol that generic mana cannot pay, and how often it occurs.
    pub(crate) fn strict_pips(&self) -> Vec<(Mana, u32)> {
        let groups = self.pips.chunk_by(Pip::eq).filter(|equal| !equal[0].or_two_generic);
        groups.map(|equal| (equal[0].accepts, equal.len() as u32)).collect()
    }

    /// Without the kinds that no land's mana is restricted to, so that more spells compare equal.
    pub(crate) fn with_kinds_among(&self, spell_kinds: SpellKinds) -> Self {
        Self { spell_kinds: self.spell_kinds & spell_kinds, ..self.clone() }
    }

    /// The same amount of mana, of any type.
    pub(crate) fn as_generic(&self) -> Self {
        Self { generic: self.generic + self.pips.len() as u32, pips: Vec::new(), ..*self }
    }

    /// The pips that one mana of any of these types could pay.
    pub(crate) fn payable_by(&self, mana: Mana) -> Pips {
        self.select(|pip| !pip.accepts.is_disjoint(mana))
    }

    /// The pips of each distinct symbol.
    pub(crate) fn groups(&self) -> Vec<Pips> {
        self.pips.chunk_by(Pip::eq).map(|equal| self.select(|pip| *pip == equal[0])).collect()
    }

    /// There is more than one only for symbols such as `{2/W}`.
    pub(crate) fn payments(&self) -> Vec<Payment> {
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
pub(crate) fn without_one(pips: Pips, group: Pips) -> Option<Pips> {
    let left = pips & group;
    (left != 0).then(|| pips ^ (1 << left.trailing_zeros()))
}
