//! An opening hand that the player names, checked against the library.

use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{GameRules, Library, OPENING_HAND};
use crate::{
    magic::{cards::front_of, decklist::quoted},
    sorting::sort_by_key,
    words::{counted, listed},
};

/// The name in a hand of any card that is not in the card data.
pub(crate) const UNKNOWN_CARD: &str = "Unknown card";

/// Seven cards that the library could deal, before any go to the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hand {
    names: Vec<String>,
    mulligans: u32,
    size: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum BadHand {
    #[error(
        "The hand has {}. Give all seven that you drew, before any go to the bottom.",
        counted(*.0, "card")
    )]
    Size(u32),
    #[error("The main deck has no card called {}.", quoted(.0))]
    NotInDeck(String),
    #[error("The hand has {held} copies of {name}, and the deck has only {copies}.")]
    TooManyCopies { name: String, held: u32, copies: u32 },
    #[error("{} fits {}. Type more of the name.", quoted(.typed), listed(.names).unwrap_or_default())]
    Ambiguous { typed: String, names: Vec<String> },
    #[error("More than {0} mulligans leave no card to keep.")]
    Mulligans(u32),
}

impl Hand {
    /// `names` are full names, in any order.
    pub(crate) fn new(
        names: &[String],
        mulligans: u32,
        library: &Library,
        rules: GameRules,
    ) -> Result<Self, BadHand> {
        library.could_deal(names)?;
        if names.len() != OPENING_HAND as usize {
            return Err(BadHand::Size(names.len() as u32));
        }
        if mulligans > rules.most_mulligans() {
            return Err(BadHand::Mulligans(rules.most_mulligans()));
        }
        let mut names = names.to_vec();
        sort_by_key(&mut names, String::clone);
        Ok(Self { names, mulligans, size: rules.hand_size(mulligans) })
    }

    /// Checks it again, since the deck may have changed while it was on its way to a worker.
    pub(crate) fn checked(&self, library: &Library, rules: GameRules) -> Result<Self, BadHand> {
        Self::new(&self.names, self.mulligans, library, rules)
    }

    /// In the order of the alphabet.
    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// The mulligans taken before it, counting a free one.
    pub(crate) fn mulligans(&self) -> u32 {
        self.mulligans
    }

    /// How many of the cards stay in hand if it is kept.
    pub(crate) fn size(&self) -> u32 {
        self.size
    }
}

impl Library {
    pub(crate) fn copies_of(&self, name: &str) -> u32 {
        match self.card(name) {
            Some(card) => card.copies,
            None if name == UNKNOWN_CARD => self.unknown,
            None => 0,
        }
    }

    /// Checks the cards of a hand, or of a part of one.
    pub(crate) fn could_deal(&self, names: &[String]) -> Result<(), BadHand> {
        names.iter().try_for_each(|name| {
            let held = names.iter().filter(|other| *other == name).count() as u32;
            match self.copies_of(name) {
                0 => Err(BadHand::NotInDeck(name.clone())),
                copies if copies < held => {
                    Err(BadHand::TooManyCopies { name: front_of(name).to_owned(), held, copies })
                }
                _ => Ok(()),
            }
        })
    }

    /// The full name of every copy, with the top card last.
    pub(crate) fn shuffled(&self, seed: u64) -> Vec<&str> {
        let mut names = Vec::new();
        for card in &self.cards {
            names.resize(names.len() + card.copies as usize, card.name.as_str());
        }
        names.resize(self.size() as usize, UNKNOWN_CARD);
        names.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        names
    }

    /// Sorts as players hold their cards: lands first, and then spells by their mana.
    pub(crate) fn sort_hand(&self, names: &mut [impl AsRef<str>]) {
        sort_by_key(names, |name| {
            let card = self.card(name.as_ref());
            let mana = card.and_then(|card| Some(card.cost.as_ref()?.1));
            let is_land = card.is_some_and(|card| card.makes.is_some());
            (!is_land, mana.unwrap_or(u32::MAX), name.as_ref().to_owned())
        });
    }

    pub(crate) fn deal(&self, seed: u64) -> Vec<String> {
        let seven = self.shuffled(seed).into_iter().rev().take(OPENING_HAND as usize);
        let mut names: Vec<_> = seven.map(str::to_owned).collect();
        self.sort_hand(&mut names);
        names
    }
}
