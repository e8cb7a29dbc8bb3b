//! The lands that a hand is taken from, and how many hands of them a set has.
//!
//! A pile is its top class, with its copies, and the pile below it. So two mana bases that differ
//! only near the top share all their lower piles, with whatever has been counted for those.

use super::{
    budget::{Budget, OverBudget},
    completions::{Column, Columns, Completions, Shape, Tables},
    diagram::{Choice, Diagram, Node},
    id::Id,
    id_map::{BYTES_PER_ENTRY, IdMap},
    interner::Interner,
    land_class::{LandClass, LateDraw},
    payments::PipGroups,
    stack::{Stack, Stacks},
};

const WORK_PER_PILE: u64 = 60;
const WORK_PER_TABLE: u64 = 60;
const WORK_PER_COUNT: u64 = 4;
const BYTES_PER_PILE: usize = 160;
/// A query that takes more is given up.
const MAX_BYTES_OF_TABLES: usize = 40_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pile {
    Empty { stack: Id<Stack>, sizes: u8 },
    Topped { stack: Id<Stack>, copies: u32, rest: Id<Pile> },
}

pub(crate) struct PileFacts {
    pub stack: Id<Stack>,
    pub lands: u32,
    /// Hands take fewer lands than this.
    pub sizes: u8,
    /// These two are those of its stack, kept at hand for counting.
    level: u32,
    late_draw: LateDraw,
    /// For each kind of [`Columns`], the tables of the sets that have been counted.
    tables: [IdMap<Choice, f64>; 2],
}

#[derive(Default)]
pub(crate) struct Piles {
    piles: Interner<Pile>,
    facts: Vec<PileFacts>,
    tables: Tables,
    /// How many entries all the [`PileFacts::tables`] have.
    known_tables: usize,
    /// The parts of the tables that are being added up. Kept only to spare allocations.
    parts: Vec<Completions>,
}

impl Piles {
    /// The pile with the first class on top, for hands of fewer than `sizes` lands.
    pub(crate) fn stack(
        &mut self,
        classes: &[(Id<LandClass>, u32)],
        (groups, sizes): (PipGroups, u8),
        stacks: &mut Stacks,
    ) -> Id<Pile> {
        let mut stack = stacks.empty(groups);
        let mut rest = self.number(Pile::Empty { stack, sizes }, stacks);
        for &(class, copies) in classes.iter().rev() {
            stack = stacks.topped(class, copies.min(sizes.into()) as u8, stack);
            rest = self.number(Pile::Topped { stack, copies, rest }, stacks);
        }
        rest
    }

    /// For each class that `is_wanted`, its copies and the pile that is left once one of them is drawn.
    pub(crate) fn less_one_card(
        &mut self,
        mut pile: Id<Pile>,
        is_wanted: impl Fn(LateDraw) -> bool,
        stacks: &mut Stacks,
    ) -> Vec<(Id<LandClass>, u32, Id<Pile>)> {
        let (mut above, mut all) = (Vec::new(), Vec::new());
        while let Pile::Topped { stack, copies, rest } = self.piles[pile] {
            if let Some(&top) = stacks.top(stack).filter(|top| is_wanted(top.late_draw)) {
                // The stack stays as it is, even with no copy left, so that its sets of hands serve.
                let mut left =
                    self.number(Pile::Topped { stack, copies: copies - 1, rest }, stacks);
                for &(stack, copies) in above.iter().rev() {
                    left = self.number(Pile::Topped { stack, copies, rest: left }, stacks);
                }
                all.push((top.class, copies, left));
                stacks.automaton.work += WORK_PER_PILE * above.len() as u64;
            }
            above.push((stack, copies));
            pile = rest;
        }
        all
    }

    #[inline(always)]
    pub(crate) fn facts(&self, pile: Id<Pile>) -> &PileFacts {
        &self.facts.as_slice()[pile.index()]
    }

    /// Roughly the memory that [`Self::forget_tables`] frees.
    #[inline(always)]
    pub(crate) fn bytes_of_tables(&self) -> usize {
        self.tables.bytes() + BYTES_PER_ENTRY * self.known_tables
    }

    pub(crate) fn forget_tables(&mut self) {
        self.facts.iter_mut().for_each(|facts| facts.tables = <_>::default());
        self.tables.clear();
        self.parts.clear();
        self.known_tables = 0;
    }

    /// How many hands of each size from the pile are in a set.
    #[inline(always)]
    pub(crate) fn count(
        &mut self,
        (hands, pile): (Node, Id<Pile>),
        columns: Columns,
        diagram: &Diagram,
        budget: &mut Budget,
    ) -> Result<Completions, OverBudget> {
        if hands == Node::NO_HAND {
            return Ok(Completions::NONE);
        }
        match self.facts(pile).tables[usize::from(columns != Columns::Hands)].get(hands) {
            Some(known) => Ok(known),
            None => self.add_up((hands, pile), columns, diagram, budget),
        }
    }

    /// The counts in one of a pile's tables, for each size of hand.
    pub(crate) fn column(&self, table: Completions, pile: Id<Pile>, column: Column) -> &[f64] {
        self.tables.column(table, self.facts(pile).sizes.into(), column)
    }

    /// Takes each number of copies of the top class, and counts the rest of the hand from below.
    fn add_up(
        &mut self,
        (hands, pile): (Node, Id<Pile>),
        columns: Columns,
        diagram: &Diagram,
        budget: &mut Budget,
    ) -> Result<Completions, OverBudget> {
        let Pile::Topped { copies, rest, .. } = self.piles[pile] else {
            return Ok(Completions::PAID);
        };
        let PileFacts { sizes, level, late_draw, .. } = *self.facts(pile);
        let (shape, mut choice) =
            (Shape { rows: sizes.into(), columns }, diagram.choice(hands, level));
        let none = self.count((choice.without, rest), columns, diagram, budget)?;
        if copies == 0 {
            return Ok(none);
        }
        let (first, mut left) = (self.parts.len(), copies.min(u32::from(sizes) - 1));
        self.parts.push(none);
        while left > 0 && choice.with != choice.without {
            (choice, left) = (diagram.choice(choice.with, level), left - 1);
            let part = self.count((choice.without, rest), columns, diagram, budget)?;
            self.parts.push(part);
        }
        let table =
            self.tables.over_copies(&self.parts.as_slice()[first..], (copies, late_draw), shape);
        self.parts.truncate(first);
        let facts = &mut self.facts.as_mut_slice()[pile.index()];
        facts.tables[usize::from(columns != Columns::Hands)].insert(hands, table);
        self.known_tables += 1;
        budget.spend(WORK_PER_TABLE + WORK_PER_COUNT * shape.rows as u64 * columns as u64)?;
        if self.bytes_of_tables() <= MAX_BYTES_OF_TABLES { Ok(table) } else { Err(OverBudget) }
    }

    fn number(&mut self, pile: Pile, stacks: &mut Stacks) -> Id<Pile> {
        let id = self.piles.id(&pile);
        if id.index() == self.facts.len() {
            let (stack, lands, sizes) = match pile {
                Pile::Empty { stack, sizes } => (stack, 0, sizes),
                Pile::Topped { stack, copies, rest } => {
                    (stack, self.facts(rest).lands + copies, self.facts(rest).sizes)
                }
            };
            let late_draw = stacks.top(stack).map_or(LateDraw::Depends, |top| top.late_draw);
            let (level, tables) = (stacks.facts(stack).level, <_>::default());
            self.facts.push(PileFacts { stack, lands, sizes, level, late_draw, tables });
            stacks.automaton.bytes += BYTES_PER_PILE;
        }
        id
    }
}
