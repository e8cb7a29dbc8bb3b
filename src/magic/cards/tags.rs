//! Facts about a whole card: which card a name means, where in a list it belongs, how many, and
//! what it means for the choice of lands.

use enumset::{EnumSet, EnumSetType};

use super::land_type::LandType;

#[derive(Debug, EnumSetType)]
pub(crate) enum Tag {
    /// A split card or a room, which goes by both its names.
    Split,
    Companion,
    /// No format allows or bans it: a joke, a playtest card, or one that is not out yet.
    InNoFormat,
    /// A card that exists only on Arena, where its cost may be rebalanced.
    ArenaOnly,
    /// Vintage allows one copy.
    Restricted,
    /// Its own text lifts the limit on copies.
    ManyCopies,
    /// Its mechanics are known, even if it has none.
    TextRead,
    /// A land that takes life for its mana, its search or entering untapped.
    CostsLife,
    /// It rewards lands for entering, so that a fetch land counts twice.
    Landfall,
    /// From here on: its text asks for your lands of that type. See [`Tag::asking_for`].
    AsksPlains,
    AsksIsland,
    AsksSwamp,
    AsksMountain,
    AsksForest,
}

pub(crate) type Tags = EnumSet<Tag>;

impl Tag {
    pub(crate) fn asking_for(land: LandType) -> Self {
        [Self::AsksPlains, Self::AsksIsland, Self::AsksSwamp, Self::AsksMountain, Self::AsksForest]
            [land as usize]
    }

    fn word(self) -> &'static str {
        match self {
            Self::Split => "Split",
            Self::Companion => "Companion",
            Self::InNoFormat => "InNoFormat",
            Self::ArenaOnly => "ArenaOnly",
            Self::Restricted => "Restricted",
            Self::ManyCopies => "ManyCopies",
            Self::TextRead => "TextRead",
            Self::CostsLife => "CostsLife",
            Self::Landfall => "Landfall",
            Self::AsksPlains => "AsksPlains",
            Self::AsksIsland => "AsksIsland",
            Self::AsksSwamp => "AsksSwamp",
            Self::AsksMountain => "AsksMountain",
            Self::AsksForest => "AsksForest",
        }
    }
}

/// The tags among these words. Other words are ignored.
pub(crate) fn named(words: &str) -> Tags {
    let is_named = |tag: &Tag| words.split_whitespace().any(|word| word == tag.word());
    Tags::all().iter().filter(is_named).collect()
}

pub(crate) fn words(tags: Tags) -> impl Iterator<Item = &'static str> {
    tags.iter().map(Tag::word)
}
