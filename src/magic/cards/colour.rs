//! The types of mana.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};

/// A type of mana that a cost can ask for.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u8")]
pub enum ManaType {
    /// `{W}`
    White,
    /// `{U}`
    Blue,
    /// `{B}`
    Black,
    /// `{R}`
    Red,
    /// `{G}`
    Green,
    /// `{C}`
    Colourless,
    /// `{S}`: any mana from a snow source.
    Snow,
}

/// A set of mana types. It often stands for one mana that may be any of them.
pub(crate) type Mana = EnumSet<ManaType>;

pub(crate) const COLOURS: Mana =
    enum_set!(ManaType::White | ManaType::Blue | ManaType::Black | ManaType::Red | ManaType::Green);

impl ManaType {
    /// The letter in its mana symbol.
    pub fn letter(self) -> char {
        ['W', 'U', 'B', 'R', 'G', 'C', 'S'][self as usize]
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["white", "blue", "black", "red", "green", "colourless", "snow"][self as usize]
    }

    /// Parses a lower-case name, in British or American spelling.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.replace("color", "colour");
        Mana::all().iter().find(|kind| kind.name() == name)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Mana::all().iter().find(|kind| kind.letter() == letter)
    }
}

/// The letters of these types, in the order WUBRGCS.
pub(crate) fn letters(mana: Mana) -> String {
    mana.iter().map(ManaType::letter).collect()
}

pub(crate) fn parse_letters(letters: &str) -> Option<Mana> {
    letters.chars().map(ManaType::from_letter).collect()
}
