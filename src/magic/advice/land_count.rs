//! How many lands to play.

use serde::{Deserialize, Serialize};

use super::{
    Change, NoAdvice,
    workbench::{Rated, Workbench},
};
use crate::magic::{
    Analysis, Deck, Settings, Turn,
    mana::{OverBudget, lands_at_least},
    rating::Casting,
};

/// A flood is this many lands seen by this turn.
pub const FLOOD_LANDS: u32 = 8;
pub const FLOOD_TURN: u32 = 7;
const MOST_STEPS: usize = 4;
/// In the engine's units: a few seconds.
const BUDGET: u64 = 8_000_000_000;
/// The typical error of Karsten's fit, in lands.
const ERROR: f64 = 2.75;

/// An estimate of the right land count, from Frank Karsten's fit to tournament decks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LandRange {
    /// His formula's value, scaled to the deck's size.
    pub fit: f64,
    /// The fewest lands within its typical error.
    pub least: u32,
    /// The most lands within its typical error.
    pub most: u32,
}

impl LandRange {
    /// The most cheap spells that it makes sense to count.
    pub const MOST_CHEAP: u8 = 40;

    /// `cheap` counts the draw and ramp spells that cost at most two. `None` without a spell.
    pub fn of(analysis: &Analysis, cheap: u32) -> Option<Self> {
        let has_commander = !analysis.commanders.is_empty();
        Some(Self::fitted(analysis.deck_size, has_commander, analysis.mean_mana_value?, cheap))
    }

    /// As [`LandRange::of`], for a deck that has not been rated.
    pub fn of_deck(deck: &Deck, settings: &Settings, cheap: u32) -> Option<Self> {
        let (mut copies, mut mana) = (0, 0);
        for spell in Casting::all(deck, settings) {
            copies += spell.zone.copies();
            mana += spell.zone.copies() * spell.mana_value;
        }
        let mean = (copies > 0).then(|| f64::from(mana) / f64::from(copies))?;
        Some(Self::fitted(deck.size(), !deck.commanders.is_empty(), mean, cheap))
    }

    fn fitted(deck_size: u32, has_commander: bool, mean_mana_value: f64, cheap: u32) -> Self {
        let (size, base, slope) = match has_commander && deck_size >= 90 {
            false => (60.0, 19.59, 1.90),
            true => (99.0, 31.42, 3.13),
        };
        let cards = f64::from(deck_size);
        let fit = cards / size * (base + slope * mean_mana_value) - 0.28 * f64::from(cheap);
        let error = ERROR * (cards / 60.0).min(1.0);
        let whole = |lands: f64| lands.clamp(0.0, cards) as u32;
        let (least, most) =
            ((fit - error).ceil().min(fit.round()), (fit + error).floor().max(fit.round()));
        Self { fit: fit.clamp(0.0, cards), least: whole(least), most: whole(most) }
    }
}

/// The deck with a few lands more or fewer, and as many other cards fewer or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LandStep {
    /// How many lands there then are.
    pub lands: u32,
    /// From the list as it is.
    pub changes: Vec<Change>,
    /// For the same spells.
    pub on_curve: f64,
    /// The chance of having kept and drawn eight or more lands by turn seven.
    pub flood: f64,
}

/// Up to four steps each way, in order. Each adds the basic land that helps most, or cuts the one
/// that helps least; where none is left to cut, any land.
pub fn land_steps(deck: &Deck, settings: &Settings) -> Result<Vec<LandStep>, NoAdvice> {
    let mut bench = Workbench::new(deck, settings, BUDGET)?;
    let listed = bench.rate(bench.original.clone())?;
    let mut rated = vec![listed.clone()];
    let mut ends = [(1, listed.counts.clone()), (-1, listed.counts)];
    for _ in 0..MOST_STEPS {
        for (change, counts) in &mut ends {
            // Past the budget the chart is merely shorter.
            if let Ok(Some(next)) = best_step(&mut bench, counts, *change) {
                counts.clone_from(&next.counts);
                rated.push(next);
            }
        }
    }
    let turn = Turn::try_from(FLOOD_TURN).expect("it is within the limit");
    let step = |Rated { counts, on_curve }| {
        let lands = counts.iter().sum();
        let flood = lands_at_least(FLOOD_LANDS, deck.size(), lands, bench.rules, turn);
        LandStep { lands, changes: Change::between(&bench, &counts), on_curve, flood }
    };
    let mut steps: Vec<_> = rated.into_iter().map(step).collect();
    steps.sort_by_key(|step| step.lands);
    Ok(steps)
}

fn best_step(
    bench: &mut Workbench,
    counts: &[u32],
    change: i32,
) -> Result<Option<Rated>, OverBudget> {
    let changed = |place: usize| {
        let mut counts = counts.to_vec();
        counts[place] = counts[place].checked_add_signed(change)?;
        (counts.iter().sum::<u32>() <= bench.most_lands()).then_some(counts)
    };
    let mut choices: Vec<_> = bench.basics().into_iter().filter_map(changed).collect();
    if choices.is_empty() && change < 0 {
        choices.extend((0..counts.len()).filter_map(changed));
    }
    let mut best: Option<Rated> = None;
    for counts in choices {
        if best.is_none() {
            bench.resize(&counts);
        }
        let next = bench.rate(counts)?;
        best = best.filter(|best| !next.beats(best)).or(Some(next));
    }
    Ok(best)
}
