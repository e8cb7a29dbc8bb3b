//! Where spells start the game.

use crate::magic::{cards::Card, deck::Deck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Zone {
    Library {
        copies: u32,
    },
    /// The command zone, from which it can always be cast.
    Command,
}

impl Zone {
    /// The deck's known spells with their zones: commanders first, then in the order of the list.
    pub(crate) fn of_spells<'a>(deck: &Deck<'a>) -> impl Iterator<Item = (&'a Card, Self)> {
        let commanders = deck.known_commanders().map(|card| (card, Self::Command));
        let library =
            deck.library_spells().map(|spell| (spell.card, Self::Library { copies: spell.count }));
        commanders.chain(library)
    }

    pub(crate) fn copies(self) -> u32 {
        match self {
            Self::Library { copies } => copies,
            Self::Command => 1,
        }
    }
}
