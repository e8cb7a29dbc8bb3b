//! What the player can change about an analysis.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    magic::cards::{Cost, Format},
    stored::is_default,
};

/// How the games are played. Links and drafts store these field names, without their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Draw a card on the first turn.
    #[serde(skip_serializing_if = "is_default")]
    pub draw: bool,
    /// Keep every opening hand.
    #[serde(skip_serializing_if = "is_default")]
    pub no_mulligan: bool,
    /// Let every land enter untapped.
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_tapped: bool,
    /// Play a deck with a commander against one opponent, not at a multiplayer table.
    #[serde(skip_serializing_if = "is_default")]
    pub duel: bool,
    /// What X stands for, unless a spell has its own.
    #[serde(skip_serializing_if = "is_default")]
    pub x: X,
    /// Changes to single spells, by full Oracle name.
    #[serde(skip_serializing_if = "is_default")]
    pub spells: BTreeMap<String, SpellSettings>,
    /// Rate each spell by the way that the deck plans to play it, not by its printed cost.
    #[serde(skip_serializing_if = "is_default")]
    pub as_played: bool,
    /// `None` to guess it from the list.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) format: Option<Format>,
    /// The player's own choice of play, by full Oracle name. Printed costs ignore it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) plays: BTreeMap<String, PlayChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayChoice {
    /// One of the card's own plays, by its id.
    Play(String),
    Cost(Cost),
    Never,
}

/// Changes to one spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SpellSettings {
    /// What X stands for in this spell.
    #[serde(skip_serializing_if = "is_default")]
    pub x: Option<X>,
    /// The turn to cast it on, in place of its mana value. CER ignores this.
    #[serde(skip_serializing_if = "is_default")]
    pub turn: Option<Turn>,
}

impl Settings {
    /// The defaults of the page.
    pub(crate) fn played() -> Self {
        Self { as_played: true, ..Self::default() }
    }

    /// With these changes to one spell, in place of any before.
    pub fn with_spell(mut self, name: &str, changes: SpellSettings) -> Self {
        match is_default(&changes) {
            true => self.spells.remove(name),
            false => self.spells.insert(name.to_owned(), changes),
        };
        self
    }

    /// With the player's choice of play for one card, or with none. A turn that was chosen for
    /// another play goes, but it stays while a typed cost is edited.
    pub(crate) fn with_play(mut self, name: &str, choice: Option<PlayChoice>) -> Self {
        let is_typed = matches!(choice, Some(PlayChoice::Cost(_)));
        match choice {
            Some(choice) => self.plays.insert(name.to_owned(), choice),
            None => self.plays.remove(name),
        };
        let own = self.spells.get(name).copied().unwrap_or_default();
        self.with_spell(name, SpellSettings { turn: own.turn.filter(|_| is_typed), ..own })
    }
}

/// A number outside what a setting allows.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be a whole number from {least} to {most}")]
pub struct OutOfRange {
    what: &'static str,
    least: u8,
    most: u8,
}

macro_rules! bounded {
    ($(#[$doc:meta])* $vis:vis $name:ident, $what:literal, $least:literal..=$most:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "u32")]
        $vis struct $name(u8);

        impl $name {
            /// The largest allowed.
            $vis const MAX: Self = Self($most);
            const OUT_OF_RANGE: OutOfRange = OutOfRange { what: $what, least: $least, most: $most };

            /// The plain number.
            $vis fn get(self) -> u8 {
                self.0
            }

            /// Every allowed value, in order.
            $vis fn all() -> impl Iterator<Item = Self> {
                ($least..=Self::MAX.0).map(Self)
            }
        }

        impl TryFrom<u32> for $name {
            type Error = OutOfRange;

            fn try_from(number: u32) -> Result<Self, OutOfRange> {
                Self::all().find(|value| u32::from(value.0) == number).ok_or(Self::OUT_OF_RANGE)
            }
        }

        impl std::str::FromStr for $name {
            type Err = OutOfRange;

            fn from_str(text: &str) -> Result<Self, OutOfRange> {
                text.parse::<u32>().or(Err(Self::OUT_OF_RANGE))?.try_into()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

bounded!(
    /// The value of X in a cost, from 0 to 20.
    pub X, "X", 0..=20
);
bounded!(
    /// A turn of the game, from 1 to 30.
    pub Turn, "the turn", 1..=30
);
bounded!(
    /// The cards in an opening hand after mulligans, from 1 to 7.
    pub(crate) HandSize, "the smallest hand", 1..=7
);

impl Default for HandSize {
    /// Few players go lower for anything but a combo.
    fn default() -> Self {
        Self(5)
    }
}

impl Default for X {
    /// Holt's choice.
    fn default() -> Self {
        Self(3)
    }
}
