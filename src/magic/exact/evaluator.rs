//! The On curve figure alone, computed quickly for many mana bases with the same number of lands.
//!
//! A swap changes few lands, so each land is read once for each cost. A spell tells only a few
//! classes of land apart, so most swaps leave its pile as it was, and its share is then known.

use std::{mem, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    DECK_BUDGET, ExactEngine, MAX_ALLOWANCE, Odds,
    bounce::BounceLands,
    budget::{Budget, OverBudget},
    classes::{Classifier, KindsOfLands},
    compile::{CompiledCost, WORK_PER_LAND, shapes_the_cost},
    hands::{Deal, Hands, LandWeights},
    id::Id,
    land_class::{LandConditions, LandKind},
    lands_to_come::LandsToCome,
    pile::Pile,
    query::Query,
    starts::Starts,
    sweep::{Numbers, Room, Sweep},
};
use crate::{
    magic::{
        cards::{Mana, SpellKinds},
        rules::{Cast, Casting, GameRules, ManaBase},
    },
    sorting::{index_in, sort_by_key},
};

/// The work charged for setting up the hands of a mana base with other bounce lands.
const WORK_PER_DEAL: u64 = 5_000_000;
/// The work charged for each land, each time that a group's share is asked for.
const WORK_PER_KNOWN_LAND: u64 = 40;
/// Other mana bases meet most of the same plans again, but few of the same counts.
const ROOM: Room = Room { plans: 20_000_000, hands: 12_000_000, counts: 8_000_000 };

pub(crate) struct OnCurveEvaluator {
    casts: Vec<Cast>,
    rules: GameRules,
    /// The kinds of spell that the first mana base has restricted mana for.
    restrictions: SpellKinds,
    /// The spells' groups for each choice of bounce lands. Only their weights differ.
    tables: Vec<(BounceLands, Vec<SpellGroup>)>,
    /// Each different way to make mana that some land has had.
    kinds: Vec<LandKind>,
    /// Each different setting that some mana base has had.
    settings: Vec<Setting>,
    /// Keyed by the setting and the group.
    costs: FxHashMap<(usize, usize), KnownCost>,
    sweep: Sweep,
    pub budget: Budget,
    /// Every land's condition is taken as met. That is far quicker, and gives a figure a little too high.
    pub is_estimating: bool,
}

/// A mana base, with its lands numbered by one evaluator.
pub(crate) struct NumberedBase<'b> {
    base: &'b ManaBase<'b>,
    /// For each land, its index in [`OnCurveEvaluator::kinds`].
    kinds: Vec<usize>,
    setting: usize,
}

/// All that a [`CompiledCost`] depends on, apart from its query.
#[derive(PartialEq)]
struct Setting {
    table: usize,
    is_estimating: bool,
    /// The kind and the copies of each land that [`shapes_the_cost`].
    lands: Vec<(usize, u32)>,
}

/// The spells that share a cost and a turn.
struct SpellGroup {
    query: Query,
    deal: Rc<Deal>,
    /// The weights sum to these spells' share of all copies, less any misses for want of a pitch.
    weights: LandWeights,
}

/// What is known of one group in one setting.
struct KnownCost {
    classifier: Classifier,
    starts: FxHashMap<Id<LandsToCome>, Starts>,
    shares: FxHashMap<Id<Pile>, f64>,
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
        let (tables, kinds, settings, costs, sweep) = <_>::default();
        let (restrictions, is_estimating) = (base.restrictions(), false);
        let mut evaluator = Self {
            casts,
            rules,
            restrictions,
            tables,
            kinds,
            settings,
            costs,
            sweep,
            budget,
            is_estimating,
        };
        evaluator.add_table(base);
        evaluator
    }

    /// From now on, for mana bases with as many lands as `base`.
    pub(crate) fn resize(&mut self, base: &ManaBase) {
        (self.tables, self.settings, self.costs) = <_>::default();
        self.add_table(base);
    }

    /// From now on, also for mana bases with the restricted mana of `lands`. Otherwise they must be
    /// like `base`.
    pub(crate) fn admit(&mut self, lands: &ManaBase, base: &ManaBase) {
        if !lands.restrictions().is_subset(self.restrictions) {
            self.restrictions |= lands.restrictions();
            self.resize(base);
        }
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
                for (&lands, weight) in part.weights.iter() {
                    *groups[index].weights.entry(lands).or_default() += scale * weight;
                }
            }
        }
        self.tables.push((BounceLands::of(base), groups));
    }

    pub(crate) fn on_curve(&mut self, base: &ManaBase) -> Result<f64, OverBudget> {
        // A mana base that is too varied to rate exactly must not use up a whole search's budget.
        let floor = Budget(self.budget.0.saturating_sub(DECK_BUDGET.0));
        let (base, mut sum) = (self.number(base)?, 0.0);
        for group in 0..self.tables[0].1.len() {
            if self.budget < floor {
                return Err(OverBudget);
            }
            sum += self.share(group, &base)?;
        }
        Ok(sum)
    }

    /// The full odds of each cast, with the help of what has been counted.
    pub(crate) fn each_spell(&mut self, casts: &[Cast], base: &ManaBase) -> Vec<Odds> {
        let mut engine = ExactEngine::new(base, self.rules);
        mem::swap(&mut engine.counts.sweep, &mut self.sweep);
        let odds = engine.all_odds(casts, &mut |_, _| {});
        self.sweep = engine.counts.sweep;
        self.costs.clear();
        odds
    }

    pub(crate) fn number<'b>(
        &mut self,
        base: &'b ManaBase,
    ) -> Result<NumberedBase<'b>, OverBudget> {
        self.budget.spend(WORK_PER_LAND * base.lands.len() as u64)?;
        let bounce_lands = BounceLands::of(base);
        let table = self.tables.iter().take_while(|(known, _)| *known != bounce_lands).count();
        if table == self.tables.len() {
            self.budget.spend(WORK_PER_DEAL)?;
            self.add_table(base);
        }
        let (mut kinds, mut lands) = (Vec::new(), Vec::new());
        for land in &base.lands {
            let kind = index_in(&mut self.kinds, LandKind::of(land));
            kinds.push(kind);
            lands.extend(shapes_the_cost(land).then_some((kind, land.copies)));
        }
        let setting = Setting { table, is_estimating: self.is_estimating, lands };
        Ok(NumberedBase { base, kinds, setting: index_in(&mut self.settings, setting) })
    }

    /// What one group adds to On curve.
    pub(crate) fn share(&mut self, group: usize, lands: &NumberedBase) -> Result<f64, OverBudget> {
        if self.sweep.make_room(ROOM) == Numbers::Lost {
            self.costs.clear();
        }
        let NumberedBase { base, ref kinds, setting } = *lands;
        self.budget.spend(WORK_PER_KNOWN_LAND * kinds.len() as u64)?;
        let Setting { table, is_estimating, .. } = self.settings[setting];
        let SpellGroup { query, deal, weights } = &self.tables[table].1[group];
        let known = self.costs.entry((setting, group)).or_insert_with(|| {
            let conditions = if is_estimating { LandConditions::AllMet } else { query.conditions };
            let cost = CompiledCost::new(base, &Query { conditions, ..query.clone() }, deal);
            let (starts, shares) = <_>::default();
            KnownCost { classifier: Classifier::new(cost), starts, shares }
        });
        let lands = KindsOfLands { kinds: &self.kinds, of_land: kinds };
        let classes = self.sweep.classes(&mut known.classifier, lands, &query.copies(base, deal));
        let pile = self.sweep.pile(&known.classifier.cost, &classes, weights);
        if let Some(&share) = known.shares.get(&pile) {
            return Ok(share);
        }
        let starts = known.starts.entry(self.sweep.lands_to_come(pile));
        let starts =
            starts.or_insert_with(|| self.sweep.starts(&known.classifier.cost, pile, weights));
        let chances = self
            .budget
            .lend(MAX_ALLOWANCE, |left| self.sweep.count_from(starts, pile, weights, left))?;
        Ok(*known.shares.entry(pile).or_insert(chances.weighted(weights)))
    }
}
