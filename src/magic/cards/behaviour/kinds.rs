//! The kinds of card that a card's text can ask for.

use enumset::{EnumSet, EnumSetType};

#[derive(Debug, EnumSetType)]
#[enumset(repr = "u32")]
pub(crate) enum CardKind {
    Artifact,
    Creature,
    /// The card data does not tell enchantments from planeswalkers and battles.
    Enchantment,
    Instant,
    Sorcery,
    Land,
    Permanent,
    Nonland,
    /// Neither a creature nor a land.
    Noncreature,
    Legendary,
    Colourless,
    White,
    Blue,
    Black,
    Red,
    Green,
}

/// What a card is, or what is asked for. A card fits if it is any of the kinds asked for.
pub(crate) type CardKinds = EnumSet<CardKind>;

impl CardKind {
    pub(crate) fn word(self) -> &'static str {
        const WORDS: &str = "artifact creature enchantment instant sorcery land permanent nonland \
                             noncreature legendary colourless white blue black red green";
        WORDS.split(' ').nth(self as usize).unwrap_or_default()
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        let word = word.replace("color", "colour");
        CardKinds::all().iter().find(|kind| kind.word() == word)
    }
}
