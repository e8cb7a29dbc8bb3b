//! The On curve figure alone, computed quickly for many mana bases with the same number of lands.
//!
//! A spell tells only a few classes of land apart, so swapping one land for another leaves most
//! spells' queries unchanged. Their results are cached.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    DECK_BUDGET, MAX_ALLOWANCE,
    bounce::BounceLands,
    budget::{Budget, OverBudget},
    hands::{Deal, Hands, LandWeights},
    land_class::{LandClass, LandConditions},
    payments::Payment,
    query::{CompiledQuery, Query, WORK_PER_LAND},
    sweep,
};
use crate::{
    magic::{
        cards::{Mana, SpellKinds},
        rules::{Cast, Casting, GameRules, ManaBase},
    },
    sorting::sort_by_key,
};

/// The work charged for setting up the hands of a mana base with other bounce lands.
const WORK_PER_DEAL: u64 = 5_000_000;

pub(crate) struct OnCurveEvaluator {
    casts: Vec<Cast>,
    rules: GameRules,
    /// The kinds of spell that the first mana base has restricted mana for.
    restrictions: SpellKinds,
    /// The spells' groups for each choice of bounce lands. Only their weights differ.
    tables: Vec<(BounceLands, Vec<SpellGroup>)>,
    /// An id for each class and each list of payments, which keeps the keys of `known` small.
    classes: FxHashMap<LandClass, u32>,
    payments: FxHashMap<Vec<Payment>, u32>,
    /// Each share of On curve that has been counted.
    known: FxHashMap<ShareKey, f64>,
    pub budget: Budget,
    /// Every land's condition is taken as met. That is far quicker, and gives a figure a little too high.
    pub is_estimating: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct ShareKey {
    table: usize,
    group: usize,
    payments: u32,
    /// The id and the copies of each class.
    classes: Vec<(u32, u32)>,
}

/// The spells that share a cost and a turn.
struct SpellGroup {
    query: Query,
    deal: Rc<Deal>,
    /// The weights sum to these spells' share of all copies, less any misses for want of a pitch.
    weights: LandWeights,
}

impl OnCurveEvaluator {
    /// For mana bases with as many lands as `base`, the same spell-lands, and no restricted mana
    /// that it lacks.
    pub(crate) fn new(
        spells: &[Casting],
        base: &ManaBase,
        rules: GameRules,
        budget: Budget,
    ) -> Self {
        let mut casts: Vec<_> = spells.iter().map(Casting::cast).collect();
        sort_by_key(&mut casts, |cast| std::cmp::Reverse(cast.requirement.types().len()));
        let (tables, classes, payments, known) = <_>::default();
        let (restrictions, is_estimating) = (base.restrictions(), false);
        let mut evaluator = Self {
            casts,
            rules,
            restrictions,
            tables,
            classes,
            payments,
            known,
            budget,
            is_estimating,
        };
        evaluator.add_table(base);
        evaluator
    }

    /// The types of mana that each group's cost names. Those with the most come first.
    pub(crate) fn groups(&self) -> Vec<Mana> {
        self.tables[0].1.iter().map(|group| group.query.requirement.types()).collect()
    }

    fn add_table(&mut self, base: &ManaBase) {
        let all_copies: u32 = self.casts.iter().map(|cast| cast.zone.copies()).sum();
        let mut hands = Hands::new(base, self.rules);
        let mut groups = Vec::<SpellGroup>::new();
        for cast in &self.casts {
            let parts = hands.holding(cast);
            let drawn: f64 = parts.iter().map(|part| part.chance).sum();
            let share = f64::from(cast.zone.copies()) / f64::from(all_copies);
            let scale = share / drawn * hands.can_pitch(cast);
            for part in parts {
                let query = Query::in_deck(cast, &part, self.restrictions, self.rules);
                let index = groups.iter().take_while(|group| group.query != query).count();
                if index == groups.len() {
                    groups.push(SpellGroup { query, deal: part.deal, weights: LandWeights::new() });
                }
                for (lands, weight) in part.weights {
                    *groups[index].weights.entry(lands).or_default() += scale * weight;
                }
            }
        }
        self.tables.push((BounceLands::of(base), groups));
    }

    pub(crate) fn on_curve(&mut self, base: &ManaBase) -> Result<f64, OverBudget> {
        // A mana base that is too varied to rate exactly must not use up a whole search's budget.
        let floor = Budget(self.budget.0.saturating_sub(DECK_BUDGET.0));
        let mut sum = 0.0;
        for group in 0..self.tables[0].1.len() {
            if self.budget < floor {
                return Err(OverBudget);
            }
            sum += self.share(group, base)?;
        }
        Ok(sum)
    }

    /// What one group adds to On curve.
    pub(crate) fn share(&mut self, group: usize, base: &ManaBase) -> Result<f64, OverBudget> {
        let bounce_lands = BounceLands::of(base);
        let table = self.tables.iter().take_while(|(known, _)| *known != bounce_lands).count();
        if table == self.tables.len() {
            self.budget.spend(WORK_PER_DEAL)?;
            self.add_table(base);
        }
        let SpellGroup { query, deal, weights } = &self.tables[table].1[group];
        self.budget.spend(WORK_PER_LAND * base.lands.len() as u64)?;
        let compiled = match self.is_estimating {
            true => CompiledQuery::new(
                base,
                &Query { conditions: LandConditions::AllMet, ..query.clone() },
                deal,
            ),
            false => CompiledQuery::new(base, query, deal),
        };
        let class_ids = compiled.classes.iter().map(|(class, copies)| {
            let next = self.classes.len() as u32;
            (*self.classes.entry(class.clone()).or_insert(next), *copies)
        });
        let next = self.payments.len() as u32;
        let payments = *self.payments.entry(compiled.payments.clone()).or_insert(next);
        let key = ShareKey { table, group, payments, classes: class_ids.collect() };
        if let Some(&share) = self.known.get(&key) {
            return Ok(share);
        }
        let chances = self
            .budget
            .lend(MAX_ALLOWANCE, |left| sweep::count(&compiled, deal.most_lands(), left))?;
        let share = chances.weighted(weights);
        self.known.insert(key, share);
        Ok(share)
    }
}
