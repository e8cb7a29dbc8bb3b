//! The figures for one spell.

use serde::{Deserialize, Serialize};

use super::Working;
use crate::magic::{
    cards::Face,
    exact::Odds,
    rules::{Casting, ManaBase, Turn, X, Zone},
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
    /// The mana value of the cheapest face, including X.
    pub mana_value: u32,
    /// The turn that the odds are for.
    pub turn: Turn,
    /// Its share of CER, in points. 0 for a commander.
    pub cer_term: f64,
    /// The numbers behind `cer_term`. `None` for a commander.
    pub working: Option<Working>,
    /// The chances of casting it on `turn`.
    pub odds: Odds,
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

    pub(super) fn new(casting: Casting, base: &ManaBase, odds: Odds) -> Self {
        let Casting { name, zone, face, other_faces, x, mana_value, turn } = casting;
        let (copies, commander) = (zone.copies(), zone == Zone::Command);
        let working = (!commander).then(|| Working::new(&face, x, copies, base));
        let cer_term = working.as_ref().map_or(0.0, Working::term);
        Self {
            name,
            copies,
            commander,
            face,
            other_faces,
            x,
            mana_value,
            turn,
            cer_term,
            working,
            odds,
        }
    }
}
