//! What a spell does for its owner's mana, apart from any deck.

mod notation;
mod oracle;
mod sentence;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

pub use self::notation::BadRamp;
pub(super) use self::oracle::read;
use super::{Cost, Mana, Purpose, land::Search};

/// How a card makes mana or finds lands. It is read from, and displays as, ramp notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ramp {
    pub(crate) effect: Effect,
    /// What it takes to play, in place of its printed cost.
    pub(crate) cost: Option<Cost>,
    /// What it takes to use.
    pub(crate) fee: Option<Cost>,
    pub(crate) quirks: EnumSet<Quirk>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Its text speaks of mana or lands, in a way that is not modelled.
    #[default]
    Ignored,
    Makes(Supply, Output),
    Finds(Finding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    EachTurn,
    /// A permanent that is used up.
    Stored,
    /// A spell, whose mana lasts only for that turn.
    Burst,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    /// One for each mana made: never empty.
    pub mana: Vec<Mana>,
    pub only_for: Option<Purpose>,
    /// What it can make instead for any spell, if `only_for` restricts it.
    pub otherwise: Mana,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub search: Search,
    pub into_play: u8,
    pub into_hand: u8,
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Quirk {
    /// Summoning sickness, or entering tapped.
    Slow,
    /// On the turn that it arrives, it needs an untapped land to enchant.
    Aura,
    /// It is used from the hand, and never cast.
    Discarded,
    SacrificesLand,
    DiscardsLand,
    CommanderColours,
    AssumesLeast,
    AssumesCondition,
    AssumesColour,
}

impl Ramp {
    /// The most mana, or lands, that one card gives.
    pub(crate) const MOST: u8 = 5;

    /// False for a card that the playtest ignores.
    pub fn is_modelled(&self) -> bool {
        self.effect != Effect::Ignored
    }

    /// Whether the reading simplifies the card. [`Ramp::sentence`] says how.
    pub fn has_assumption(&self) -> bool {
        !self
            .quirks
            .is_disjoint(Quirk::AssumesLeast | Quirk::AssumesCondition | Quirk::AssumesColour)
    }
}
