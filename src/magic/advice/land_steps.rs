//! A deck with more lands and with fewer, counted exactly.

use serde::{Deserialize, Serialize};

use super::{
    Change, NoAdvice,
    search_space::{LandSearchSpace, RatedLands},
};
use crate::{
    magic::{
        deck::Deck,
        exact::{Budget, OverBudget, lands_at_least},
        rules::{FLOOD_LANDS, FLOOD_TURN, Settings, Turn},
    },
    sorting::sort_by_key,
};

pub(crate) const MAX_STEPS: i32 = 4;
/// The engine's work limit, which takes a few seconds to reach.
const BUDGET: Budget = Budget(5_000_000_000);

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
