//! Which face of a spell is cast, and when.

use serde::{Deserialize, Serialize};

use crate::{
    magic::{
        cards::{Card, Face},
        deck::Deck,
        rules::{ManaRequirement, Settings, Turn, X, Zone},
    },
    sorting::sort_by_key,
};

/// One spell of a deck, as it is to be cast.
pub(crate) struct Casting {
    pub name: String,
    pub zone: Zone,
    /// The face with the lowest mana value.
    pub face: Face,
    pub other_faces: Vec<Face>,
    pub x: X,
    pub mana_value: u32,
    pub turn: Turn,
}

/// A known card that cannot be rated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unrated {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// Why, as a phrase.
    pub reason: String,
}

impl Casting {
    /// One for each spell of the deck that can be rated.
    pub(crate) fn all(deck: &Deck, settings: &Settings) -> impl Iterator<Item = Self> {
        Zone::of_spells(deck).filter_map(|(card, zone)| Self::of(card, zone, settings).ok())
    }

    pub(crate) fn of(card: &Card, zone: Zone, settings: &Settings) -> Result<Self, Unrated> {
        let (name, copies) = (card.name.clone(), zone.copies());
        let changes = settings.spells.get(&name).copied().unwrap_or_default();
        let x = changes.x.unwrap_or(settings.x);
        let mut faces: Vec<_> = card.castable_faces().collect();
        sort_by_key(&mut faces, |face| face.cost.mana_value(x.get()));
        if faces.is_empty() {
            return Err(Unrated { name, copies, reason: "no mana cost".to_owned() });
        }

        let face = faces.remove(0);
        let mana_value = face.cost.mana_value(x.get());
        let Ok(on_curve) = Turn::try_from(mana_value.max(1)) else {
            let reason = format!("mana value {mana_value} is past the limit of {}", Turn::MAX);
            return Err(Unrated { name, copies, reason });
        };
        let turn = changes.turn.unwrap_or(on_curve);
        Ok(Self { name, zone, face, other_faces: faces, x, mana_value, turn })
    }

    pub(crate) fn requirement(&self) -> ManaRequirement {
        ManaRequirement::new(&self.face, self.x)
    }

    pub(crate) fn cast(&self) -> Cast {
        (self.requirement(), self.turn, self.zone)
    }
}

/// A cost to pay on a turn, for a spell in a zone.
pub(crate) type Cast = (ManaRequirement, Turn, Zone);
