//! Small phrases that many kinds of sentence share.

use crate::magic::cards::land_type::{LandType, LandTypes};

/// What a verb acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Object {
    /// "~", or "it"
    Itself,
    /// One land of its controller's choice.
    Land,
    /// "That land"
    ThatLand,
    /// "Target land", with the basic land type that it must have, if any.
    TargetLand(Option<LandType>),
    EnchantedLand,
    /// Several permanents "you control".
    YourPermanents,
    Food,
    Other,
}

impl Object {
    /// Reads the phrase up to its first comma.
    pub(super) fn parse(phrase: &str) -> Self {
        let phrase = phrase.split(',').next().unwrap_or(phrase);
        match words(phrase).collect::<Vec<_>>()[..] {
            ["~" | "it"] | ["~" | "it", "to" | "instead" | "at", ..] => Self::Itself,
            ["a", "land"] | ["a", "land", "card" | "you" | "rather", ..] => Self::Land,
            ["that", "land"] => Self::ThatLand,
            ["target", "land"] => Self::TargetLand(None),
            ["target", land] if let Some(land) = LandType::named(land) => {
                Self::TargetLand(Some(land))
            }
            ["enchanted", "land"] => Self::EnchantedLand,
            [.., "you", "control"] => Self::YourPermanents,
            ["a", "food"] => Self::Food,
            _ => Self::Other,
        }
    }
}

pub(crate) fn words(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split([' ', ',', '.']).filter(|word| !word.is_empty())
}

pub(super) fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Reads "one" to "five". No larger amount is modelled.
pub(crate) fn number(word: &str) -> Option<u8> {
    let numbers = (1..).zip(["one", "two", "three", "four", "five"]);
    numbers.into_iter().find(|(_, name)| *name == word).map(|(number, _)| number)
}

pub(crate) fn land_types(phrase: &str) -> LandTypes {
    words(phrase).filter_map(LandType::named).collect()
}
