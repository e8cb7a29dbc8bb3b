//! The On curve figure alone, computed quickly for many mana bases with the same number of lands.
//!
//! A spell tells only a few classes of land apart, so swapping one land for another leaves most
//! spells' queries unchanged. Their results are cached.

use rustc_hash::FxHashMap;

use super::{
    DECK_BUDGET, MAX_ALLOWANCE,
    budget::{Budget, OverBudget},
    hands::{Hands, LandWeights},
    land_class::{LandClass, LandConditions},
    query::{CompiledQuery, Query, WORK_PER_LAND},
    sweep,
};
use crate::{
    magic::{
        cards::Mana,
        rules::{Casting, GameRules, ManaBase},
    },
    sorting::sort_by_key,
};

pub(crate) struct OnCurveEvaluator {
    /// The groups with the most colours come first.
    groups: Vec<SpellGroup>,
    /// An id for each class, which keeps the keys of `known` small.
    classes: FxHashMap<LandClass, u32>,
    /// A group's share of On curve, keyed by the group and the copies of each class.
    known: FxHashMap<(usize, Vec<(u32, u32)>), f64>,
    pub budget: Budget,
    /// Every land's condition is taken as met. That is far quicker, and gives a figure a little too high.
    pub is_estimating: bool,
}

/// The spells that share a cost and a turn.
struct SpellGroup {
    query: Query,
    /// The weights sum to these spells' share of all copies.
    weights: LandWeights,
}

impl OnCurveEvaluator {
    /// For mana bases with as many lands as `base`, and no restricted mana that it lacks.
    pub(crate) fn new(
        spells: &[Casting],
        base: &ManaBase,
        rules: GameRules,
        budget: Budget,
    ) -> Self {
        let all_copies: u32 = spells.iter().map(|spell| spell.zone.copies()).sum();
        let mut hands = Hands::new(base, rules);
        let mut groups = Vec::<SpellGroup>::new();
        for spell @ &Casting { turn, zone, .. } in spells {
            let query = Query::in_deck(&spell.requirement(), turn, base, rules);
            let index = groups.iter().take_while(|group| group.query != query).count();
            if index == groups.len() {
                groups.push(SpellGroup { query, weights: LandWeights::new() });
            }
            let weights = hands.land_weights(turn, zone);
            let scale =
                f64::from(zone.copies()) / f64::from(all_copies) / weights.values().sum::<f64>();
            for (lands, weight) in weights {
                *groups[index].weights.entry(lands).or_default() += scale * weight;
            }
        }
        sort_by_key(&mut groups, |group| std::cmp::Reverse(group.query.requirement.types().len()));
        Self {
            groups,
            classes: <_>::default(),
            known: <_>::default(),
            budget,
            is_estimating: false,
        }
    }

    /// The types of mana that each group's cost names.
    pub(crate) fn groups(&self) -> Vec<Mana> {
        self.groups.iter().map(|group| group.query.requirement.types()).collect()
    }

    pub(crate) fn on_curve(&mut self, base: &ManaBase) -> Result<f64, OverBudget> {
        // A mana base that is too varied to rate exactly must not use up a whole search's budget.
        let floor = Budget(self.budget.0.saturating_sub(DECK_BUDGET.0));
        let mut sum = 0.0;
        for group in 0..self.groups.len() {
            if self.budget < floor {
                return Err(OverBudget);
            }
            sum += self.share(group, base)?;
        }
        Ok(sum)
    }

    /// What one group adds to On curve.
    pub(crate) fn share(&mut self, group: usize, base: &ManaBase) -> Result<f64, OverBudget> {
        let SpellGroup { query, weights } = &self.groups[group];
        self.budget.spend(WORK_PER_LAND * base.lands.len() as u64)?;
        let compiled = match self.is_estimating {
            true => CompiledQuery::new(
                base,
                &Query { conditions: LandConditions::AllMet, ..query.clone() },
            ),
            false => CompiledQuery::new(base, query),
        };
        let class_ids = compiled.classes.iter().map(|(class, copies)| {
            let next = self.classes.len() as u32;
            (*self.classes.entry(class.clone()).or_insert(next), *copies)
        });
        let key = (group, class_ids.collect());
        if let Some(&share) = self.known.get(&key) {
            return Ok(share);
        }
        let most_lands = weights.last_key_value().map_or(0, |(lands, _)| lands.earlier);
        let chances =
            self.budget.lend(MAX_ALLOWANCE, |left| sweep::count(&compiled, most_lands, left))?;
        let share = weights.iter().map(|(&lands, weight)| weight * chances.of(lands)).sum();
        self.known.insert(key, share);
        Ok(share)
    }
}
