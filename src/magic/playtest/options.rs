//! What the player can change about a playtest.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{
    magic::{
        cards::{Behaviour, Ramp},
        rules::Keep,
    },
    stored::is_default,
};

/// The playtest's options. Links and drafts store these field names, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same figures.
    pub seed: u32,
    /// How many games to play.
    #[serde(skip_serializing_if = "is_default")]
    pub games: Games,
    /// Which opening hands are kept.
    #[serde(skip_serializing_if = "is_default")]
    pub keep: Keep,
    /// The full name of a spell to choose every land for. If it is `None` or names no spell of the
    /// deck, lands are chosen for the whole hand.
    #[serde(skip_serializing_if = "is_default")]
    pub focus: Option<String>,
    /// The player's corrections to how ramp cards are read, by the card's full name.
    #[serde(skip_serializing_if = "is_default")]
    pub ramp: BTreeMap<String, Ramp>,
    /// The same for what cards do in games as played.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) behaviours: BTreeMap<String, Behaviour>,
    /// The full name of the spell that one more card is tried in place of. If it is `None` or names
    /// no spell of the library, that is the spell that helps least.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) cut: Option<String>,
    /// Whether an opponent gives a free spell, such as Force of Will, something to answer.
    #[serde(skip)]
    pub(crate) has_opponent: bool,
}

/// A number of games, from 1 to ten million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Games(u32);

impl Games {
    const PER_CHUNK: u32 = 20_000;

    /// The plain number.
    pub fn get(self) -> u32 {
        self.0
    }

    /// The indices of the chunks that the games are split into, so that workers can share them.
    pub fn chunks(self) -> Range<u32> {
        0..self.0.div_ceil(Self::PER_CHUNK)
    }

    /// The numbers of a chunk's games, counted from 0.
    pub(super) fn in_chunk(self, chunk: u32) -> Range<u32> {
        let first = chunk.saturating_mul(Self::PER_CHUNK);
        first..first.saturating_add(Self::PER_CHUNK).min(self.0)
    }
}

impl Default for Games {
    fn default() -> Self {
        Self(200_000)
    }
}

impl TryFrom<u32> for Games {
    type Error = &'static str;

    fn try_from(games: u32) -> Result<Self, Self::Error> {
        let is_allowed = (1..=10_000_000).contains(&games);
        is_allowed.then_some(Self(games)).ok_or("the games must be from 1 to 10,000,000")
    }
}
