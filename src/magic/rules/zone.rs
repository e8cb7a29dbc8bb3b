//! Where spells start the game.

use crate::magic::{cards::Card, deck::Deck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Zone {
    Library {
        copies: u32,
    },
    /// In the library, and one of the deck's lands when it is not being cast. `position` counts
    /// the deck's spell-lands in the order of the list.
    SpellLand {
        copies: u32,
        position: u16,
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

    /// The spells that have a land on their back.
    pub(crate) fn of_spell_lands<'a>(deck: &Deck<'a>) -> impl Iterator<Item = (&'a Card, Self)> {
        let cards = deck.library.iter().filter(|copies| copies.card.is_spell_land());
        cards
            .zip(0..)
            .map(|(it, position)| (it.card, Self::SpellLand { copies: it.count, position }))
    }

    pub(crate) fn copies(self) -> u32 {
        match self {
            Self::Library { copies } | Self::SpellLand { copies, .. } => copies,
            Self::Command => 1,
        }
    }
}
