//! A summary of each card in a library, for draw odds and sample hands.

use serde::{Deserialize, Serialize};

use super::{
    casting::Casting, mana_base::ManaBase, planning::Planner, settings::Settings, zone::Zone,
};
use crate::magic::{
    cards::{Cost, Format, Mana, SpellKinds},
    deck::Deck,
};

/// It owns its data, so that a worker can send it to the page, which has no cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Library {
    /// The spells and then the lands, each in the order of the list.
    pub cards: Vec<LibraryCard>,
    /// How many more cards the library has that are not in the card data.
    pub unknown: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LibraryCard {
    /// The full Oracle name.
    pub name: String,
    /// Its name without any face that cannot be cast.
    pub title: String,
    pub copies: u32,
    /// What it makes, if it is a land.
    pub makes: Option<Mana>,
    /// The cost and mana value of its main play, if it is a spell that can be rated.
    pub cost: Option<(Cost, u32)>,
}

impl Library {
    pub(crate) fn of(deck: &Deck, settings: &Settings) -> Self {
        let base = ManaBase::new(deck, Format::of(deck, settings));
        let planner = Planner::new(deck, &base, settings);
        let card = |name: &str, copies| LibraryCard {
            name: name.to_owned(),
            title: name.to_owned(),
            copies,
            makes: None,
            cost: None,
        };
        let spells = deck.library_spells().map(|spell| {
            let mut card = card(&spell.card.name, spell.count);
            let zone = Zone::Library { copies: spell.count };
            if let Ok(Casting { play, other_faces, .. }) = planner.casting(spell.card, zone) {
                if other_faces.is_empty() {
                    card.title = play.face.name;
                }
                card.cost = Some((play.face.cost, play.mana_value));
            }
            card
        });
        let lands = base.lands.iter().map(|land| LibraryCard {
            makes: Some(land.mana(SpellKinds::all())),
            ..card(&land.card.name, land.copies)
        });
        Self { cards: spells.chain(lands).collect(), unknown: deck.unknown_cards }
    }

    pub(crate) fn card(&self, name: &str) -> Option<&LibraryCard> {
        self.cards.iter().find(|card| card.name == name)
    }

    pub(crate) fn size(&self) -> u32 {
        self.unknown + self.cards.iter().map(|card| card.copies).sum::<u32>()
    }
}
