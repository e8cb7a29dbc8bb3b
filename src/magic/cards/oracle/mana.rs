//! What follows "add".

use super::words::{number, words};
use crate::magic::cards::colour::{Mana, ManaType};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AddMana {
    pub quantity: Quantity,
    pub scale: Scale,
    /// The types of mana that it has symbols for.
    pub printed: Mana,
    pub colours: Colours,
    /// It replaces the mana of an earlier sentence.
    pub is_instead: bool,
    /// Its sentence starts with "add", unlike the "whenever …, that player adds" of High Tide.
    pub is_instruction: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Quantity {
    /// "{B}{G}": all of these.
    Symbols(Vec<ManaType>),
    /// "{U} or {B}", or "{W}{W}, {W}{U}, or {U}{U}". With the size of the first choice.
    Choice(u8),
    /// "Two mana of…". `None` where it gives no plain number.
    InWords(Option<u8>),
}

/// What the quantity is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Fixed,
    /// "For each charge counter on ~"
    CountersOnIt,
    /// "For each…", or "an amount equal to…"
    Count,
    X,
}

/// What the text says of the colours in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    /// Nothing: the symbols say it all.
    Printed,
    Any,
    /// Any colour, but the same for all the mana.
    AnyOne,
    /// Chosen as the card entered.
    Chosen,
    /// "That color", which an earlier phrase settles.
    Mentioned,
    CommanderIdentity,
    /// What your lands could make.
    YourLands,
    /// What some of your lands, such as your Gates, could make.
    SomeOfYourLands,
    /// The colours of other cards of yours.
    OtherCards,
    /// The colours depend on an opponent, or on something outside the game.
    Unknowable,
    Other,
}

impl AddMana {
    /// `None` unless the phrase is about mana. `before` is its sentence up to the verb.
    pub(super) fn parse(before: &str, phrase: &str) -> Option<Self> {
        let phrase = phrase.split(", then ").next()?;
        let phrase = phrase.strip_prefix("an additional ").unwrap_or(phrase);
        let printed = symbols(phrase);
        let first = words(phrase).next()?;
        let quantity = match first.starts_with('{') {
            true if phrase.contains(" or ") => Quantity::Choice(symbols(first).len() as u8),
            true => Quantity::Symbols(printed.clone()),
            false => Quantity::InWords(number(first)),
        };
        let scale = match phrase.split_once("for each ") {
            Some((_, counted)) if counted.contains("counter on") => Scale::CountersOnIt,
            _ if first == "x" => Scale::X,
            None if !phrase.contains("amount of") && !before.starts_with("for each") => {
                Scale::Fixed
            }
            _ => Scale::Count,
        };
        let is_instead =
            before.ends_with("instead ") || words(phrase).any(|word| word == "instead");
        let is_mana = phrase.contains('{') || phrase.contains("mana");
        is_mana.then(|| Self {
            quantity,
            scale,
            printed: printed.into_iter().collect(),
            colours: Colours::parse(phrase),
            is_instead,
            is_instruction: before.is_empty(),
        })
    }

    /// How much mana it makes, where that is always the same.
    pub(crate) fn fixed_count(&self) -> Option<u8> {
        let count = match self.quantity {
            Quantity::Symbols(ref symbols) => Some(symbols.len() as u8),
            Quantity::Choice(count) => Some(count),
            Quantity::InWords(count) => count,
        };
        count.filter(|_| self.scale == Scale::Fixed)
    }
}

impl Colours {
    /// The phrase that marks each variant. The first match wins.
    const PHRASES: [(&str, Self); 14] = [
        ("commander's color identity", Self::CommanderIdentity),
        ("that a land you control could produce", Self::YourLands),
        ("you control could produce", Self::SomeOfYourLands),
        ("could produce", Self::Unknowable),
        ("color among", Self::OtherCards),
        ("the exiled card", Self::OtherCards),
        ("any color that", Self::Unknowable),
        ("any color chosen", Self::Unknowable),
        ("circled color", Self::Unknowable),
        ("chosen color", Self::Chosen),
        ("that color", Self::Mentioned),
        ("any one color", Self::AnyOne),
        ("any color", Self::Any),
        ("{", Self::Printed),
    ];

    fn parse(phrase: &str) -> Self {
        let found = Self::PHRASES.iter().find(|(words, _)| phrase.contains(words));
        found.map_or(Self::Other, |&(_, colours)| colours)
    }
}

fn symbols(phrase: &str) -> Vec<ManaType> {
    let letters = phrase.split('{').skip(1).filter_map(|symbol| symbol.chars().next());
    letters.filter_map(ManaType::from_letter).collect()
}
