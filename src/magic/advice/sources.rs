//! Sources of each colour: had against needed.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::karsten::Test;
use crate::magic::{
    Deck, Face, Refusal, Settings,
    cards::letters,
    rating::{Casting, set_up},
};

/// One colour, as its most demanding spell sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceNeed {
    /// Its letter, or for a hybrid symbol the two that can pay it.
    pub colours: String,
    /// The lands that can make it for that spell.
    pub had: u32,
    /// The fewest that pass Frank Karsten's test at this deck's size and land count.
    pub needed: u32,
    /// The spell that is furthest short, or has least to spare.
    pub spell: Face,
    /// The chance of having the sources on its turn, given enough lands.
    pub chance: f64,
    /// The chance that the test asks for.
    pub target: f64,
}

impl SourceNeed {
    /// How many more sources it needs, or if negative how many it has to spare.
    pub fn short(&self) -> i64 {
        i64::from(self.needed) - i64::from(self.had)
    }
}

/// A row for each symbol in the spells' costs that life or generic mana cannot pay.
pub fn sources(deck: &Deck, settings: &Settings) -> Result<Vec<SourceNeed>, Refusal> {
    let (base, rules) = set_up(deck, settings)?;
    let mut fewest = FxHashMap::default();
    let mut worst = BTreeMap::<_, SourceNeed>::new();
    for spell in Casting::all(deck, settings) {
        for (types, pips) in spell.price().strict_pips() {
            let turn = u32::from(spell.turn.get()).max(pips);
            let lands = spell.mana_value.min(turn);
            let test = Test {
                deck_size: base.deck_size,
                deck_lands: base.land_count(),
                multiplayer: rules.multiplayer,
                pips,
                lands,
                turn,
            };
            let had = base.sources(types, spell.face.purposes());
            let needed =
                *fewest.entry((pips, lands, turn)).or_insert_with(|| test.fewest_sources());
            let Some((needed, chance)) = needed.zip(test.chance(had)) else { continue };
            let need = SourceNeed {
                colours: letters(types),
                had,
                needed,
                spell: spell.face.clone(),
                chance,
                target: test.target(),
            };
            let row = worst.entry((types.len(), types)).or_insert_with(|| need.clone());
            if need.short() > row.short() {
                *row = need;
            }
        }
    }
    Ok(worst.into_values().collect())
}
