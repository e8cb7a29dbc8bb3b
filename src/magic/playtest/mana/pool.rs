//! One turn's mana.
//!
//! Paying never fixes which land is tapped for what. It is a bipartite matching: each symbol claims
//! a unit of mana, and a later symbol may move earlier claims to other units. So no colour is ever
//! wasted by a bad guess.

use super::counts::{ColourSets, ManaCounts};
use crate::magic::{
    cards::{Mana, ManaType, SpellKind, SpellKinds},
    rules::{ManaRequirement, SymbolsToPay},
};

/// A bit for each unit of a pool.
type Units = u32;
/// The size limit of a pool, which is more than any rated spell costs. Further mana is dropped.
const MAX_UNITS: u32 = Units::BITS - 1;

/// One mana, of a type that is yet to be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ManaUnit {
    pub for_any: Mana,
    pub restricted: Mana,
    pub only_for: SpellKinds,
}

/// A mana requirement, in the form that a [`ManaPool`] pays.
#[derive(Clone, Debug)]
pub(crate) struct PayableCost {
    spell_kinds: SpellKinds,
    /// Cheapest first.
    ways: Vec<SymbolsToPay>,
    pub least: u32,
    /// The part of `least` that a reduction can take off.
    pub generic: u32,
    pub counts: ManaCounts,
}

/// A cost, with some of its generic mana taken off.
#[derive(Clone, Copy)]
pub(crate) struct Reduced<'a> {
    pub cost: &'a PayableCost,
    pub less: u32,
}

/// A source of mana. Some cost mana themselves, such as a Signet or a ritual.
#[derive(Clone, Debug)]
pub(crate) struct ManaConverter {
    pub fee: PayableCost,
    pub makes: Vec<ManaUnit>,
    /// What it makes, less its fee.
    pub net: ManaCounts,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ManaPool {
    size: u32,
    for_any: Makers,
    restricted: Makers,
    /// For each kind of spell, the units whose restricted mana may pay for it.
    allowed: [Units; SpellKind::ColourlessEldrazi as usize + 1],
    taken: Units,
    /// For each claimed unit, all the units that could pay for the symbol that claimed it.
    accepts: [Units; MAX_UNITS as usize],
}

/// The units that make each type of mana, and those that make any.
#[derive(Clone, Copy, Debug, Default)]
struct Makers {
    by_type: [Units; ManaType::Snow as usize + 1],
    all: Units,
}

impl ManaUnit {
    pub(crate) fn plain(for_any: Mana) -> Self {
        Self { for_any, ..Self::default() }
    }

    #[inline]
    pub(crate) fn counts(self, sets: &ColourSets) -> ManaCounts {
        sets.unit(self.for_any | self.restricted)
    }
}

impl PayableCost {
    pub(crate) fn new(requirement: &ManaRequirement, sets: &ColourSets) -> Self {
        let ways = requirement.symbols_to_pay();
        let least = ways[0].1;
        Self {
            spell_kinds: requirement.spell_kinds,
            least,
            generic: least - ways[0].0.iter().map(|(_, count)| count).sum::<u32>(),
            counts: sets.cost(least, &requirement.strict_pips()),
            ways,
        }
    }

    #[inline]
    pub(crate) fn less(&self, less: u32) -> Reduced<'_> {
        Reduced { cost: self, less: less.min(self.generic) }
    }
}

impl Reduced<'_> {
    #[inline]
    pub(crate) fn least(self) -> u32 {
        self.cost.least - self.less
    }

    #[inline]
    pub(crate) fn counts(self) -> ManaCounts {
        self.cost.counts.with_total(self.cost.counts.total().saturating_sub(self.less))
    }

    /// Whether `pay` succeeds for each symbol of one way to pay, with the generic mana last.
    #[inline]
    fn all_symbols(
        self,
        (symbols, total): &SymbolsToPay,
        mut pay: impl FnMut(Mana) -> bool,
    ) -> bool {
        let mut generic = total - self.less;
        symbols.iter().all(|&(mana, count)| {
            generic -= count;
            (0..count).all(|_| pay(mana))
        }) && (0..generic).all(|_| pay(Mana::all()))
    }
}

impl ManaConverter {
    pub(crate) fn new(fee: PayableCost, makes: Vec<ManaUnit>, sets: &ColourSets) -> Self {
        let gross: ManaCounts = makes.iter().map(|unit| unit.counts(sets)).sum();
        Self { net: gross.beyond(fee.counts), fee, makes }
    }

    pub(crate) fn surplus(&self) -> u32 {
        self.net.total()
    }
}

impl ManaPool {
    #[inline]
    pub(crate) fn clear(&mut self) {
        (self.size, self.taken, self.for_any) = Default::default();
        if self.restricted.all != 0 {
            (self.restricted, self.allowed) = Default::default();
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, unit: ManaUnit) {
        if self.size == MAX_UNITS {
            return;
        }
        let bit = 1 << self.size;
        self.for_any.add(unit.for_any, bit);
        if !unit.restricted.is_empty() {
            self.restricted.add(unit.restricted, bit);
            unit.only_for.iter().for_each(|kind| self.allowed[kind as usize] |= bit);
        }
        self.size += 1;
    }

    /// The mana that nothing has claimed.
    #[inline]
    pub(crate) fn spare(&self) -> u32 {
        self.size - self.taken.count_ones()
    }

    /// Pays a cost, using any converters that it needs, in their order. Returns a bit for each
    /// converter used, or `None` if the cost cannot be paid, and then nothing is spent.
    pub(crate) fn pay(&mut self, cost: Reduced, converters: &[&ManaConverter]) -> Option<u32> {
        if self.pay_alone(cost) {
            return Some(0);
        }
        let most = self.spare() + converters.iter().map(|one| one.surplus()).sum::<u32>();
        (most >= cost.least()).then_some(())?;
        converters.iter().enumerate().find_map(|(index, converter)| {
            let mut pool = *self;
            pool.pay_alone(converter.fee.less(0)).then_some(())?;
            converter.makes.iter().for_each(|&unit| pool.add(unit));
            let used = pool.pay(cost, &converters[index + 1..])?;
            *self = pool;
            Some((used << 1 | 1) << index)
        })
    }

    /// Whether taking the first free unit for each symbol pays the cost, as it usually does.
    #[inline]
    pub(crate) fn plainly_pays(&self, cost: Reduced) -> bool {
        let mut taken = self.taken;
        cost.all_symbols(&cost.cost.ways[0], |mana| {
            let free = self.accepting(mana, cost) & !taken;
            taken |= free & free.wrapping_neg();
            free != 0
        })
    }

    fn pay_alone(&mut self, cost: Reduced) -> bool {
        let claim = |pool: &mut Self, way| {
            cost.all_symbols(way, |mana| pool.claim(pool.accepting(mana, cost), &mut 0))
        };
        if self.plainly_pays(cost) {
            return claim(self, &cost.cost.ways[0]);
        }
        for way in &cost.cost.ways {
            let mut pool = *self;
            if way.1 - cost.less <= self.spare() && claim(&mut pool, way) {
                *self = pool;
                return true;
            }
        }
        false
    }

    /// The units that could pay for a symbol of this cost.
    #[inline]
    fn accepting(&self, mana: Mana, cost: Reduced) -> Units {
        let mut units = self.for_any.making(mana);
        if self.restricted.all != 0 {
            let kinds = cost.cost.spell_kinds.iter();
            units |= self.restricted.making(mana)
                & kinds.fold(0, |all, it| all | self.allowed[it as usize]);
        }
        units
    }

    /// One augmenting step of Kuhn's matching algorithm: claims a free unit, or a unit whose claim
    /// can move to another.
    fn claim(&mut self, accepts: Units, tried: &mut Units) -> bool {
        if let free @ 1.. = accepts & !self.taken {
            self.taken |= 1 << free.trailing_zeros();
            self.accepts[free.trailing_zeros() as usize] = accepts;
            return true;
        }
        while let untried @ 1.. = accepts & !*tried {
            let unit = untried.trailing_zeros() as usize;
            *tried |= 1 << unit;
            if self.claim(self.accepts[unit], tried) {
                self.accepts[unit] = accepts;
                return true;
            }
        }
        false
    }
}

impl Makers {
    #[inline]
    fn add(&mut self, mana: Mana, unit: Units) {
        let mut types = mana.as_repr();
        while types != 0 {
            self.by_type[types.trailing_zeros() as usize] |= unit;
            self.all |= unit;
            types &= types - 1;
        }
    }

    #[inline]
    fn making(&self, mana: Mana) -> Units {
        if mana == Mana::all() {
            return self.all;
        }
        let (mut types, mut units) = (mana.as_repr(), 0);
        while types != 0 {
            units |= self.by_type[types.trailing_zeros() as usize];
            types &= types - 1;
        }
        units
    }
}
