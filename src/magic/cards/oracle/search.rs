//! What follows "search".

use super::words::{land_types, number, words};
use crate::magic::cards::land_type::LandTypes;

const NONBASIC_LAND_TYPES: [&str; 7] =
    ["cave", "desert", "gate", "lair", "locus", "sphere", "town"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LibrarySearch {
    /// False where every player searches.
    pub is_yours_alone: bool,
    pub wanted: Wanted,
    /// How many cards it finds. `None` unless the text says "a" card, or "up to" a plain number.
    pub count: Option<u8>,
    /// Whether any of the cards found go onto the battlefield.
    pub to_battlefield: bool,
    pub to_hand: bool,
    pub tapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// A land. `types` is empty if the text names no basic land type.
    Land {
        basic_only: bool,
        types: LandTypes,
    },
    /// A land of a nonbasic type, such as a Gate.
    NonbasicLandType,
    Other,
}

impl LibrarySearch {
    /// `text` runs to the end of the ability, since where the cards go may take several sentences.
    /// `None` for a search of another zone, or one that only an opponent makes.
    pub(super) fn parse(before: &str, text: &str) -> Option<Self> {
        let yours = text.strip_prefix("your library for ");
        let everyones =
            text.strip_prefix("their library for ").filter(|_| before == "each player ");
        let (text, _) = yours.or(everyones)?.split_once("shuffle")?;
        let count = match words(cards_named(text)).collect::<Vec<_>>()[..] {
            ["a", "number", ..] => None,
            ["a" | "an", ..] => Some(1),
            ["up", "to", count, ..] => number(count),
            _ => None,
        };
        Some(Self {
            is_yours_alone: yours.is_some(),
            wanted: Wanted::parse(text),
            count,
            to_battlefield: text.contains("onto the battlefield"),
            to_hand: text.contains("your hand"),
            tapped: text.contains("battlefield tapped"),
        })
    }
}

impl Wanted {
    /// `text` follows "library for".
    pub(super) fn parse(text: &str) -> Self {
        let named = cards_named(text);
        let (types, has) =
            (land_types(named), |wanted: &str| words(named).any(|word| word == wanted));
        if has("land") || !types.is_empty() {
            Self::Land { basic_only: has("basic"), types }
        } else if NONBASIC_LAND_TYPES.into_iter().any(has) {
            Self::NonbasicLandType
        } else {
            Self::Other
        }
    }
}

fn cards_named(text: &str) -> &str {
    text.split(" card").next().unwrap_or(text)
}
