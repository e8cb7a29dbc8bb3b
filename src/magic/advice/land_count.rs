//! How many lands to play.

use serde::{Deserialize, Serialize};

use super::{
    Change, NoAdvice,
    search_space::{LandSearchSpace, RatedLands},
};
use crate::{
    magic::{
        analysis::Analysis,
        deck::Deck,
        exact::{Budget, OverBudget, lands_at_least},
        rules::{FLOOD_LANDS, FLOOD_TURN, Format, ManaBase, Planner, Settings, Turn},
    },
    sorting::sort_by_key,
};

const MAX_STEPS: usize = 4;
/// The engine's work limit, which takes a few seconds to reach.
const BUDGET: Budget = Budget(5_000_000_000);
/// The typical error of Karsten's fit, in lands.
const ERROR: f64 = 2.75;

/// An estimate of the right land count, from Frank Karsten's fit to tournament decks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LandRange {
    /// The value of Karsten's formula, scaled to the deck's size.
    pub fit: f64,
    /// The fewest lands within the fit's typical error.
    pub least: u32,
    /// The most lands within the fit's typical error.
    pub most: u32,
}

impl LandRange {
    /// The upper limit on `cheap`, the number of cheap draw and ramp spells.
    pub const MAX_CHEAP: u8 = 40;

    /// The range for a rated deck, or `None` if it has no rated spell. `cheap` is the number of its
    /// draw and ramp spells that cost at most two.
    pub fn of(analysis: &Analysis, cheap: u32) -> Option<Self> {
        let has_commander = !analysis.commanders.is_empty();
        Some(Self::fitted(analysis.deck_size, has_commander, analysis.mean_mana_value?, cheap))
    }

    /// As [`LandRange::of`], for a deck that has not been rated.
    pub fn of_deck(deck: &Deck, settings: &Settings, cheap: u32) -> Option<Self> {
        let (mut copies, mut mana) = (0, 0);
        let base = ManaBase::new(deck, Format::of(deck, settings));
        for spell in Planner::new(deck, &base, settings).rated() {
            copies += spell.zone.copies();
            mana += spell.zone.copies() * spell.play.mana_value;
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

/// The deck with a few lands added or cut. Other cards make up the difference, so its size stays
/// the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LandStep {
    /// The land count after the changes.
    pub lands: u32,
    /// The lands to add to the current list, or to cut from it.
    pub changes: Vec<Change>,
    /// On curve after the changes, for the same spells.
    pub on_curve: f64,
    /// The chance of having kept and drawn eight or more lands by turn seven.
    pub flood: f64,
    /// Whether the lands are too varied to count, so that `on_curve` takes their conditions as met.
    #[serde(default)]
    pub estimated: bool,
}

/// The deck as listed and with up to four lands more or fewer, in order of land count. Each step
/// adds the basic land that helps most, or cuts the one that helps least. Once no basic is left,
/// any land may be cut.
pub fn land_steps(deck: &Deck, settings: &Settings) -> Result<Vec<LandStep>, NoAdvice> {
    let mut space = LandSearchSpace::new(deck, settings, BUDGET)?;
    let listed = space.rate_as_listed()?;
    let mut rated = vec![listed.clone()];
    let mut ends = [(1, listed.counts.clone()), (-1, listed.counts)];
    for _ in 0..MAX_STEPS {
        for (change, counts) in &mut ends {
            // Running out of budget is not an error here: the chart just has fewer steps.
            if let Ok(Some(next)) = best_step(&mut space, counts, *change) {
                counts.clone_from(&next.counts);
                rated.push(next);
            }
        }
    }
    let turn = Turn::try_from(FLOOD_TURN).expect("it is within the limit");
    let step = |RatedLands { counts, on_curve }| {
        let lands = counts.iter().sum();
        let flood = lands_at_least(FLOOD_LANDS, deck.size(), lands, space.rules, turn);
        let (changes, estimated) =
            (Change::between(&space, &counts), space.evaluator.is_estimating);
        LandStep { lands, changes, on_curve, flood, estimated }
    };
    let mut steps: Vec<_> = rated.into_iter().map(step).collect();
    sort_by_key(&mut steps, |step| step.lands);
    Ok(steps)
}

fn best_step(
    space: &mut LandSearchSpace,
    counts: &[u32],
    change: i32,
) -> Result<Option<RatedLands>, OverBudget> {
    let changed = |index: usize| {
        let mut counts = counts.to_vec();
        counts[index] = counts[index].checked_add_signed(change)?;
        (counts.iter().sum::<u32>() <= space.most_lands()).then_some(counts)
    };
    let mut choices: Vec<_> = space.basics().into_iter().filter_map(changed).collect();
    if choices.is_empty() && change < 0 {
        choices.extend((0..counts.len()).filter(|&it| !space.is_a_spell(it)).filter_map(changed));
    }
    let mut best: Option<RatedLands> = None;
    for counts in choices {
        if best.is_none() {
            space.resize(&counts);
        }
        let next = space.rate(counts)?;
        best = best.filter(|best| !next.beats(best)).or(Some(next));
    }
    Ok(best)
}
