//! Counting the hands of lands that pay.
//!
//! For a hand's state and the pile that it has still to take from, the sweep counts the ways to
//! complete the hand. Those counts are kept, so they serve every hand, cost and mana base that
//! comes to the same state with the same pile.

use super::{
    automaton::{Automaton, HandState, Plans, Step},
    budget::{Budget, OverBudget},
    compile::{CompiledCost, CompiledQuery},
    completions::{Column, Columns, Completions, CopiesTaken, Shape, Tables},
    hands::LandWeights,
    id::Id,
    id_map::IdMap,
    land_class::{LandClass, LateDraw},
    lands_to_come::LandsToCome,
    pile::{Layer, Pile, Piles},
    plan::Arrival,
    starts::{Starts, WithDraw},
};
use crate::odds::choose;

const WORK_PER_STATE: u64 = 60;
const WORK_PER_COUNT: u64 = 6;
/// Hand sizes are counted up to a multiple of this, so that nearby turns share their piles.
const SIZES_AT_A_TIME: u8 = 4;
/// A query that takes more memory than this is given up.
const MAX_ROOM: Room = Room { states: 45_000_000, counts: 32_000_000 };

/// The chance that random lands pay, for each key of some [`LandWeights`] in order.
#[derive(Debug)]
pub(crate) struct PayChances(pub Vec<f64>);

/// All that has been counted so far.
#[derive(Default)]
pub(crate) struct Sweep {
    automaton: Automaton,
    piles: Piles,
    tables: Tables,
    pub has_forgotten: bool,
}

/// Memory, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub states: usize,
    pub counts: usize,
}

/// Whether the ids that a sweep has given out still hold.
#[derive(PartialEq)]
pub(crate) enum Numbers {
    Kept,
    Lost,
}

/// Drawing a land of one class on the turn.
struct Draw {
    step: Id<Step>,
    copies: u32,
    left: Id<Pile>,
}

/// What [`Sweep::follow_draws`] has found for one pile.
#[derive(Default)]
struct FollowedDraws {
    /// With the lands that enter untapped, and without.
    draws: [Option<Vec<Draw>>; 2],
    /// For each start.
    sums: IdMap<Plans, f64>,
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
        query: &CompiledQuery,
        weights: &LandWeights,
        budget: &mut Budget,
    ) -> Result<PayChances, OverBudget> {
        let classes =
            Vec::from_iter(query.classes.iter().map(|(it, copies)| (self.class(it), *copies)));
        let pile = self.pile(&query.cost, &classes, weights);
        let starts = self.starts(&query.cost, pile, weights);
        self.count_from(&starts, pile, weights, budget)
    }

    pub(crate) fn class(&mut self, class: &LandClass) -> Id<LandClass> {
        self.automaton.classes.id(class)
    }

    pub(crate) fn pile(
        &mut self,
        cost: &CompiledCost,
        classes: &[(Id<LandClass>, u32)],
        weights: &LandWeights,
    ) -> Id<Pile> {
        let most_lands = weights.keys().next_back().map_or(0, |lands| lands.total() as u8);
        let sizes = (most_lands + 1).next_multiple_of(SIZES_AT_A_TIME);
        self.piles.stack(classes, (cost.groups, sizes), &mut self.automaton)
    }

    pub(crate) fn lands_to_come(&self, pile: Id<Pile>) -> Id<LandsToCome> {
        self.piles.facts(pile).to_come
    }

    /// Piles with the same [`Self::lands_to_come`] have the same starts.
    pub(crate) fn starts(
        &mut self,
        cost: &CompiledCost,
        pile: Id<Pile>,
        weights: &LandWeights,
    ) -> Starts {
        let lands = self.automaton.to_come[self.lands_to_come(pile)].clone();
        Starts::new(cost, lands, weights, &mut self.automaton)
    }

    /// As [`Self::count`], for a caller that keeps its classes and its starts.
    pub(crate) fn count_from(
        &mut self,
        starts: &Starts,
        pile: Id<Pile>,
        weights: &LandWeights,
        budget: &mut Budget,
    ) -> Result<PayChances, OverBudget> {
        let (lands, rows) = (self.piles.facts(pile).lands, self.piles.facts(pile).sizes.into());
        let shape = Shape { rows, columns: Columns::WithDraws };
        let all_hands = Vec::from_iter((0..rows as u32).map(|size| choose(lands, size)));
        let (mut chances, mut followed) = (Vec::new(), FollowedDraws::default());
        for (seen, start) in weights.keys().zip(&starts.0) {
            let size = seen.earlier as usize;
            let alone = self.completions(start.alone, pile, shape, budget)?;
            let (mut paying, mut all) =
                (self.tables.get(alone, shape, size, Column::Hands), all_hands[size]);
            if let Some(start) = start.with_draw {
                all *= f64::from(lands.saturating_sub(seen.earlier));
                paying = self.tables.get(alone, shape, size, Column::TooLate)
                    + self.follow_draws(start, (pile, size), &mut followed, budget)?;
                if let Some(as_if_earlier) = start.as_if_earlier {
                    let table = self.completions(as_if_earlier, pile, shape, budget)?;
                    paying += self.tables.get(table, shape, size + 1, Column::InTime);
                }
            }
            chances.push(if all > 0.0 { (paying / all).min(1.0) } else { 0.0 });
        }
        budget.spend(self.automaton.take_work())?;
        Ok(PayChances(chances))
    }

    /// Forgets the counts if they take more than their room, and everything if the states do.
    pub(crate) fn make_room(&mut self, room: Room) -> Numbers {
        if self.automaton.bytes > room.states {
            *self = Self { has_forgotten: true, ..Self::default() };
            return Numbers::Lost;
        } else if self.tables.bytes() > room.counts {
            self.tables.clear();
            self.piles.forget_completions();
            self.has_forgotten = true;
        }
        Numbers::Kept
    }

    /// The lands whose worth, when drawn on the turn, depends on the rest of the hand.
    fn draws_to_follow(&mut self, pile: Id<Pile>, is_last_drop_free: bool) -> Vec<Draw> {
        let to_come = self.lands_to_come(pile);
        let depends = |draw| match draw {
            LateDraw::InTime => !is_last_drop_free,
            LateDraw::TooLate => false,
            LateDraw::Depends => true,
        };
        let each = self.piles.less_one_card(pile, depends, &mut self.automaton).into_iter();
        let draw = |(class, copies, left)| {
            let land = Some((class, Arrival::JustDrawn));
            Draw { step: self.automaton.step(Step { land, to_come }), copies, left }
        };
        each.map(draw).collect()
    }

    /// The pairs that pay, of a hand of `size` and one of those lands. The drawn land is taken first,
    /// since until then a plan would have to note every condition that it might ask for.
    fn follow_draws(
        &mut self,
        start: WithDraw,
        (pile, size): (Id<Pile>, usize),
        known: &mut FollowedDraws,
        budget: &mut Budget,
    ) -> Result<f64, OverBudget> {
        let shape = Shape { rows: self.piles.facts(pile).sizes.into(), columns: Columns::Hands };
        if let Some(sum) = known.sums.get(start.before_the_draw) {
            return Ok(self.tables.get(sum, shape, size, Column::Hands));
        }
        let (sum, is_free) = (self.tables.zeros(shape), start.as_if_earlier.is_some());
        let draws = &mut known.draws[usize::from(is_free)];
        for draw in draws.get_or_insert_with(|| self.draws_to_follow(pile, is_free)) {
            let state = self.automaton.after(start.before_the_draw, draw.step);
            if state != self.automaton.hopeless {
                let part = self.completions(state, draw.left, shape, budget)?;
                let (taken, ways, in_time, too_late) = (0, draw.copies.into(), 0.0, 0.0);
                self.tables.add(sum, part, shape, CopiesTaken { taken, ways, in_time, too_late });
            }
        }
        known.sums.insert(start.before_the_draw, sum);
        Ok(self.tables.get(sum, shape, size, Column::Hands))
    }

    #[inline(always)]
    fn completions(
        &mut self,
        state: HandState,
        pile: Id<Pile>,
        shape: Shape,
        budget: &mut Budget,
    ) -> Result<Completions, OverBudget> {
        match self.piles.completions(pile, shape.columns).get(state) {
            Some(known) => Ok(known),
            None => self.complete(state, pile, shape, budget),
        }
    }

    fn complete(
        &mut self,
        state: HandState,
        pile: Id<Pile>,
        shape: Shape,
        budget: &mut Budget,
    ) -> Result<Completions, OverBudget> {
        let table = match self.piles.facts(pile).pile {
            _ if state == self.automaton.hopeless => self.tables.zeros(shape),
            Pile::Empty { .. } => self.tables.paid(shape),
            Pile::Topped { layer, copies, rest } => {
                let layer = *self.piles.layer(layer);
                self.take_copies(state, (layer, copies, rest), shape, budget)?
            }
        };
        self.piles.completions(pile, shape.columns).insert(state, table);
        let counts = shape.rows as u64 * shape.columns as u64;
        budget.spend(WORK_PER_STATE + WORK_PER_COUNT * counts + self.automaton.take_work())?;
        let fits =
            self.automaton.bytes <= MAX_ROOM.states && self.tables.bytes() <= MAX_ROOM.counts;
        if fits { Ok(table) } else { Err(OverBudget) }
    }

    /// Adds up the completions after taking each number of copies of a pile's top class.
    #[inline(always)]
    fn take_copies(
        &mut self,
        mut state: HandState,
        (layer, copies, rest): (Layer, u32, Id<Pile>),
        shape: Shape,
        budget: &mut Budget,
    ) -> Result<Completions, OverBudget> {
        let mut next = match layer.take_none {
            Some(step) => self.automaton.after(state, step),
            None => state,
        };
        if copies == 0 {
            return self.completions(next, rest, shape, budget);
        }
        let (sum, mut taken, mut ways) = (self.tables.zeros(shape), 0, 1.0);
        loop {
            let (count, left) = (taken as f64, f64::from(copies - taken as u32));
            if next != self.automaton.hopeless {
                let part = self.completions(next, rest, shape, budget)?;
                let in_time = if layer.late_draw == LateDraw::InTime { count } else { 0.0 };
                let too_late = if layer.late_draw == LateDraw::TooLate { left } else { 0.0 };
                self.tables.add(sum, part, shape, CopiesTaken { taken, ways, in_time, too_late });
            }
            if taken == copies as usize || taken + 1 == shape.rows {
                return Ok(sum);
            } else if taken > 0 {
                state = self.automaton.after(state, layer.take_another);
            }
            next = self.automaton.after(state, layer.take_last);
            (taken, ways) = (taken + 1, ways * left / (count + 1.0));
        }
    }
}
