//! The hands of one pile that pay one cost, with a land drawn on the turn and without.

use super::{
    automaton::Step,
    budget::{Budget, OverBudget},
    completions::{Column, Columns, Completions},
    diagram::Node,
    id::Id,
    land_class::LateDraw,
    pile::{Pile, Piles},
    plan::Arrival,
    stack::Stacks,
    starts::{Plans, Start, Starts, WithDraw},
};

pub(crate) struct PayingHands<'a> {
    stacks: &'a mut Stacks,
    piles: &'a mut Piles,
    budget: &'a mut Budget,
    starts: &'a Starts,
    pile: Id<Pile>,
    /// These two have an entry for each of [`Starts::plans`], which is filled when it is first needed.
    tables: Vec<Option<Completions>>,
    followed: Vec<Vec<f64>>,
    /// The draws to follow, with the lands that enter untapped and without.
    draws: [Option<Vec<Draw>>; 2],
}

/// Drawing a land of one class on the turn.
struct Draw {
    step: Id<Step>,
    copies: u32,
    left: Id<Pile>,
}

impl<'a> PayingHands<'a> {
    pub(crate) fn new(
        (stacks, piles): (&'a mut Stacks, &'a mut Piles),
        (starts, pile): (&'a Starts, Id<Pile>),
        budget: &'a mut Budget,
    ) -> Self {
        let (tables, followed) =
            (vec![None; starts.plans.len()], vec![Vec::new(); starts.plans.len()]);
        Self { stacks, piles, budget, starts, pile, tables, followed, draws: [None, None] }
    }

    /// The hands of so many earlier lands that pay. With a draw, the pairs of a hand and a draw.
    pub(crate) fn count(&mut self, start: Start, size: usize) -> Result<f64, OverBudget> {
        let Some(draw) = start.with_draw else {
            return self.read(start.alone, size, Column::Hands);
        };
        let index = draw.before_the_draw.index();
        if self.followed[index].is_empty() {
            self.followed[index] = self.follow(draw)?;
        }
        let in_time = match draw.as_if_earlier {
            Some(plans) => self.read(plans, size + 1, Column::InTime)?,
            None => 0.0,
        };
        let too_late = self.read(start.alone, size, Column::TooLate)?;
        Ok(in_time + too_late + self.followed[index][size])
    }

    fn read(&mut self, plans: Id<Plans>, size: usize, column: Column) -> Result<f64, OverBudget> {
        let table = match self.tables[plans.index()] {
            Some(known) => known,
            None => {
                let (stack, mut hands) = (self.piles.facts(self.pile).stack, Node::NO_HAND);
                for &plan in &self.starts.plans[plans] {
                    hands = self.stacks.or_finishing(hands, (plan, stack), self.budget)?;
                }
                let (of, diagram) = ((hands, self.pile), &self.stacks.diagram);
                *self.tables[plans.index()].insert(self.piles.count(
                    of,
                    Columns::WithDraws,
                    diagram,
                    self.budget,
                )?)
            }
        };
        Ok(self.piles.column(table, self.pile, column)[size])
    }

    /// For each size of hand, the pairs that pay with a draw whose worth depends on the rest of the
    /// hand. The drawn land is taken first, since until then a plan would have to note every
    /// condition that it might ask for.
    fn follow(&mut self, start: WithDraw) -> Result<Vec<f64>, OverBudget> {
        let Self { stacks, piles, budget, pile, .. } = self;
        let (stack, is_free) = (piles.facts(*pile).stack, start.as_if_earlier.is_some());
        let mut pairs = vec![0.0; piles.facts(*pile).sizes.into()];
        let draws = &mut self.draws[usize::from(is_free)];
        for draw in draws.get_or_insert_with(|| draws_to_follow(*pile, is_free, stacks, piles)) {
            let mut hands = Node::NO_HAND;
            for &plan in &self.starts.plans[start.before_the_draw] {
                let mut successors = stacks.automaton.successors(plan, draw.step);
                while let Some(next) = stacks.automaton.next(&mut successors) {
                    hands = stacks.or_finishing(hands, (next, stack), budget)?;
                }
            }
            let table = piles.count((hands, draw.left), Columns::Hands, &stacks.diagram, budget)?;
            for (pairs, hands) in
                pairs.iter_mut().zip(piles.column(table, draw.left, Column::Hands))
            {
                *pairs += f64::from(draw.copies) * hands;
            }
        }
        Ok(pairs)
    }
}

fn draws_to_follow(
    pile: Id<Pile>,
    is_last_drop_free: bool,
    stacks: &mut Stacks,
    piles: &mut Piles,
) -> Vec<Draw> {
    let to_come = stacks.facts(piles.facts(pile).stack).to_come;
    let depends = |draw| match draw {
        LateDraw::InTime => !is_last_drop_free,
        LateDraw::TooLate => false,
        LateDraw::Depends => true,
    };
    let each = piles.less_one_card(pile, depends, stacks).into_iter();
    let draw = |(class, copies, left)| {
        let step = stacks.automaton.step(Step { class, arrival: Arrival::JustDrawn, to_come });
        Draw { step, copies, left }
    };
    each.map(draw).collect()
}
