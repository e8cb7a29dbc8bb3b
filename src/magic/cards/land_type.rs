//! Land types, and the lands that a condition asks for.

use enumset::{EnumSet, EnumSetType};

use super::colour::ManaType;

/// The basic land types, in the order of the colours that they make.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType)]
#[enumset(repr = "u8")]
pub(crate) enum LandType {
    Plains,
    Island,
    Swamp,
    Mountain,
    Forest,
}

pub(crate) type LandTypes = EnumSet<LandType>;

/// The parts of a land's type line that other cards check for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Subtypes {
    pub basic: bool,
    pub types: LandTypes,
    pub tron: EnumSet<TronPiece>,
}

/// The lands that satisfy a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LandFilter {
    Basic,
    /// Lands with any of these types. The set is never empty.
    AnyOf(LandTypes),
}

#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
pub(crate) enum TronPiece {
    Mine,
    PowerPlant,
    Tower,
}

impl LandType {
    pub(crate) fn name(self) -> &'static str {
        ["Plains", "Island", "Swamp", "Mountain", "Forest"][self as usize]
    }

    pub(crate) fn mana(self) -> ManaType {
        use ManaType::{Black, Blue, Green, Red, White};
        [White, Blue, Black, Red, Green][self as usize]
    }

    pub(crate) fn making(mana: ManaType) -> Option<Self> {
        LandTypes::all().iter().find(|land| land.mana() == mana)
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        LandTypes::all().iter().find(|land| land.name().eq_ignore_ascii_case(word))
    }

    pub(super) fn plural_or_not(word: &str) -> Option<Self> {
        Self::named(word).or_else(|| Self::named(word.strip_suffix('s')?))
    }
}

impl LandFilter {
    pub(crate) fn includes(self, land: Subtypes) -> bool {
        match self {
            Self::Basic => land.basic,
            Self::AnyOf(types) => !types.is_disjoint(land.types),
        }
    }
}

impl TronPiece {
    pub(crate) fn name(self) -> &'static str {
        ["Mine", "Power-Plant", "Tower"][self as usize]
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        EnumSet::<Self>::all().iter().find(|piece| piece.name().eq_ignore_ascii_case(word))
    }
}
