//! The shape of a deck: its curve, its opening lands, and colours needed against colours made.

use serde::{Deserialize, Serialize};

use super::Spell;
use crate::{
    magic::{
        cards::{COLOURS, Mana, ManaType, SpellKinds},
        rules::{ManaBase, OPENING_HAND},
    },
    odds::Hypergeometric,
};

/// Demand and supply for one type of mana.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ColourShare {
    /// The type of mana.
    pub colour: ManaType,
    /// The symbols of this type in all copies of the rated spells. A hybrid symbol counts as half
    /// for each of its types.
    pub symbols: f64,
    /// How many lands can make this type of mana.
    pub sources: u32,
}

pub(crate) fn curve(spells: &[Spell]) -> Vec<u32> {
    let mut copies = Vec::new();
    for spell in spells {
        let index = spell.mana_value as usize;
        copies.resize(copies.len().max(index + 1), 0);
        copies[index] += spell.copies;
    }
    copies
}

pub(crate) fn opening_lands(base: &ManaBase) -> Vec<f64> {
    let hand =
        Hypergeometric { pile: base.deck_size, hits: base.land_count(), draws: OPENING_HAND };
    (0..=OPENING_HAND).map(|lands| hand.exactly(lands)).collect()
}

pub(crate) fn colours(spells: &[Spell], base: &ManaBase) -> Vec<ColourShare> {
    let share = |colour: ManaType| {
        let mut symbols = 0.0;
        for spell in spells {
            let types = spell.face.cost.symbols().map(|symbol| symbol.types());
            for types in types.filter(|types| types.contains(colour)) {
                symbols += f64::from(spell.copies) / types.len() as f64;
            }
        }
        ColourShare { colour, symbols, sources: base.sources(colour.into(), SpellKinds::all()) }
    };
    let matters = |share: &ColourShare| {
        share.symbols > 0.0 || share.sources > 0 && COLOURS.contains(share.colour)
    };
    Mana::all().iter().map(share).filter(matters).collect()
}
