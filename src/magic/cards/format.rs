//! The formats of play, and which of them allow a card.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

/// Among the formats for 60 cards, one with fewer cards comes first.
#[derive(Debug, Default, EnumSetType, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Standard,
    Pauper,
    Pioneer,
    Modern,
    Legacy,
    Vintage,
    Limited,
    Commander,
    Duel,
    Brawl,
    Oathbreaker,
    /// Any format for 60 cards, where the card data cannot tell which.
    #[default]
    Constructed,
}

/// Empty if the card data does not say.
pub(crate) type Formats = EnumSet<Format>;

impl Format {
    pub(crate) fn name(self) -> &'static str {
        const NAMES: [&str; 12] = [
            "Standard",
            "Pauper",
            "Pioneer",
            "Modern",
            "Legacy",
            "Vintage",
            "Limited",
            "Commander",
            "Duel Commander",
            "Brawl",
            "Oathbreaker",
            "Constructed",
        ];
        NAMES[self as usize]
    }

    /// Its word in a row of the card index. In lower case, that is also Scryfall's.
    pub(crate) fn word(self) -> &'static str {
        self.name().split(' ').next().unwrap_or_default()
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Formats::all().iter().find(|format| format.word().eq_ignore_ascii_case(word))
    }
}
