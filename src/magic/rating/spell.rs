//! The figures for one spell.

use serde::{Deserialize, Serialize};

use super::Working;
use crate::magic::{
    Face, Odds, Settings, Turn, X,
    cards::Card,
    mana::{Engine, ManaBase, Price, Zone},
};

/// A rated spell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spell {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// Whether it is a commander, and so always in hand.
    pub commander: bool,
    /// The cheapest face, which the figures are for.
    pub face: Face,
    /// Its other castable faces.
    pub other_faces: Vec<Face>,
    /// What X stands for here.
    pub x: X,
    /// The cheapest face's, with X.
    pub mana_value: u32,
    /// The turn that the odds are for.
    pub turn: Turn,
    /// Its share of CER, in points. 0 for a commander.
    pub cer_term: f64,
    /// How `cer_term` comes about. A commander has none.
    pub working: Option<Working>,
    /// The chances of casting it on `turn`.
    pub odds: Odds,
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

impl Spell {
    /// Its name without any face that cannot be cast.
    pub fn title(&self) -> &str {
        if self.other_faces.is_empty() { &self.face.name } else { &self.name }
    }

    /// Whether its turn is the one that its mana value gives.
    pub fn is_on_curve(&self) -> bool {
        u32::from(self.turn.get()) == self.mana_value.max(1)
    }

    pub(super) fn rate(
        card: &Card,
        zone: Zone,
        settings: &Settings,
        base: &ManaBase,
        engine: &mut Engine,
    ) -> Result<Self, Unrated> {
        let name = card.name.clone();
        let copies = match zone {
            Zone::Library { copies } => copies,
            Zone::Command => 1,
        };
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
        let commander = zone == Zone::Command;
        let working = (!commander).then(|| Working::new(&face, x, copies, base));
        Ok(Self {
            odds: engine.odds(&Price::new(&face, x), turn, zone),
            cer_term: working.as_ref().map_or(0.0, Working::term),
            other_faces: faces,
            name,
            copies,
            commander,
            face,
            x,
            mana_value,
            turn,
            working,
        })
    }
}
