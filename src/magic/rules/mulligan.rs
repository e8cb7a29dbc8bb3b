//! Which opening hands are kept. The policy looks only at how many lands a hand has.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::magic::cards::Format;

pub(crate) const OPENING_HAND: u32 = 7;
/// After a mulligan, lands go to the bottom in place of any spells that the seven lack of this many.
const SPELLS_WANTED: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MulliganPolicy {
    KeepEveryHand,
    London(Keep),
}

/// The fewest and the most lands with which seven cards are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]")]
pub struct Keep([u8; 2]);

/// One look at seven cards.
pub(crate) struct Attempt {
    /// How many of them stay in hand.
    pub size: u32,
    /// The hand is kept if the lands that stay number this many.
    pub keep: RangeInclusive<u32>,
}

impl MulliganPolicy {
    /// The same policy with another range of lands to keep, if it mulligans at all.
    pub(crate) fn keeping(self, keep: Keep) -> Self {
        match self {
            Self::KeepEveryHand => self,
            Self::London(_) => Self::London(keep),
        }
    }

    pub(super) fn attempts(self, format: Format) -> impl Iterator<Item = Attempt> {
        let (keep, taken) = match self {
            Self::KeepEveryHand => (Keep([0, 7]), 1..2),
            Self::London(keep) => (keep, usize::from(!format.has_free_mulligan())..5),
        };
        keep.attempts().into_iter().take(taken.end).skip(taken.start)
    }
}

impl Attempt {
    /// How many of the lands among the seven stay in hand. `None` if the hand is a mulligan.
    pub(crate) fn lands_kept(&self, lands_dealt: u32) -> Option<u32> {
        let spells_short = SPELLS_WANTED.saturating_sub(OPENING_HAND - lands_dealt);
        let lands = lands_dealt - spells_short.min(OPENING_HAND - self.size);
        self.keep.contains(&lands).then_some(lands)
    }
}

impl Keep {
    /// The fewest, then the most.
    pub fn get(self) -> [u8; 2] {
        self.0
    }

    /// The first is the hand before a free mulligan, which can afford to ask for one land more.
    fn attempts(self) -> [Attempt; 5] {
        let [least, most] = self.0.map(u32::from);
        let smaller = least..=most.saturating_sub(1).max(least);
        let free = (least + 1).min(most)..=most;
        [(7, free), (7, least..=most), (6, smaller.clone()), (5, smaller), (4, 0..=7)]
            .map(|(size, keep)| Attempt { size, keep })
    }
}

impl Default for Keep {
    /// The range that every exact figure uses.
    fn default() -> Self {
        Self([2, 5])
    }
}

impl TryFrom<[u8; 2]> for Keep {
    type Error = &'static str;

    fn try_from([least, most]: [u8; 2]) -> Result<Self, Self::Error> {
        let is_sound = least <= most && most <= 7;
        is_sound
            .then_some(Self([least, most]))
            .ok_or("write the fewest lands to keep first and the most second, each from 0 to 7")
    }
}
