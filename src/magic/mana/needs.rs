//! What lands ask of other lands, as a set of bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::magic::cards::land::{Entry, Gate, Kin, LandType, LandTypes, Subtypes};

/// Bits 0–31 gate a land's mana, 32–63 its entry, and 64–95 ask for a land to reveal: one for each
/// [`Kin`]. Above those, a need for several lands has a run of bits that fills from its low end.
/// Last come the pieces of Tron, which gate mana too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Needs(u128);

const GATE: u32 = 0;
const ENTRY: u32 = 32;
const REVEAL: u32 = 64;
const TWO_BASICS: u32 = 96;
const THREE_OF_A_TYPE: u32 = 98;
const TRON: u32 = 113;
/// Every bit of a run but its first.
const LATER_BITS: u128 = 0b10 << TWO_BASICS | 0b110_110_110_110_110 << THREE_OF_A_TYPE;

impl Needs {
    pub const NONE: Self = Self(0);
    pub const TRON: Self = Self::run(TRON, 3);
    pub const GATES: Self = Self(Self::run(GATE, 32).0 | Self::TRON.0);
    pub const REVEALS: Self = Self::run(REVEAL, 32);

    pub fn of_gate(gate: Gate) -> Self {
        match gate {
            Gate::Kin(kin) => Self::run(GATE + place(kin), 1),
            Gate::Tron => Self::TRON,
        }
    }

    /// Empty for a rule that does not look at which lands there are.
    pub fn of_entry(entry: Entry) -> Self {
        match entry {
            Entry::With(kin) => Self::run(ENTRY + place(kin), 1),
            Entry::Revealing(types) => Self::run(REVEAL + place(Kin::AnyOf(types)), 1),
            Entry::WithTwoBasics => Self::run(TWO_BASICS, 2),
            Entry::WithThree(land) => Self::run(three_of(land), 3),
            _ => Self::NONE,
        }
    }

    /// The needs that such a land helps to meet from the battlefield.
    pub fn served_in_play(land: Subtypes) -> Self {
        let kin = u128::from(kin_of(land));
        let basics = Self::run(TWO_BASICS, if land.basic { 2 } else { 0 });
        let threes = land.types.iter().map(|land| Self::run(three_of(land), 3));
        let tron = land.tron.as_u128();
        threes.fold(Self(kin << GATE | kin << ENTRY | tron << TRON) | basics, BitOr::bitor)
    }

    /// The needs that such a land meets by staying in the hand.
    pub fn served_in_hand(land: Subtypes) -> Self {
        Self(u128::from(kin_of(land)) << REVEAL)
    }

    /// What is met once one more land serves: each run that it serves fills by a bit.
    pub fn advanced_by(self, served: Self) -> Self {
        Self(self.0 | (self.0 << 1 | !LATER_BITS) & served.0)
    }

    /// With the lower bits of each run that it has the top of.
    pub fn whole_runs(self) -> Self {
        let lower = |bits: u128| bits | (bits & LATER_BITS) >> 1;
        Self(lower(lower(self.0)))
    }

    /// Those for lands in play that let another enter untapped.
    pub fn for_entry(self) -> Self {
        self - Self::GATES - Self::REVEALS
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The most lands that it could take to meet them.
    pub fn lands(self) -> u32 {
        self.0.count_ones()
    }

    const fn run(start: u32, length: u32) -> Self {
        Self(((1 << length) - 1) << start)
    }
}

/// A set of types is never empty, which leaves place 0 for basics.
fn place(kin: Kin) -> u32 {
    match kin {
        Kin::Basic => 0,
        Kin::AnyOf(types) => types.as_u32(),
    }
}

/// A bit at the place of every [`Kin`] that includes the land.
fn kin_of(land: Subtypes) -> u32 {
    let types = land.types.as_u32();
    let typed = (1..=LandTypes::all().as_u32()).filter(|any_of| any_of & types != 0);
    typed.fold(land.basic.into(), |places, place| places | 1 << place)
}

fn three_of(land: LandType) -> u32 {
    THREE_OF_A_TYPE + 3 * land as u32
}

impl BitOr for Needs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Needs {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Needs {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Needs {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
