//! A deck's figures: CER, the on-curve odds, and the shape of its mana.

mod by_turn;
mod cer;
mod compare;
pub(crate) mod draws;
mod export;
pub(crate) mod holt;
mod peers;
mod playtest_gap;
mod ramp;
mod reading;
mod shape;
mod source;
mod spell;
mod standing;
mod timeline;
mod weak;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    by_turn::TurnGroup, compare::SpellPair, peers::Ranks, reading::CardReading,
    standing::Percentile, timeline::PlayTimeline,
};
pub use self::{
    cer::{Choose, Working},
    ramp::RampCard,
    shape::ColourShare,
    source::ManaSource,
    spell::Spell,
    standing::Standing,
};
use super::{
    exact::EngineMemory,
    rules::{Casting, Format, OPENING_HAND, Planner, PrintedSpell, Unrated, format_notes, set_up},
};
use crate::magic::{deck::Deck, exact::Misses, refusal::Refusal, rules::Settings};

/// A sideboard with more different cards than this is a collection, and is not rated.
const MAX_SIDEBOARD: usize = 100;

/// Everything computed for one deck under one set of settings. Chances are fractions of 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The cards in the library, so without commanders.
    pub deck_size: u32,
    /// The lands in the library, counting spells with a modal land back.
    pub lands: u32,
    /// The cards in the sideboard.
    pub sideboard: u32,
    /// The cards in the library that the card data lacks.
    pub unknown: u32,
    /// The commanders' names.
    pub commanders: Vec<String>,
    /// Holt's Curve Efficiency Rating, in points: the sum of the terms of the library's spells, by
    /// their printed costs and whether or not they are cast.
    pub cer: f64,
    /// The mean of `cast_when_drawn` over all copies of the rated spells, if there are any.
    pub on_curve: Option<f64>,
    /// The chance of each cause of a miss, averaged in the same way as `on_curve`.
    pub misses: Option<Misses>,
    /// The rated spells: commanders, then the rest in the order of the list. As played, the
    /// spell-lands follow.
    pub spells: Vec<Spell>,
    /// Known cards that are neither lands nor rated.
    pub unrated: Vec<Unrated>,
    /// The lands, and how each was read.
    pub mana_sources: Vec<ManaSource>,
    /// The spells known to make mana or find lands. No figure here counts that mana.
    pub ramp: Vec<RampCard>,
    /// The copies of rated spells at each mana value, from 0 to the highest.
    pub curve: Vec<u32>,
    /// The mean mana value of those copies.
    pub mean_mana_value: Option<f64>,
    /// The chance of each number of lands, from 0 to 7, in the first seven cards.
    pub opening_lands: Vec<f64>,
    /// The mean number of lands in the first seven cards.
    pub mean_opening_lands: f64,
    /// Each type of mana that the spells need or the lands make.
    pub colours: Vec<ColourShare>,
    #[serde(default)]
    pub(crate) as_played: bool,
    /// What cards do in games as played, before any correction. Empty for printed costs.
    #[serde(default)]
    pub(crate) behaviours: Vec<CardReading>,
    /// The library's spells by their printed costs, each with its term of CER.
    #[serde(default)]
    pub(crate) printed: Vec<(PrintedSpell, f64)>,
    /// The sideboard's spells, each as if its copies had replaced other spells.
    #[serde(default)]
    pub(crate) sideboard_spells: Vec<Spell>,
    #[serde(default)]
    pub(crate) sideboard_unrated: Vec<Unrated>,
    #[serde(default)]
    pub(crate) format: Format,
    /// A sentence for each way in which the list breaks the format's rules.
    #[serde(default)]
    pub(crate) format_notes: Vec<String>,
    #[serde(default)]
    pub(crate) size_warning: Option<String>,
}

impl Analysis {
    /// Rates a deck. Its library must have at least seven cards, of which at least one is known.
    pub fn of(deck: &Deck, settings: &Settings) -> Result<Self, Refusal> {
        Self::with_progress(deck, settings, |_, _| {})
    }

    /// As [`Analysis::of`], calling `progress(done, total)` as it goes.
    pub(crate) fn with_progress(
        deck: &Deck,
        settings: &Settings,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Self, Refusal> {
        Self::resuming(deck, settings, &mut EngineMemory::default(), &mut progress)
    }

    /// The same figures, sooner if `memory` comes from a deck with the same lands.
    pub(crate) fn resuming(
        deck: &Deck,
        settings: &Settings,
        memory: &mut EngineMemory,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Self, Refusal> {
        let (base, rules) = set_up(deck, settings)?;
        let planner = Planner::new(deck, &base, settings);
        let ((mut spells, unrated), (sideboard_spells, sideboard_unrated)) =
            memory.with_engine(&base, rules, &mut |engine| {
                let (castings, unrated) = rated_and_not(&mut planner.main_deck());
                let spells = Spell::rate_all(castings, settings.as_played, engine, progress);
                let mut sideboard =
                    planner.sideboard().filter(|_| deck.sideboard_cards.len() <= MAX_SIDEBOARD);
                let (castings, others) = rated_and_not(&mut sideboard);
                let rated = Spell::rate_all(castings, settings.as_played, engine, &mut |_, _| {});
                ((spells, unrated), (rated, others))
            });

        let mut printed = Vec::new();
        for copies in deck.library_spells() {
            let Ok(spell) = PrintedSpell::of(copies.card, copies.count, settings) else { continue };
            let working = Working::new(&spell, &base);
            let term = working.term();
            if let Some(rated) = spells.iter_mut().find(|it| it.name == spell.name && !it.commander)
            {
                (rated.cer_term, rated.working) = (term, Some(working));
            }
            printed.push((spell, term));
        }

        let commanders = deck.commanders.len() as u32;
        let size_warning =
            Format::size_warning(base.deck_size, commanders).filter(|_| settings.format.is_none());
        let size_note =
            rules.format.size_note(base.deck_size + commanders).filter(|_| size_warning.is_none());
        let copies: u32 = spells.iter().map(|spell| spell.copies).sum();
        let mean = |figure: fn(&Spell) -> f64| {
            let weighted = spells.iter().map(|spell| f64::from(spell.copies) * figure(spell));
            weighted.sum::<f64>() / f64::from(copies)
        };
        Ok(Self {
            deck_size: base.deck_size,
            lands: base.land_count(),
            sideboard: deck.sideboard,
            unknown: deck.unknown_cards,
            commanders: deck.commanders.iter().map(|commander| commander.name.clone()).collect(),
            // An empty `sum` of floats is -0.0, which prints with its sign.
            cer: printed.iter().fold(0.0, |sum, (_, term)| sum + term),
            on_curve: (copies > 0).then(|| mean(|spell| spell.odds.cast_when_drawn)),
            misses: (copies > 0).then(|| Misses {
                too_few_lands: mean(|spell| spell.odds.misses.too_few_lands),
                wrong_colours: mean(|spell| spell.odds.misses.wrong_colours),
                tapped_land: mean(|spell| spell.odds.misses.tapped_land),
            }),
            curve: shape::curve(&spells),
            mean_mana_value: (copies > 0).then(|| mean(|spell| spell.mana_value.into())),
            mean_opening_lands: f64::from(OPENING_HAND * base.land_count())
                / f64::from(base.deck_size),
            mana_sources: base
                .lands
                .iter()
                .map(|it| ManaSource::of(it, settings.as_played))
                .collect(),
            ramp: RampCard::all(deck),
            behaviours: match settings.as_played {
                true => CardReading::of_behaviours(deck, &unrated),
                false => Vec::new(),
            },
            opening_lands: shape::opening_lands(&base),
            colours: shape::colours(&spells, &base),
            spells,
            unrated,
            as_played: settings.as_played,
            printed,
            sideboard_spells,
            sideboard_unrated,
            format: rules.format,
            format_notes: size_note.into_iter().chain(format_notes(deck, rules.format)).collect(),
            size_warning,
        })
    }

    /// How many of the lands are read with an assumption.
    pub fn assumed_lands(&self) -> u32 {
        let assumed = self.mana_sources.iter().filter(|land| land.assumption.is_some());
        assumed.map(|land| land.copies).sum()
    }

    /// Whether so many cards are unknown that the deck should not be judged by the rest.
    pub(crate) fn is_partial(&self) -> bool {
        super::deck::is_partial(self.unknown, self.deck_size)
    }

    /// The label for a figure of this deck: "partial", "exact" or "estimate". `is_counted` says
    /// whether the figure was counted exactly rather than sampled.
    pub(crate) fn certainty(&self, is_counted: bool) -> &'static str {
        match (self.is_partial(), is_counted) {
            (true, _) => "partial",
            (false, true) => "exact",
            (false, false) => "estimate",
        }
    }

    /// The words that follow an estimate's mark, if any figure is one.
    pub(crate) fn estimate_legend(&self) -> Option<String> {
        let spells = self.spells.iter().chain(&self.sideboard_spells);
        let odds =
            spells.flat_map(|it| it.detail.others.iter().map(|other| other.2).chain([it.odds]));
        let margins: Vec<_> = odds.filter(|odds| !odds.exact).map(|odds| odds.margin).collect();
        let points = (1000.0 * margins.iter().copied().reduce(f64::max)?).ceil() / 10.0;
        let unit = if points > 1.0 { "points" } else { "point" };
        let sampled = format!("within {points} {unit} with 95% confidence");
        let assumed = "which rests on a usual cost or on an assumption";
        Some(match (points > 0.0, margins.contains(&0.0)) {
            (true, true) => format!("marks an estimate, {assumed}, or was sampled to {sampled}."),
            (true, false) => format!("marks an estimate, {sampled}."),
            (false, _) => format!("marks an estimate, {assumed}."),
        })
    }

    /// A card's term of CER, whether or not the deck casts it.
    pub(crate) fn cer_term(&self, name: &str) -> Option<f64> {
        self.printed.iter().find(|(spell, _)| spell.name == name).map(|&(_, term)| term)
    }

    /// Whether every figure is exact, with none estimated.
    pub fn is_exact(&self) -> bool {
        self.spells.iter().all(|spell| spell.odds.exact)
    }
}

fn rated_and_not(
    spells: &mut dyn Iterator<Item = Result<Casting, Unrated>>,
) -> (Vec<Casting>, Vec<Unrated>) {
    let (mut rated, mut unrated) = (Vec::new(), Vec::new());
    for spell in spells {
        match spell {
            Ok(casting) => rated.push(casting),
            Err(card) => unrated.push(card),
        }
    }
    (rated, unrated)
}
