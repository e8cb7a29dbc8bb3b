//! Playing cards.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♣
    Clubs,
    /// ♠
    Spades,
}

/// Ace to king, or joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// A card, written as its rank and its suit's initial: `10D`, `QS`, or `Joker`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card {
    /// `None` only for a joker.
    suit: Option<Suit>,
    rank: Rank,
}

/// Text that names no card, rank or suit.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{text}” is not {wanted}")]
pub struct BadCard {
    text: String,
    wanted: &'static str,
}

const RANKS: [&str; 14] =
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "Joker"];

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Diamonds, Self::Hearts, Self::Clubs, Self::Spades];

    /// The suit's name, such as "Diamonds".
    pub fn name(self) -> &'static str {
        ["Diamonds", "Hearts", "Clubs", "Spades"][self as usize]
    }
}

impl Rank {
    const JOKER: Self = Self(13);

    /// Every rank, from ace to king and then joker.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..RANKS.len() as u8).map(Self)
    }

    /// Its index in [`Rank::all`].
    pub fn place(self) -> usize {
        self.0.into()
    }

    /// Such as `A`, `10` or `Joker`.
    pub fn name(self) -> &'static str {
        RANKS[self.place()]
    }

    pub(super) fn is_face(self) -> bool {
        matches!(self.name(), "J" | "Q" | "K")
    }
}

impl Card {
    const JOKER: Self = Self { suit: None, rank: Rank::JOKER };

    /// Every distinct card, suit by suit and then the joker.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let of =
            |suit| (0..Rank::JOKER.0).map(move |rank| Self { suit: Some(suit), rank: Rank(rank) });
        Suit::ALL.into_iter().flat_map(of).chain([Self::JOKER])
    }

    /// The card's suit, or `None` for a joker.
    pub fn suit(self) -> Option<Suit> {
        self.suit
    }

    /// Its rank.
    pub fn rank(self) -> Rank {
        self.rank
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank.name(), self.suit.map_or("", |suit| &suit.name()[..1]))
    }
}

fn named<T>(
    text: &str,
    all: impl IntoIterator<Item = T>,
    name: fn(&T) -> String,
    wanted: &'static str,
) -> Result<T, BadCard> {
    let found = all.into_iter().find(|one| name(one).eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| BadCard { text: text.to_owned(), wanted })
}

impl FromStr for Suit {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Self, BadCard> {
        named(text, Self::ALL, |suit| suit.name().to_owned(), "diamonds, hearts, clubs or spades")
    }
}

impl FromStr for Rank {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Self, BadCard> {
        named(
            text,
            Self::all(),
            |rank| rank.name().to_owned(),
            "a rank: A, 2 to 10, J, Q, K or Joker",
        )
    }
}

impl FromStr for Card {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Self, BadCard> {
        named(text, Self::all(), Self::to_string, "a card, such as AS, 10D, QH or Joker")
    }
}

impl TryFrom<String> for Card {
    type Error = BadCard;

    fn try_from(text: String) -> Result<Self, BadCard> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}
