//! What a spell does for its owner's mana, independent of any deck.

mod notation;
mod reader;
mod sentence;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

pub use self::notation::BadRamp;
pub(super) use self::reader::read;
use super::{Cost, Mana, SpellKind, land::LandSearch};

/// How a card makes mana or finds lands. It is read from, and displays as, ramp notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ramp {
    pub(crate) effect: RampKind,
    /// The cost to play the card, if that is not its printed cost.
    pub(crate) cost: Option<Cost>,
    /// The mana cost to activate its ability.
    pub(crate) fee: Option<Cost>,
    pub(crate) modifiers: EnumSet<Modifier>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum RampKind {
    /// Its text speaks of mana or lands, in a way that is not modelled.
    #[default]
    Ignored,
    Makes(Recurrence, ManaOutput),
    Finds(LandTutor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recurrence {
    EachTurn,
    /// A permanent that gives its mana once, such as Lotus Petal.
    OneUse,
    /// A spell, whose mana lasts only for that turn.
    Ritual,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ManaOutput {
    /// For each mana made, the types that it may be. Never empty.
    pub mana: Vec<Mana>,
    pub only_for: Option<SpellKind>,
    /// What it can make instead for any spell, if `only_for` restricts it.
    pub otherwise: Mana,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LandTutor {
    pub search: LandSearch,
    pub into_play: u8,
    pub into_hand: u8,
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Modifier {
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
    pub(crate) const MAX: u8 = 5;

    /// False for a card that the playtest ignores.
    pub fn is_modelled(&self) -> bool {
        self.effect != RampKind::Ignored
    }

    /// Whether the reading simplifies the card. [`Ramp::sentence`] says how.
    pub fn has_assumption(&self) -> bool {
        !self.modifiers.is_disjoint(
            Modifier::AssumesLeast | Modifier::AssumesCondition | Modifier::AssumesColour,
        )
    }
}
