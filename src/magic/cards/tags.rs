//! Facts about a whole card: which card a name means, where in a list it belongs, and how many.

use enumset::{EnumSet, EnumSetType};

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
}

pub(crate) type Tags = EnumSet<Tag>;

impl Tag {
    fn word(self) -> &'static str {
        match self {
            Self::Split => "Split",
            Self::Companion => "Companion",
            Self::InNoFormat => "InNoFormat",
            Self::ArenaOnly => "ArenaOnly",
            Self::Restricted => "Restricted",
            Self::ManyCopies => "ManyCopies",
            Self::TextRead => "TextRead",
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
