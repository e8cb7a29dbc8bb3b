//! Numbered plans, and the plans that each can become with one more land.
//!
//! Plans and steps are numbered as they turn up. What a step does to a plan is worked out once, for
//! every cost and every mana base that reaches it.

use super::{
    id::Id,
    id_map::{BYTES_PER_ENTRY, IdMap},
    interner::Interner,
    land_class::LandClass,
    lands_to_come::LandsToCome,
    plan::{Arrival, Plan, Undominated},
};

const WORK_PER_PLAN: u64 = 120;
const WORK_PER_SUCCESSOR: u64 = 50;
const BYTES_PER_STEP: usize = 400;

/// Adding one land, and then keeping only what matters to the lands still to come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub class: Id<LandClass>,
    pub arrival: Arrival,
    pub to_come: Id<LandsToCome>,
}

/// A place in a list of the plans that one plan can become. The list ends at a `None`.
pub(crate) type Successors = Id<Option<Id<Plan>>>;

#[derive(Default)]
pub(crate) struct Automaton {
    pub classes: Interner<LandClass>,
    pub to_come: Interner<LandsToCome>,
    pub plans: Interner<Plan>,
    steps: Interner<Step>,
    /// For each step, where each plan's successors start.
    known: Vec<IdMap<Plan, Option<Id<Plan>>>>,
    successors: Vec<Option<Id<Plan>>>,
    /// Empty between calls, and kept only to spare allocations.
    next_plans: Vec<Plan>,
    /// The work done since [`Self::take_work`] was last called.
    pub work: u64,
    /// Roughly the memory that it takes, apart from the plans.
    pub bytes: usize,
}

impl Automaton {
    pub(crate) fn step(&mut self, step: Step) -> Id<Step> {
        let id = self.steps.id(&step);
        if id.index() == self.known.len() {
            self.known.push(IdMap::default());
            self.bytes += BYTES_PER_STEP;
        }
        id
    }

    #[inline(always)]
    pub(crate) fn successors(&mut self, plan: Id<Plan>, step: Id<Step>) -> Successors {
        match self.known.as_slice()[step.index()].get(plan) {
            Some(known) => known,
            None => self.work_out(plan, step),
        }
    }

    /// What is left of a plan when only these lands are to come. `None` if they cannot finish it.
    pub(crate) fn facing(&mut self, id: Id<Plan>, to_come: Id<LandsToCome>) -> Option<Id<Plan>> {
        let mut plan = self.plans[id];
        if !plan.simplify(&self.to_come[to_come]) {
            return None;
        }
        Some(if plan == self.plans[id] { id } else { self.plans.id(&plan) })
    }

    /// Takes the first plan off a list.
    #[inline(always)]
    pub(crate) fn next(&self, list: &mut Successors) -> Option<Id<Plan>> {
        let plan = self.successors.as_slice()[list.index()];
        *list = Id::at(list.index() + 1);
        plan
    }

    #[inline(always)]
    pub(crate) fn take_work(&mut self) -> u64 {
        let work = self.work;
        self.work = 0;
        work
    }

    #[inline(always)]
    pub(crate) fn all_bytes(&self) -> usize {
        self.bytes + self.plans.len() * (size_of::<Plan>() + BYTES_PER_ENTRY)
    }

    fn work_out(&mut self, id: Id<Plan>, step: Id<Step>) -> Successors {
        let (plan, Step { class, arrival, to_come }) = (self.plans[id], self.steps[step]);
        let mut next = Undominated {
            plans: &mut self.next_plans,
            to_come: &self.to_come[to_come],
            offered: 0,
        };
        plan.offer_successors(&self.classes[class], arrival, &mut next);
        self.work += WORK_PER_PLAN + WORK_PER_SUCCESSOR * next.offered;
        self.bytes += BYTES_PER_ENTRY + size_of::<Option<Id<Plan>>>() * (1 + next.plans.len());
        let first = Id::at(self.successors.len());
        while let Some(next) = self.next_plans.pop() {
            let next = if next == plan { id } else { self.plans.id(&next) };
            self.successors.push(Some(next));
        }
        self.successors.push(None);
        self.known.as_mut_slice()[step.index()].insert(id, first);
        first
    }
}
