//! A deck's spells, as printed and as they are to be played.

use serde::{Deserialize, Serialize};

use super::{Cast, Play, PlayName, Settings, Turn, X, Zone};
use crate::{
    magic::cards::{Card, Face},
    sorting::sort_by_key,
};

/// One spell of a deck, as it is to be played.
pub(crate) struct Casting {
    pub name: String,
    pub zone: Zone,
    /// The main play, which the deck's figures and all advice use.
    pub play: Play,
    /// The turn that the main play would have, had the player not chosen one.
    pub usual_turn: Turn,
    pub other_plays: Vec<Play>,
    /// The castable faces that the main play does not use.
    pub other_faces: Vec<Face>,
}

/// A spell's printed costs, which are all that Holt's figures see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PrintedSpell {
    pub name: String,
    pub copies: u32,
    /// The castable faces, cheapest first. Never empty.
    pub faces: Vec<Face>,
    pub x: X,
}

/// A known card that is not rated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unrated {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// Why, as a phrase.
    pub reason: String,
    /// The plays that a player could choose for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) plays: Vec<PlayName>,
}

impl Casting {
    pub(crate) fn cast(&self) -> Cast {
        self.play.cast(self.zone)
    }
}

impl PrintedSpell {
    /// The error is the reason that the card has no turn on curve.
    pub(crate) fn of(card: &Card, copies: u32, settings: &Settings) -> Result<Self, String> {
        let x = settings.spells.get(&card.name).and_then(|own| own.x).unwrap_or(settings.x);
        let mut faces: Vec<_> = card.castable_faces().collect();
        sort_by_key(&mut faces, |face| face.cost.mana_value(x.get()));
        match faces.first().map(|face| face.cost.mana_value(x.get())) {
            None => Err("no mana cost".to_owned()),
            Some(value) if value > Turn::MAX.get().into() => Err(past_the_limit(value)),
            Some(_) => Ok(Self { name: card.name.clone(), copies, faces, x }),
        }
    }

    /// Its name without any face that cannot be cast.
    pub(crate) fn title(&self) -> &str {
        if let [only] = &self.faces[..] { &only.name } else { &self.name }
    }
}

pub(super) fn past_the_limit(mana_value: u32) -> String {
    format!("mana value {mana_value} is past the limit of {}", Turn::MAX)
}
