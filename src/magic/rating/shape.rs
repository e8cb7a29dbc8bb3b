//! The shape of a deck: its curve, its opening lands, and colours needed against colours made.

use serde::{Deserialize, Serialize};

use super::Spell;
use crate::{
    magic::{
        ManaType,
        cards::{COLOURS, Mana, Purposes},
        mana::{ManaBase, OPENING_HAND},
    },
    odds::Hypergeometric,
};

/// Demand and supply for one type of mana.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ColourShare {
    /// The type of mana.
    pub colour: ManaType,
    /// Its symbols over all copies of the rated spells. A hybrid gives half to each side.
    pub symbols: f64,
    /// The lands that can make it.
    pub sources: u32,
}

pub fn curve(spells: &[Spell]) -> Vec<u32> {
    let mut copies = Vec::new();
    for spell in spells {
        let place = spell.mana_value as usize;
        copies.resize(copies.len().max(place + 1), 0);
        copies[place] += spell.copies;
    }
    copies
}

pub fn opening_lands(base: &ManaBase) -> Vec<f64> {
    let hand =
        Hypergeometric { pile: base.deck_size, hits: base.land_count(), draws: OPENING_HAND };
    (0..=OPENING_HAND).map(|lands| hand.exactly(lands)).collect()
}

pub fn colours(spells: &[Spell], base: &ManaBase) -> Vec<ColourShare> {
    let share = |colour: ManaType| {
        let mut symbols = 0.0;
        for spell in spells {
            let types = spell.face.cost.symbols().map(|symbol| symbol.types());
            for types in types.filter(|types| types.contains(colour)) {
                symbols += f64::from(spell.copies) / types.len() as f64;
            }
        }
        ColourShare { colour, symbols, sources: base.sources(colour.into(), Purposes::all()) }
    };
    let matters = |share: &ColourShare| {
        share.symbols > 0.0 || share.sources > 0 && COLOURS.contains(share.colour)
    };
    Mana::all().iter().map(share).filter(matters).collect()
}
