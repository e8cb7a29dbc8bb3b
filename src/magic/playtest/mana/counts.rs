//! Mana counted by sets of colours, for weighing many payments quickly.
//!
//! By Hall's theorem, mana pays a cost if, for every set of colours, the symbols that only those
//! colours can pay are no more than the mana that makes any of them. Island and Wastes count 1 for
//! {U} and 2 in all, so they cover `{1}{U}` but not `{U}{U}`. Each count is a byte, so one
//! subtraction compares eight of them, and the cost of several spells is the sum of their counts.
//!
//! The counts never refuse a payment that is possible. They overlook restrictions, fees and some
//! sets of five or more types, so the [pool](super::pool) has the last word.

use std::{
    iter::Sum,
    ops::{Add, AddAssign},
};

use crate::{magic::cards::Mana, sorting::sort_by_key};

/// The sets that are counted. One more byte holds the total.
const MAX_SETS: usize = 15;
/// More mana than any game needs. The sum of two such counts leaves a byte's top bit clear.
const MAX_COUNT: u32 = 63;
const ONES: u64 = u64::MAX / 0xFF;
const TOP_BITS: u64 = ONES << 7;
const TOTAL: u64 = 0xFF;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ManaCounts(u64, u64);

/// The sets of mana types that one deck's costs make worth counting.
pub(crate) struct ColourSets {
    sets: Vec<Mana>,
    /// The counts of one mana, indexed by the bits of the types that it may be.
    units: Vec<ManaCounts>,
}

impl ColourSets {
    pub(crate) fn of(types: Mana) -> Self {
        let every_set = (0..=Mana::all().as_repr()).map(Mana::from_repr);
        let mut sets: Vec<_> =
            every_set.clone().filter(|set| !set.is_empty() && set.is_subset(types)).collect();
        sort_by_key(&mut sets, Mana::len);
        sets.truncate(MAX_SETS);
        let unit = |mana: Mana| {
            ManaCounts::new((!mana.is_empty()).into(), &sets, &|set| {
                (!set.is_disjoint(mana)).into()
            })
        };
        Self { units: every_set.map(unit).collect(), sets }
    }

    #[inline]
    pub(crate) fn unit(&self, mana: Mana) -> ManaCounts {
        self.units[usize::from(mana.as_repr())]
    }

    /// A cost of so much mana in all, with these symbols that generic mana cannot pay.
    pub(crate) fn cost(&self, total: u32, symbols: &[(Mana, u32)]) -> ManaCounts {
        let within =
            |set: Mana| symbols.iter().filter(|it| it.0.is_subset(set)).map(|it| it.1).sum();
        ManaCounts::new(total, &self.sets, &within)
    }

    /// Each set of which `mana` has too little for `cost`, and by how much. Smaller sets come first.
    pub(crate) fn shortfalls(
        &self,
        mana: ManaCounts,
        cost: ManaCounts,
    ) -> impl Iterator<Item = (Mana, u8)> {
        let ManaCounts(low, high) = cost.beyond(mana);
        let counts = low.to_le_bytes().into_iter().chain(high.to_le_bytes()).skip(1);
        self.sets.iter().copied().zip(counts).filter(|&(_, short)| short > 0)
    }
}

impl ManaCounts {
    fn new(total: u32, sets: &[Mana], count: &dyn Fn(Mana) -> u32) -> Self {
        let counts = [total].into_iter().chain(sets.iter().map(|&set| count(set)));
        let bytes = counts.zip(0..).map(|(it, at)| u128::from(it.min(2 * MAX_COUNT)) << (8 * at));
        let all: u128 = bytes.sum();
        Self(all as u64, (all >> 64) as u64)
    }

    /// So much mana that may be of any type.
    #[inline]
    pub(crate) fn any(mana: u32) -> Self {
        let each = ONES * u64::from(mana.min(MAX_COUNT));
        Self(each, each)
    }

    #[inline]
    pub(crate) fn total(self) -> u32 {
        (self.0 & TOTAL) as u32
    }

    #[inline]
    pub(crate) fn with_total(self, total: u32) -> Self {
        Self(self.0 & !TOTAL | u64::from(total), self.1)
    }

    #[inline]
    pub(crate) fn covers(self, cost: Self) -> bool {
        ((self.0 | TOP_BITS) - cost.0) & ((self.1 | TOP_BITS) - cost.1) & TOP_BITS == TOP_BITS
    }

    /// Each count less the other's, but not below zero.
    #[inline]
    pub(crate) fn beyond(self, other: Self) -> Self {
        let beyond = |ours: u64, theirs: u64| {
            let difference = (ours | TOP_BITS) - theirs;
            let is_more = difference & TOP_BITS;
            difference & (is_more - (is_more >> 7))
        };
        Self(beyond(self.0, other.0), beyond(self.1, other.1))
    }

    /// The larger of each count.
    #[inline]
    pub(crate) fn max(self, other: Self) -> Self {
        self.plus(other.beyond(self))
    }

    /// The smaller of each count.
    #[inline]
    pub(crate) fn min(self, other: Self) -> Self {
        self.minus(self.beyond(other))
    }

    /// The difference from counts that these cover.
    #[inline]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }

    /// What is left of this mana once `cost` is paid. No colour can be more than the total.
    #[inline]
    pub(crate) fn after_paying(self, cost: Self) -> Self {
        let left = self.beyond(cost);
        left.min(Self::any(left.total()))
    }

    /// A measure of the colours that this mana lacks for a cost: zero if it lacks none, and less
    /// with each mana that brings it nearer.
    #[inline]
    pub(crate) fn lacks_for(self, cost: Self) -> i32 {
        let Self(low, high) = cost.beyond(self).with_total(0);
        ((low + high).wrapping_mul(ONES) >> 56) as i32
    }

    /// A sum that is known to be within the limit.
    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

/// Sums mana, up to the limit.
impl Add for ManaCounts {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let sum = self.plus(other);
        match (sum.0 | sum.1) & TOP_BITS >> 1 {
            0 => sum,
            _ => sum.min(Self::any(MAX_COUNT)),
        }
    }
}

impl AddAssign for ManaCounts {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for ManaCounts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}
