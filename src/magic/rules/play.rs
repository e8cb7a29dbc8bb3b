//! One way to use a card from the hand: its mana, whatever else it needs, and its turn.

use serde::{Deserialize, Serialize};

use super::{ManaRequirement, Turn, X, Zone};
use crate::magic::cards::{Cost, Face, ManaType, land::LandType};

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub name: PlayName,
    /// The face that is played, with the mana that is paid for it.
    pub face: Face,
    pub x: X,
    pub need: Need,
    pub mana_value: u32,
    pub turn: Turn,
    /// The cost or the turn is a guess, or something that the play needs is taken for granted.
    pub is_estimate: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayName {
    /// Tells it from the card's other plays. Links store it, so it must never change.
    pub id: String,
    /// As in "Warp {1}{U}".
    pub words: String,
}

/// What a play asks for, in place of just the mana of its face.
#[derive(Clone, Debug)]
pub(crate) enum Need {
    Mana,
    Pitch(Pitch),
    LandsInPlay(u8, LandType),
    /// The printed cost, less this much for each basic land type in play.
    Domain(Cost, u8),
    /// Lands that could also pay for a signature spell's planeswalker.
    AlsoPays(ManaRequirement),
}

/// Other cards of one colour to exile from the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pitch {
    pub needed: u32,
    pub colour: ManaType,
    /// The spells of that colour in the library, with the card's own copies but one.
    pub spells: u32,
    /// How many of those are its own copies.
    pub own: u32,
    /// The spell-lands of that colour.
    pub lands: u32,
}

/// What the engine is asked about a play.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub requirement: ManaRequirement,
    pub turn: Turn,
    pub zone: Zone,
    pub pitch: Option<Pitch>,
}

impl Need {
    /// Whether it takes cards or lands, and no mana.
    pub(crate) fn is_free(&self) -> bool {
        matches!(self, Self::Pitch(_) | Self::LandsInPlay(..))
    }
}

impl PlayName {
    /// The id of casting the front face for its printed cost.
    pub(crate) const PRINTED: &str = "printed";
    pub(crate) const SECOND_FACE: &str = "second face";
    /// The id of paying each `{2/W}` with its colour.
    pub(crate) const IN_COLOUR: &str = "colours";
    /// The id of the usual cost with delve, affinity or the like.
    pub(crate) const REDUCED: &str = "reduced";
    /// The id of a cost that the player typed.
    pub(crate) const TYPED: &str = "typed";
    /// Ends the id of a card's further plays of one kind.
    pub(super) const REPEAT: char = '+';

    /// The id that all plays of this one's kind share.
    pub(crate) fn kind(id: &str) -> &str {
        id.trim_end_matches(Self::REPEAT)
    }
}

impl Play {
    /// Paying a face's cost on the turn of its mana value. `None` if that is past the last turn.
    pub(super) fn new(id: &str, words: String, face: Face, x: X) -> Option<Self> {
        let mana_value = face.cost.mana_value(x.get());
        let (name, turn) =
            (PlayName { id: id.to_owned(), words }, mana_value.max(1).try_into().ok()?);
        Some(Self { name, face, x, need: Need::Mana, mana_value, turn, is_estimate: false })
    }

    /// On this turn, if that is later.
    pub(super) fn not_before(self, turn: u32) -> Self {
        Self { turn: self.turn.max(turn.max(1).try_into().unwrap_or(Turn::MAX)), ..self }
    }

    pub(crate) fn requirement(&self) -> ManaRequirement {
        let mut mana = ManaRequirement::new(&self.face, self.x);
        match &self.need {
            Need::Mana | Need::Pitch(_) => {}
            &Need::LandsInPlay(count, land) => mana = ManaRequirement::lands_in_play(count, land),
            Need::Domain(cost, each) => {
                mana =
                    ManaRequirement::new(&Face { cost: cost.clone(), ..self.face.clone() }, self.x);
                mana.domain = *each;
            }
            Need::AlsoPays(other) => mana = mana.covering(other),
        }
        mana
    }

    pub(crate) fn pitch(&self) -> Option<Pitch> {
        if let Need::Pitch(pitch) = self.need { Some(pitch) } else { None }
    }

    pub(crate) fn cast(&self, zone: Zone) -> Cast {
        Cast { requirement: self.requirement(), turn: self.turn, zone, pitch: self.pitch() }
    }
}
