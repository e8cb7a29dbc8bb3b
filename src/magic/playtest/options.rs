//! What the player can change about a playtest.

use std::{
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
};

use serde::{Deserialize, Serialize};

use crate::magic::{Ramp, is_default};

/// Links and drafts store these field names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same figures.
    pub seed: u32,
    /// How many to play.
    #[serde(skip_serializing_if = "is_default")]
    pub games: Games,
    /// Which opening hands are kept.
    #[serde(skip_serializing_if = "is_default")]
    pub keep: Keep,
    /// The full name of a spell to choose every land for. Any other name means the whole hand.
    #[serde(skip_serializing_if = "is_default")]
    pub focus: Option<String>,
    /// Corrections to what the card data says, by full name.
    #[serde(skip_serializing_if = "is_default")]
    pub ramp: BTreeMap<String, Ramp>,
}

/// A number of games, from 1 to ten million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Games(u32);

impl Games {
    const A_CHUNK: u32 = 20_000;

    /// The plain number.
    pub fn get(self) -> u32 {
        self.0
    }

    /// The parts that they are played in.
    pub fn chunks(self) -> Range<u32> {
        0..self.0.div_ceil(Self::A_CHUNK)
    }

    pub(super) fn in_chunk(self, chunk: u32) -> u32 {
        self.0.saturating_sub(chunk.saturating_mul(Self::A_CHUNK)).min(Self::A_CHUNK)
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

/// The fewest and the most lands with which seven cards are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]")]
pub struct Keep([u8; 2]);

impl Keep {
    /// The fewest, then the most.
    pub fn get(self) -> [u8; 2] {
        self.0
    }

    /// The size of each hand in turn, with the lands that it is kept with.
    pub(super) fn attempts(self) -> [(usize, RangeInclusive<usize>); 5] {
        let [least, most] = self.0.map(usize::from);
        let smaller = least..=most.saturating_sub(1).max(least);
        let free = (least + 1).min(most)..=most;
        [(7, free), (7, least..=most), (6, smaller.clone()), (5, smaller), (4, 0..=7)]
    }
}

impl Default for Keep {
    /// As in the exact engine.
    fn default() -> Self {
        Self([2, 5])
    }
}

impl TryFrom<[u8; 2]> for Keep {
    type Error = &'static str;

    fn try_from([least, most]: [u8; 2]) -> Result<Self, Self::Error> {
        let is_sound = least <= most && most <= 7;
        is_sound.then_some(Self([least, most])).ok_or("the lands to keep must rise, from 0 to 7")
    }
}
