//! A hand's [`HandState`] is the set of its plans that no other plan dominates. Two hands with the
//! same state pay with exactly the same further lands, so they are counted together.
//!
//! Thousands of hands share a few hundred plans. So the plans are interned: what a land does to
//! a plan, and which plans it dominates, is worked out once.

use std::iter::once;

use rustc_hash::FxHashMap;

use super::{
    bit_set::BitSet,
    limits::{Capabilities, Limits},
    plan::{Plan, insert_undominated},
};
use crate::magic::exact::land_class::LandClass;

/// A plan's index in a [`PlanInterner`].
type PlanId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandState {
    /// Sorted.
    plans: Vec<PlanId>,
    /// Lands in the hand that make no mana.
    manaless: u32,
}

/// Numbers every plan seen so far that the remaining lands could finish.
pub(super) struct PlanInterner<'a> {
    query: &'a Limits,
    pub to_come: Capabilities,
    plans: Vec<Plan>,
    ids: FxHashMap<Plan, PlanId>,
    /// For each plan, the others that it dominates.
    dominated: Vec<BitSet>,
    /// The candidates for the state that is being built.
    candidates: BitSet,
    /// The plans that one of those candidates dominates.
    excluded: BitSet,
}

/// A cache of each plan's successors under one step, such as adding a land of one class.
#[derive(Default)]
pub(super) struct Transitions(Vec<Option<Vec<PlanId>>>);

/// Decides whether a complete hand pays, alone and with each land that could be drawn on the turn.
pub(super) struct FinalCheck<'a> {
    interner: &'a PlanInterner<'a>,
    draws: &'a [LandClass],
    /// Keyed by the plan and the number of lands that make no mana. `None` if it never pays.
    known: FxHashMap<(PlanId, u32), Option<Vec<u32>>>,
}

/// [`PlanInterner::lands_to_pay`] for a complete hand alone, and then with each possible draw.
/// It has a row for option 0, and then in order for each option for bounce lands that can pay.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct LandsNeeded(Vec<(u16, Vec<u32>)>);

impl<'a> PlanInterner<'a> {
    pub(super) fn new(query: &'a Limits, to_come: Capabilities) -> Self {
        let (plans, ids, dominated, candidates, excluded) = <_>::default();
        Self { query, to_come, plans, ids, dominated, candidates, excluded }
    }

    pub(super) fn empty_hand(&mut self) -> HandState {
        let plans = self.intern_all(Plan::of_empty_hand(self.query).collect());
        self.add_candidates(&plans);
        self.take_undominated(0)
    }

    /// The state after adding one land, held before the turn's draw. `known` caches that class alone.
    pub(super) fn with_land(
        &mut self,
        hand: &HandState,
        class: &LandClass,
        known: &mut Transitions,
    ) -> HandState {
        // The newer plans are the likelier to dominate others.
        for &id in hand.plans.iter().rev() {
            let successors = known.of(id).get_or_insert_with(|| {
                let (plan, mut best) = (self.plans[id], vec![self.plans[id]]);
                plan.each_successor(class, self.query, &mut |next| {
                    insert_undominated(&mut best, next)
                });
                self.intern_all(best)
            });
            self.add_candidates(successors);
        }
        self.take_undominated(hand.manaless + u32::from(class.is_manaless()))
    }

    /// Translates a state from an interner that had more lands to come.
    pub(super) fn adopt(
        &mut self,
        hand: &HandState,
        from: &Self,
        known: &mut Transitions,
    ) -> HandState {
        for &id in hand.plans.iter().rev() {
            let here = known.of(id);
            let here = here.get_or_insert_with(|| self.intern_all(vec![from.plans[id]]));
            self.add_candidates(here);
        }
        self.take_undominated(hand.manaless)
    }

    /// How many lands the hand must hold in all to pay without bounce lands, or `u32::MAX` if it
    /// cannot.
    pub(super) fn lands_to_pay(&self, hand: &HandState) -> u32 {
        let plans = hand.plans.iter().map(|&plan| &self.plans[plan]);
        let paying = plans.filter(|plan| plan.is_paid() && plan.drops.option == 0);
        let lands = paying.filter_map(|plan| plan.lands_to_pay(hand.manaless));
        lands.min().unwrap_or(u32::MAX)
    }

    /// Leaves out the plans that cannot be finished.
    fn intern_all(&mut self, plans: Vec<Plan>) -> Vec<PlanId> {
        let (to_come, query) = (self.to_come, self.query);
        let alive = plans.iter().filter_map(|plan| plan.narrowed(to_come, query));
        alive.map(|plan| self.intern(plan)).collect()
    }

    fn intern(&mut self, plan: Plan) -> PlanId {
        *self.ids.entry(plan).or_insert_with(|| {
            let id = self.plans.len();
            let mut dominated = BitSet::default();
            for (index, known) in self.plans.iter().enumerate() {
                if plan.dominates(known) {
                    dominated.insert(index);
                } else if known.dominates(&plan) {
                    self.dominated[index].insert(id);
                }
            }
            self.plans.push(plan);
            self.dominated.push(dominated);
            id
        })
    }

    fn add_candidates(&mut self, plans: &[PlanId]) {
        for &plan in plans {
            // Dominance is transitive, so whatever an excluded plan dominates is already excluded.
            if !self.excluded.contains(plan) && self.candidates.insert(plan) {
                self.excluded.add_all(&self.dominated[plan]);
            }
        }
    }

    fn take_undominated(&mut self, manaless: u32) -> HandState {
        HandState { plans: self.candidates.drain_without(&mut self.excluded), manaless }
    }
}

impl<'a> FinalCheck<'a> {
    pub(super) fn new(interner: &'a PlanInterner, draws: &'a [LandClass]) -> Self {
        Self { interner, draws, known: FxHashMap::default() }
    }

    pub(super) fn lands_needed(&mut self, hand: &HandState) -> LandsNeeded {
        let PlanInterner { plans, query, .. } = self.interner;
        let mut needed = vec![(0, vec![u32::MAX; 1 + self.draws.len()])];
        for &id in &hand.plans {
            let plan = &plans[id];
            let lands = self.known.entry((id, hand.manaless)).or_insert_with(|| {
                let helped = |drawn| plan.lands_to_pay_after_drawing(drawn, hand.manaless, query);
                let all =
                    once(plan.lands_to_pay(hand.manaless)).chain(self.draws.iter().map(helped));
                let all = Vec::from_iter(all.map(|lands| lands.unwrap_or(u32::MAX)));
                all.iter().any(|&lands| lands < u32::MAX).then_some(all)
            });
            let Some(lands) = lands else { continue };
            match needed.binary_search_by_key(&plan.drops.option, |&(option, _)| option) {
                Ok(index) => keep_fewest(&mut needed[index].1, lands),
                Err(index) => needed.insert(index, (plan.drops.option, lands.clone())),
            }
        }
        LandsNeeded(needed)
    }
}

impl LandsNeeded {
    /// For the hand alone and then with each draw, where these `options` are open besides option 0.
    pub(super) fn with(&self, options: &[u16]) -> Vec<u32> {
        let mut fewest = self.0[0].1.clone();
        for (_, lands) in self.0[1..].iter().filter(|(option, _)| options.contains(option)) {
            keep_fewest(&mut fewest, lands);
        }
        fewest
    }
}

fn keep_fewest(fewest: &mut [u32], lands: &[u32]) {
    for index in 0..fewest.len() {
        fewest[index] = fewest[index].min(lands[index]);
    }
}

impl Transitions {
    fn of(&mut self, plan: PlanId) -> &mut Option<Vec<PlanId>> {
        if self.0.len() <= plan {
            self.0.resize(plan + 1, None);
        }
        &mut self.0[plan]
    }
}
