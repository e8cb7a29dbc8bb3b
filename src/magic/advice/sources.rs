//! Sources of each colour: had against needed.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::karsten::Test;
use crate::magic::{
    Deck, Face, Refusal, Settings,
    cards::{Cost, Symbol, letters},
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

/// What one cost needs in a deck of a given size, whatever its cards are.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SourceCount {
    /// The fewest that pass Frank Karsten's test.
    pub sources: u32,
    /// The chance of having the colour on curve with so many, given enough lands.
    pub chance: f64,
    /// The chance that the test asks for.
    pub target: f64,
}

/// Why a cost has no count of sources.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCount {
    /// As typed.
    #[error("“{0:.40}” is not a cost of one colour with a mana value up to 30, such as 1CC or 2RR")]
    Cost(String),
    /// Too small, too large, or with more lands than cards.
    #[error("a deck has 7 to 2,000 cards, and no more lands than cards")]
    Deck,
    /// Even if every land is a source.
    #[error("this deck never has enough lands for that cost")]
    TooFewLands,
}

/// For a cost such as `1CC`. A deck of 98 or 99 cards is a multiplayer Commander deck, unless `duel`.
pub fn sources_for(
    cost: &str,
    deck_size: u32,
    deck_lands: u32,
    duel: bool,
) -> Result<SourceCount, NoCount> {
    let bad_cost = || NoCount::Cost(cost.to_owned());
    let cost = Cost::typed(cost).map_err(|_| bad_cost())?;
    let pips = cost.symbols().filter(|symbol| matches!(symbol, Symbol::Typed(_))).count() as u32;
    let is_plain = cost.symbols().all(|it| matches!(it, Symbol::Typed(_) | Symbol::Generic(_)));
    let turn = cost.mana_value(0);
    if !is_plain || cost.types().len() != 1 || turn > 30 {
        return Err(bad_cost());
    } else if !(7..=2000).contains(&deck_size) || deck_lands > deck_size {
        return Err(NoCount::Deck);
    }
    let multiplayer = matches!(deck_size, 98 | 99) && !duel;
    let test = Test { deck_size, deck_lands, multiplayer, pips, lands: turn, turn };
    let count = |sources| {
        Some(SourceCount { sources, chance: test.chance(sources)?, target: test.target() })
    };
    test.fewest_sources().and_then(count).ok_or(NoCount::TooFewLands)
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
