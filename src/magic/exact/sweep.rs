//! The chance that so many random lands pay.
//!
//! The plans with which a hand starts become a [set of hands](super::diagram), and that set is
//! [counted](super::pile). Both are kept, for every cost and mana base that comes to them again.

use super::{
    budget::{Budget, OverBudget},
    classes::{Classes, Classifier, KindsOfLands, by_class},
    compile::CompiledCost,
    completions::ROWS_AT_A_TIME,
    hands::LandWeights,
    id::Id,
    lands_to_come::LandsToCome,
    paying::PayingHands,
    pile::{Pile, PileFacts, Piles},
    stack::Stacks,
    starts::Starts,
};
use crate::odds::choose;

/// The chance that random lands pay, for each key of some [`LandWeights`] in order.
#[derive(Debug)]
pub(crate) struct PayChances(pub Vec<f64>);

/// All that has been counted so far.
#[derive(Default)]
pub(crate) struct Sweep {
    stacks: Stacks,
    piles: Piles,
    pub has_forgotten: bool,
}

/// Memory, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub plans: usize,
    /// For the sets of hands that finish the plans.
    pub hands: usize,
    /// For how many hands those sets have.
    pub counts: usize,
}

/// Whether the ids that a sweep has given out still hold.
#[derive(PartialEq)]
pub(crate) enum Numbers {
    Kept,
    Lost,
}

impl PayChances {
    pub(crate) fn weighted(&self, weights: &LandWeights) -> f64 {
        weights.values().zip(&self.0).map(|(weight, chance)| weight * chance).sum()
    }
}

impl Sweep {
    /// The exact chances for each number of lands that `weights` has.
    pub(crate) fn count(
        &mut self,
        (cost, classes): (&CompiledCost, &Classes),
        weights: &LandWeights,
        budget: &mut Budget,
    ) -> Result<PayChances, OverBudget> {
        let pile = self.pile(cost, classes, weights);
        let starts = self.starts(cost, pile, weights);
        self.count_from(&starts, pile, weights, budget)
    }

    pub(crate) fn classes(
        &mut self,
        classifier: &mut Classifier,
        lands: KindsOfLands,
        copies: &[u32],
    ) -> Classes {
        let all = &mut self.stacks.automaton.classes;
        by_class(&classifier.each_land(lands, all), copies, all)
    }

    pub(crate) fn pile(
        &mut self,
        cost: &CompiledCost,
        classes: &Classes,
        weights: &LandWeights,
    ) -> Id<Pile> {
        let most_lands = weights.keys().next_back().map_or(0, |lands| lands.total() as u8);
        let sizes = (most_lands + 1).next_multiple_of(ROWS_AT_A_TIME as u8);
        self.piles.stack(classes, (cost.groups, sizes), &mut self.stacks)
    }

    pub(crate) fn lands_to_come(&self, pile: Id<Pile>) -> Id<LandsToCome> {
        self.stacks.facts(self.piles.facts(pile).stack).to_come
    }

    /// Piles with the same [`Self::lands_to_come`] have the same starts.
    pub(crate) fn starts(
        &mut self,
        cost: &CompiledCost,
        pile: Id<Pile>,
        weights: &LandWeights,
    ) -> Starts {
        let lands = self.stacks.automaton.to_come[self.lands_to_come(pile)].clone();
        Starts::new(cost, lands, weights, &mut self.stacks.automaton)
    }

    /// As [`Self::count`], for a caller that keeps its classes and its starts.
    pub(crate) fn count_from(
        &mut self,
        starts: &Starts,
        pile: Id<Pile>,
        weights: &LandWeights,
        budget: &mut Budget,
    ) -> Result<PayChances, OverBudget> {
        let PileFacts { lands, sizes, .. } = *self.piles.facts(pile);
        let all_hands = Vec::from_iter((0..sizes.into()).map(|size| choose(lands, size)));
        let mut paying =
            PayingHands::new((&mut self.stacks, &mut self.piles), (starts, pile), budget);
        let mut chances = Vec::with_capacity(weights.len());
        for (seen, &start) in weights.keys().zip(&starts.of_key) {
            let draws = if seen.just_drew_one { lands.saturating_sub(seen.earlier) } else { 1 };
            let all = all_hands[seen.earlier as usize] * f64::from(draws);
            let paying = paying.count(start, seen.earlier as usize)?;
            chances.push(if all > 0.0 { (paying / all).min(1.0) } else { 0.0 });
        }
        budget.spend(self.stacks.automaton.take_work())?;
        Ok(PayChances(chances))
    }

    /// Forgets whatever takes more than its room, with all that was worked out from it.
    pub(crate) fn make_room(&mut self, room: Room) -> Numbers {
        if self.stacks.automaton.all_bytes() > room.plans {
            *self = Self { has_forgotten: true, ..Self::default() };
            return Numbers::Lost;
        }
        let has_too_many_hands = self.stacks.bytes_of_hands() > room.hands;
        if has_too_many_hands {
            self.stacks.forget_hands();
        }
        if has_too_many_hands || self.piles.bytes_of_tables() > room.counts {
            self.piles.forget_tables();
            self.has_forgotten = true;
        }
        Numbers::Kept
    }
}
