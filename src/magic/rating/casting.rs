//! Which face of a spell is cast, and when.

use super::Unrated;
use crate::magic::{
    Deck, Face, Settings, Turn, X,
    cards::Card,
    mana::{Price, Zone},
};

pub struct Casting {
    pub name: String,
    pub zone: Zone,
    /// The cheapest.
    pub face: Face,
    pub other_faces: Vec<Face>,
    pub x: X,
    pub mana_value: u32,
    pub turn: Turn,
}

impl Casting {
    /// Of every spell that can be rated.
    pub fn all(deck: &Deck, settings: &Settings) -> impl Iterator<Item = Self> {
        deck.spells().filter_map(|(card, zone)| Self::of(card, zone, settings).ok())
    }

    pub fn of(card: &Card, zone: Zone, settings: &Settings) -> Result<Self, Unrated> {
        let (name, copies) = (card.name.clone(), zone.copies());
        let changes = settings.spells.get(&name).copied().unwrap_or_default();
        let x = changes.x.unwrap_or(settings.x);
        let mut faces: Vec<_> = card.castable_faces().collect();
        faces.sort_by_key(|face| face.cost.mana_value(x.get()));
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

    pub fn price(&self) -> Price {
        Price::new(&self.face, self.x)
    }
}
