//! How many sources of each colour a deck has, and how many it needs.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{helpers::part_sources, karsten::SourceTest};
use crate::magic::{
    cards::{Cost, Face, Mana, Symbol, letters},
    deck::Deck,
    refusal::Refusal,
    rules::{Casting, Format, ManaBase, Need, Planner, Settings, Zone, set_up},
};

/// The sources of one colour, measured against the spell that demands most of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceNeed {
    /// The colour's letter, or for a hybrid symbol the letters of both its colours.
    pub colours: String,
    /// How many lands can make the colour for `spell`.
    pub had: u32,
    /// As played: what rocks, mana creatures and land searches add to `had`.
    #[serde(default)]
    pub(crate) from_ramp: f64,
    /// The fewest sources that pass Frank Karsten's test at this deck's size and land count.
    pub needed: u32,
    /// The spell that is furthest short of sources, or has the fewest to spare.
    pub spell: Face,
    /// The chance of having enough sources on the spell's turn, given enough lands.
    pub chance: f64,
    /// The chance that the test asks for.
    pub target: f64,
    /// Whether `spell` is in the sideboard.
    #[serde(default)]
    pub sideboard: bool,
    /// The play in words, if it asks for lands of the colour's type rather than for their mana.
    #[serde(default)]
    pub(crate) free_play: Option<String>,
}

impl SourceNeed {
    /// How many more sources the deck needs, or if negative how many it has to spare.
    pub fn short(&self) -> i64 {
        i64::from(self.needed) - i64::from(self.whole_sources())
    }

    pub(crate) fn whole_sources(&self) -> u32 {
        self.had + self.from_ramp as u32
    }
}

/// What one cost needs in a deck of a given size, whatever its cards are.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SourceCount {
    /// The fewest sources that pass Frank Karsten's test.
    pub sources: u32,
    /// The chance of having the colour on curve with that many sources, given enough lands.
    pub chance: f64,
    /// The chance that the test asks for.
    pub target: f64,
}

/// Why a cost has no count of sources.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCount {
    /// The cost is not one that the test covers. Holds the cost as typed.
    #[error("“{0:.40}” is not a cost of one colour with a mana value up to 30, such as 1CC or 2RR")]
    Cost(String),
    /// The deck is too small or too large, or has more lands than cards.
    #[error("a deck has 7 to 2,000 cards, and no more lands than cards")]
    Deck,
    /// The deck never has enough lands for the cost, even if every land is a source.
    #[error("this deck never has enough lands for that cost")]
    TooFewLands,
}

/// The sources needed for a cost such as `1CC`. A deck of 98 or 99 cards is taken to be a Commander
/// deck, which is multiplayer unless `duel` is set.
pub fn sources_for(
    cost: &str,
    deck_size: u32,
    deck_lands: u32,
    duel: bool,
) -> Result<SourceCount, NoCount> {
    let bad_cost = || NoCount::Cost(cost.to_owned());
    let cost = Cost::parse_lenient(cost).map_err(|_| bad_cost())?;
    let pips = cost.symbols().filter(|symbol| matches!(symbol, Symbol::Typed(_))).count() as u32;
    let is_plain = cost.symbols().all(|it| matches!(it, Symbol::Typed(_) | Symbol::Generic(_)));
    let turn = cost.mana_value(0);
    if !is_plain || cost.types().len() != 1 || turn > 30 {
        return Err(bad_cost());
    } else if !(7..=2000).contains(&deck_size) || deck_lands > deck_size {
        return Err(NoCount::Deck);
    }
    let format = Format::new(matches!(deck_size, 98 | 99), duel);
    let test = SourceTest { deck_size, deck_lands, format, pips, lands: turn, turn };
    let count = |sources| {
        Some(SourceCount { sources, chance: test.chance(sources)?, target: test.target() })
    };
    test.fewest_sources().and_then(count).ok_or(NoCount::TooFewLands)
}

/// A row for each symbol in the spells' costs that life or generic mana cannot pay.
///
/// As played, a second row follows for each symbol of which the sideboard needs more sources.
pub fn sources(deck: &Deck, settings: &Settings) -> Result<Vec<SourceNeed>, Refusal> {
    let (base, rules) = set_up(deck, settings)?;
    let planner = Planner::new(deck, &base, settings);
    let rows = |all: Vec<(Mana, SourceNeed)>| Vec::from_iter(all.into_iter().map(|it| it.1));
    let mut needs = rows(most_demanding(&planner.rated(), deck, &base, settings));
    // The rest of a Limited pool, or a Commander list's ideas, are not meant for these lands.
    if settings.as_played && rules.format.has_sideboard() {
        let spells: Vec<_> = planner.sideboard().flatten().collect();
        let mut more = rows(most_demanding(&spells, deck, &base, settings));
        more.retain(|it| {
            needs.iter().all(|main| main.colours != it.colours || main.short() < it.short())
        });
        needs.extend(more.into_iter().map(|need| SourceNeed { sideboard: true, ..need }));
    }
    Ok(needs)
}

/// The lands of each colour that the sideboard's most demanding spell needs.
pub(super) fn sideboard_needs(deck: &Deck, settings: &Settings) -> Vec<(Mana, u32)> {
    let format = Format::of(deck, settings);
    let base = ManaBase::new(deck, format);
    let planner = Planner::new(deck, &base, settings);
    let spells: Vec<_> = planner.sideboard().flatten().filter(|_| format.has_sideboard()).collect();
    let needs = most_demanding(&spells, deck, &base, settings).into_iter();
    needs.map(|(mana, need)| (mana, need.needed.saturating_sub(need.from_ramp as u32))).collect()
}

fn most_demanding(
    spells: &[Casting],
    deck: &Deck,
    base: &ManaBase,
    settings: &Settings,
) -> Vec<(Mana, SourceNeed)> {
    let format = Format::of(deck, settings);
    let mut fewest = FxHashMap::default();
    let mut worst = BTreeMap::<_, SourceNeed>::new();
    for spell @ Casting { play, zone, .. } in spells {
        for (types, pips) in play.requirement().strict_pips() {
            let turn = u32::from(play.turn.get()).max(pips);
            let lands = play.mana_value.clamp(pips, turn);
            let (deck_size, deck_lands) = (base.deck_size, base.land_count());
            let test = SourceTest { deck_size, deck_lands, format, pips, lands, turn };
            let had = match play.need {
                Need::LandsInPlay(_, land_type) => base.lands_of_type(land_type),
                _ => base.sources(types, play.face.spell_kinds()),
            };
            // The copy that is cast is no source for itself.
            let had = had.saturating_sub(matches!(zone, Zone::SpellLand { .. }).into());
            let needed =
                *fewest.entry((pips, lands, turn)).or_insert_with(|| test.fewest_sources());
            let from_ramp = match settings.as_played && !play.requirement().counts_land_types {
                true => part_sources(deck, base, types, spell),
                false => 0.0,
            };
            let chance = test.chance((had + from_ramp as u32).min(deck_lands));
            let Some((needed, chance)) = needed.zip(chance) else { continue };
            let need = SourceNeed {
                colours: letters(types),
                had,
                from_ramp,
                needed,
                spell: play.face.clone(),
                chance,
                target: test.target(),
                sideboard: false,
                free_play: play.requirement().counts_land_types.then(|| play.name.words.clone()),
            };
            let row = worst.entry((types.len(), types)).or_insert_with(|| need.clone());
            if need.short() > row.short() {
                *row = need;
            }
        }
    }
    worst.into_iter().map(|((_, types), need)| (types, need)).collect()
}
