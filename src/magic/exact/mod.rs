//! The exact chance of casting a spell on a turn.
//!
//! The mulligan policy looks only at counts, so the lands in a hand are a uniform sample of the
//! deck's lands. Every chance therefore splits into two parts: how many lands and spells are in
//! hand ([`hands`]), and whether so many random lands pay ([`sweep`]). `docs/engine.md` works a
//! small hand through both.

mod arrivals;
mod automaton;
mod bounce;
mod budget;
mod classes;
mod compile;
mod completions;
mod diagram;
mod estimate;
mod evaluator;
mod hands;
mod id;
mod id_map;
mod interner;
mod land_class;
mod lands_to_come;
mod memory;
mod paying;
mod payments;
mod pile;
mod plan;
mod prerequisites;
mod query;
mod stack;
mod starts;
mod sweep;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    budget::{Budget, OverBudget},
    evaluator::OnCurveEvaluator,
    hands::{kept_hands, lands_at_least},
    memory::EngineMemory,
};
use self::{
    classes::{Classifier, KindsOfLands},
    compile::{CompiledCost, CompiledQuery, WORK_PER_LAND},
    estimate::{Estimate, ExactBound},
    hands::Holding,
    land_class::{LandConditions, LandKind},
    memory::Counts,
    query::Query,
    sweep::Room,
};
use super::{
    refusal::LARGEST_DECK,
    rules::{Cast, GameRules, ManaBase, Zone},
};
use crate::{sorting::index_in, stored::is_default};

/// The work allowed for counting one deck. With the reserve and the sampling it takes a few seconds.
const DECK_BUDGET: Budget = Budget(2_000_000_000);
/// One query may spend what is left of the deck's budget up to this, which also bounds its memory.
/// A query that needs more is estimated.
const MAX_ALLOWANCE: Budget = Budget(600_000_000);
/// Once the deck's budget is spent, each query still gets this much, for as long as the reserve lasts.
const MIN_ALLOWANCE: Budget = Budget(10_000_000);
const RESERVE: Budget = Budget(600_000_000);
/// The work allowed for sampling, which a deck's estimates share equally.
const SAMPLING_BUDGET: Budget = Budget(1_500_000_000);
/// The memory that is kept from one query to the next.
const ROOM: Room = Room { plans: 12_000_000, hands: 12_000_000, counts: 24_000_000 };

/// The chances of casting one spell on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// A copy is in hand and the lands can pay.
    pub draw_and_cast: f64,
    /// The lands can pay, given that a copy is in hand.
    pub cast_when_drawn: f64,
    /// Why they cannot. With `cast_when_drawn` these sum to 1.
    pub misses: Misses,
    /// False for an estimate.
    pub exact: bool,
    /// An estimate is at most this far from the true chance, with 95% confidence. It is 0.001
    /// unless the deck needs too many estimates for that, and 0 for a figure that was not sampled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub margin: f64,
}

/// The chance of each kind of miss, given that a copy is in hand. A miss counts under the
/// first cause that applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Misses {
    /// Too few lands that make mana.
    pub too_few_lands: f64,
    /// Enough lands, but they would not pay even if all were untapped. For a free play, the cards
    /// to exile or the land types are missing.
    pub wrong_colours: f64,
    /// They would pay, had the last one not entered tapped.
    pub tapped_land: f64,
}

impl Misses {
    /// The misses that different lands could have prevented: wrong colours, and a tapped land.
    pub fn despite_enough_lands(self) -> f64 {
        self.wrong_colours + self.tapped_land
    }
}

impl Odds {
    /// The chance to cast given enough lands. `None` if there never are enough.
    pub(crate) fn given_enough_lands(self) -> Option<f64> {
        let enough = 1.0 - self.misses.too_few_lands;
        (enough > 1e-12).then(|| (self.cast_when_drawn / enough).min(1.0))
    }
}

/// Computes the odds for one deck under one set of rules. Spells with the same cost share the work.
pub(crate) struct ExactEngine<'a> {
    base: Cow<'a, ManaBase<'a>>,
    /// Each different way in which its lands make mana, and each land's index in those.
    kinds: Vec<LandKind>,
    kind_of_land: Vec<usize>,
    rules: GameRules,
    budget: Budget,
    min_allowance: Budget,
    reserve: Budget,
    sampling: Budget,
    counts: Counts,
    /// The queries that could not be counted. An estimate also depends on the spell's copies.
    estimated: FxHashMap<(Query, Zone), Chance>,
}

#[derive(Clone, Copy)]
struct Chance {
    value: f64,
    /// `None` if the value is exact.
    margin: Option<f64>,
}

impl<'a> ExactEngine<'a> {
    pub(crate) fn new(base: &'a ManaBase<'a>, rules: GameRules) -> Self {
        // Each of a collection's many queries is set up land by land, which no budget covers.
        let is_collection = base.deck_size > LARGEST_DECK;
        let share = |Budget(work), parts| Budget(if is_collection { work / parts } else { work });
        let lands = if is_collection { Cow::Owned(base.merged()) } else { Cow::Borrowed(base) };
        let mut kinds = Vec::new();
        let kind_of_land =
            lands.lands.iter().map(|it| index_in(&mut kinds, LandKind::of(it))).collect();
        Self {
            base: lands,
            kinds,
            kind_of_land,
            rules,
            budget: share(DECK_BUDGET, 4),
            min_allowance: MIN_ALLOWANCE,
            reserve: share(RESERVE, 2),
            sampling: share(SAMPLING_BUDGET, 2),
            counts: Counts::new(base, rules),
            estimated: <_>::default(),
        }
    }

    /// The odds of each cast, with a call to `progress(done, total)` before each step. All are counted
    /// before any is estimated, so that the estimates can share the sampling budget equally.
    pub(crate) fn all_odds(
        &mut self,
        casts: &[Cast],
        progress: &mut dyn FnMut(usize, usize),
    ) -> Vec<Odds> {
        let (mut asked, mut uncounted) = (Vec::new(), FxHashSet::default());
        for (done, cast) in casts.iter().enumerate() {
            progress(done, 2 * casts.len());
            let mut parts = Vec::new();
            for hands in self.counts.hands.holding(cast) {
                let queries = self.queries(cast, &hands);
                let counts = queries.each_ref().map(|query| self.count(query, &hands));
                let missing = queries.iter().zip(counts).filter(|(_, count)| count.is_none());
                uncounted.extend(missing.map(|(query, _)| (query.clone(), cast.zone)));
                parts.push((hands, queries, counts));
            }
            asked.push((cast, parts));
        }
        let allowance = Budget(self.sampling.0 / uncounted.len().max(1) as u64);
        let mut odds = Vec::new();
        for (cast, parts) in asked {
            progress(casts.len() + odds.len(), 2 * casts.len());
            let drawn: f64 = parts.iter().map(|(hands, ..)| hands.chance).sum();
            let (mut chances, mut margin) = ([0.0; 3], None);
            for (hands, queries, counts) in &parts {
                for index in 0..3 {
                    let chance = match counts[index] {
                        Some(value) => Chance { value, margin: hands.is_simplified.then_some(0.0) },
                        None => self.estimate(&queries[index], cast.zone, hands, allowance),
                    };
                    chances[index] += hands.chance / drawn * chance.value;
                    margin = margin.into_iter().chain(chance.margin).reduce(f64::max);
                }
            }
            chances[1] *= self.counts.hands.can_pitch(cast);
            let drawn = if cast.zone == Zone::Command { 1.0 } else { drawn.min(1.0) };
            odds.push(Self::odds_from(chances, margin, drawn));
        }
        odds
    }

    /// Whether there are enough lands, whether they would pay if untapped, and whether they pay.
    fn queries(&self, cast: &Cast, hands: &Holding) -> [Query; 3] {
        let pays = Query::in_deck(cast, hands, self.base.restrictions(), self.rules);
        [pays.untapped(&pays.requirement.as_generic()), pays.untapped(&pays.requirement), pays]
    }

    fn odds_from([enough, colours, cast]: [f64; 3], margin: Option<f64>, drawn: f64) -> Odds {
        // Rounding or sampling must not give a stricter question a higher chance than a looser one.
        let enough = enough.min(1.0);
        let colours = colours.min(enough);
        let cast = cast.min(colours);
        Odds {
            draw_and_cast: drawn * cast,
            cast_when_drawn: cast,
            misses: Misses {
                too_few_lands: 1.0 - enough,
                wrong_colours: enough - colours,
                tapped_land: colours - cast,
            },
            exact: margin.is_none(),
            margin: margin.unwrap_or(0.0),
        }
    }

    fn estimate(
        &mut self,
        query: &Query,
        zone: Zone,
        hands: &Holding,
        allowance: Budget,
    ) -> Chance {
        let key = (query.clone(), zone);
        if let Some(&chance) = self.estimated.get(&key) {
            return chance;
        }
        let mut bound = |query: Query| {
            let chance = self.count(&query, hands)?;
            Some(ExactBound { chance, query: CompiledQuery::new(&self.base, &query, &hands.deal) })
        };
        let lower = bound(Query { conditions: LandConditions::NoneMet, ..query.clone() });
        let upper = bound(Query { conditions: LandConditions::AllMet, ..query.clone() })
            .or_else(|| bound(query.untapped(&query.requirement.as_generic())));
        let compiled = CompiledQuery::new(&self.base, query, &hands.deal);
        let Estimate { chance, margin } =
            estimate::estimate(&compiled, [lower, upper], &hands.weights, allowance);
        *self.estimated.entry(key).or_insert(Chance { value: chance, margin: Some(margin) })
    }

    fn count(&mut self, query: &Query, hands: &Holding) -> Option<f64> {
        let count = || {
            let (pool, most) = match self.budget > self.min_allowance {
                true => (&mut self.budget, MAX_ALLOWANCE),
                false => (&mut self.reserve, self.min_allowance),
            };
            let count = |left: &mut Budget| {
                left.spend(WORK_PER_LAND * self.base.lands.len() as u64)?;
                let sweep = &mut self.counts.sweep;
                sweep.make_room(ROOM);
                let mut classifier =
                    Classifier::new(CompiledCost::new(&self.base, query, &hands.deal));
                let lands = KindsOfLands { kinds: &self.kinds, of_land: &self.kind_of_land };
                let classes =
                    sweep.classes(&mut classifier, lands, &query.copies(&self.base, &hands.deal));
                sweep.count((&classifier.cost, &classes), &hands.weights, left)
            };
            let chances = pool.lend(most, count);
            chances.ok()
        };
        let chances = self.counts.of_query.entry(query.clone()).or_insert_with(count).as_ref()?;
        Some(chances.weighted(&hands.weights) / hands.chance)
    }
}
