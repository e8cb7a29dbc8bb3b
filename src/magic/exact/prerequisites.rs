//! What lands ask of other lands, as a set of bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

use crate::magic::cards::land::{
    ActivationCondition, EntryRule, LandFilter, LandType, LandTypes, Subtypes,
};

/// | Bits | A bit stands for |
/// |---|---|
/// | 0–31 | A land that a mana ability needs in play, for each [`LandFilter`] |
/// | 32–63 | A land that another needs in play to enter untapped, for each filter |
/// | 64–95 | A land to reveal from the hand, for each filter |
/// | 96–112 | One of two basics, or of three lands of a type. Each run of bits fills from its low end. |
/// | 113–115 | A piece of Tron, which a mana ability needs |
/// | 116–120 | A land such as Urborg that gives every land a type, for each type |
/// | 121–123 | One of three lands of any kind, as a run |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Prerequisites(u128);

const ACTIVATION: u32 = 0;
const ENTRY: u32 = 32;
const REVEAL: u32 = 64;
const TWO_BASICS: u32 = 96;
const THREE_OF_A_TYPE: u32 = 98;
const TRON: u32 = 113;
const EACH_LAND: u32 = 116;
const THREE_LANDS: u32 = 121;
/// Every bit of a run but its first.
const LATER_BITS: u128 =
    0b10 << TWO_BASICS | 0b110_110_110_110_110 << THREE_OF_A_TYPE | 0b110 << THREE_LANDS;

impl Prerequisites {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TRON: Self = Self::run(TRON, 3);
    pub(crate) const ACTIVATION: Self =
        Self(Self::run(ACTIVATION, 32).0 | Self::TRON.0 | Self::run(EACH_LAND, 5).0);
    pub(crate) const THREE_LANDS: Self = Self::run(THREE_LANDS, 3);
    pub(crate) const REVEALS: Self = Self::run(REVEAL, 32);

    pub(crate) fn for_activation(condition: ActivationCondition) -> Self {
        match condition {
            ActivationCondition::Controls(filter) => Self::run(ACTIVATION + index(filter), 1),
            ActivationCondition::Tron => Self::TRON,
            ActivationCondition::JustEntered => Self::NONE,
        }
    }

    pub(crate) fn each_land_is(land_type: LandType) -> Self {
        Self::run(EACH_LAND + land_type as u32, 1)
    }

    /// Empty for a rule that does not look at which lands there are.
    pub(crate) fn for_entry(entry: EntryRule) -> Self {
        match entry {
            EntryRule::With(filter) => Self::run(ENTRY + index(filter), 1),
            EntryRule::Revealing(types) => Self::run(REVEAL + index(LandFilter::AnyOf(types)), 1),
            EntryRule::WithTwoBasics => Self::run(TWO_BASICS, 2),
            EntryRule::WithThree(land) => Self::run(three_of(land), 3),
            _ => Self::NONE,
        }
    }

    /// The prerequisites that such a land helps to meet from the battlefield.
    pub(crate) fn provided_in_play(land: Subtypes, each_land_is: LandTypes) -> Self {
        let filter = u128::from(filters_matching(land));
        let basics = Self::run(TWO_BASICS, if land.basic { 2 } else { 0 });
        let threes = land.types.iter().map(|land| Self::run(three_of(land), 3));
        let tron = land.tron.as_u128();
        threes.fold(
            Self(
                filter << ACTIVATION
                    | filter << ENTRY
                    | tron << TRON
                    | each_land_is.as_u128() << EACH_LAND,
            ) | basics
                | Self::THREE_LANDS,
            BitOr::bitor,
        )
    }

    /// The prerequisites that such a land meets by staying in the hand.
    pub(crate) fn provided_in_hand(land: Subtypes) -> Self {
        Self(u128::from(filters_matching(land)) << REVEAL)
    }

    /// What is met after one more land provides `provided`. It fills only the next bit of a run.
    #[inline(always)]
    pub(crate) fn advanced_by(self, provided: Self) -> Self {
        Self(self.0 | (self.0 << 1 | !LATER_BITS) & provided.0)
    }

    /// Adds the lower bits of every run that has a higher bit set.
    #[inline(always)]
    pub(crate) fn whole_runs(self) -> Self {
        let lower = |bits: u128| bits | (bits & LATER_BITS) >> 1;
        Self(lower(lower(self.0)))
    }

    /// Only the prerequisites of entering untapped that lands on the battlefield meet.
    #[inline(always)]
    pub(crate) fn entry_only(self) -> Self {
        self - Self::ACTIVATION - Self::REVEALS
    }

    /// Fewer bits, for a hash.
    #[inline(always)]
    pub(crate) fn folded(self) -> u32 {
        let half = self.0 as u64 | ((self.0 >> 64) as u64).rotate_left(14);
        half as u32 | ((half >> 32) as u32).rotate_left(7)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub(crate) fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The most lands that it could take to meet them.
    #[inline(always)]
    pub(crate) fn lands(self) -> u32 {
        // Most often it is empty, and not every processor counts bits in one step.
        if self.0 == 0 { 0 } else { self.0.count_ones() }
    }

    const fn run(start: u32, length: u32) -> Self {
        Self(((1 << length) - 1) << start)
    }
}

/// A set of types is never empty, which leaves index 0 for basics.
fn index(filter: LandFilter) -> u32 {
    match filter {
        LandFilter::Basic => 0,
        LandFilter::AnyOf(types) => types.as_u32(),
    }
}

/// A bit at the index of every [`LandFilter`] that includes the land.
fn filters_matching(land: Subtypes) -> u32 {
    /// For each land type, a bit at the index of each set of types that has it.
    const SETS_WITH: [u32; 5] = [0xAAAA_AAAA, 0xCCCC_CCCC, 0xF0F0_F0F0, 0xFF00_FF00, 0xFFFF_0000];
    land.types.iter().fold(land.basic.into(), |indices, it| indices | SETS_WITH[it as usize])
}

fn three_of(land: LandType) -> u32 {
    THREE_OF_A_TYPE + 3 * land as u32
}

impl BitOr for Prerequisites {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Prerequisites {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Prerequisites {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Prerequisites {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Sub for Prerequisites {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
