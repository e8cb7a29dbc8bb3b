//! Mana abilities that are more than "tap for one mana".

use enumset::{EnumSet, EnumSetType};

use super::Kin;
use crate::magic::cards::{Mana, Purpose, Purposes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    /// Each mana that it makes may be any of these.
    pub makes: Mana,
    pub amount: Amount,
    pub with: Option<Gate>,
    pub only_for: Option<Purpose>,
}

/// In the order of the mana that is left once any fee is paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Amount {
    /// One mana, for a fee of one.
    Filtered,
    #[default]
    One,
    Two,
    Three,
}

/// What an ability needs in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Kin(Kin),
    /// Every one of Urza's three lands.
    Tron,
}

#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
pub enum TronPiece {
    Mine,
    PowerPlant,
    Tower,
}

impl Ability {
    pub fn plain(makes: Mana) -> Self {
        Self { makes, amount: Amount::One, with: None, only_for: None }
    }

    pub fn pays_for(&self, purposes: Purposes) -> bool {
        self.only_for.is_none_or(|purpose| purposes.contains(purpose))
    }

    /// Whether it gives mana with no help from another land.
    pub fn stands_alone(&self) -> bool {
        self.with.is_none() && self.amount != Amount::Filtered
    }
}

impl Amount {
    pub fn of(mana: usize) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].get(mana.checked_sub(1)?).copied()
    }

    /// The mana that it makes.
    pub fn gross(self) -> u8 {
        (self as u8).max(1)
    }

    /// How much more it leaves than a plain land does.
    pub fn surplus(self) -> i8 {
        self as i8 - 1
    }
}

impl TronPiece {
    pub fn name(self) -> &'static str {
        ["Mine", "Power-Plant", "Tower"][self as usize]
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        EnumSet::<Self>::all().iter().find(|piece| piece.name().eq_ignore_ascii_case(word))
    }
}
