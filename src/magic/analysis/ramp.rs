//! A deck's ramp: the spells that make mana or find lands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::magic::{cards::Ramp, deck::Deck};

/// A spell that makes mana or finds lands. Only a playtest counts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RampCard {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// What the card is taken to do.
    pub ramp: Ramp,
}

impl RampCard {
    pub(super) fn all(deck: &Deck) -> Vec<Self> {
        let cards = deck.spells_with_ramp().filter_map(|(name, copies, ramp)| {
            Some(Self { name: name.to_owned(), copies, ramp: ramp?.clone() })
        });
        cards.collect()
    }

    /// The deck's ramp as the card data has it, then any other spells that the corrections name.
    pub fn corrected(deck: &Analysis, corrections: &BTreeMap<String, Ramp>) -> Vec<Self> {
        let mut cards = deck.ramp.clone();
        for spell in deck.spells.iter().filter(|spell| !spell.detail.is_spell_land) {
            let Some(ramp) = corrections.get(&spell.name).cloned() else { continue };
            match cards.iter_mut().find(|card| card.name == spell.name) {
                Some(card) => card.ramp = ramp,
                None => cards.push(Self { name: spell.name.clone(), copies: spell.copies, ramp }),
            }
        }
        cards
    }
}
