//! The states that a hand can be in, and what a land does to each.
//!
//! A hand's state is the set of its plans that no other plan dominates. Two hands in the same state
//! pay with exactly the same further lands. States and steps are numbered as they turn up, and each
//! transition is worked out once, for every cost and every mana base that reaches it.
//!
//! The inner loops index plain slices, since a build for size leaves iterators as calls.

use std::mem;

use super::{
    id_map::IdMap,
    interner::{Id, Interner, ListInterner},
    land_class::LandClass,
    lands_to_come::LandsToCome,
    plan::{Arrival, Plan, Undominated},
};

const WORK_PER_TRANSITION: u64 = 120;
const WORK_PER_CANDIDATE: u64 = 20;
const WORK_PER_PLAN: u64 = 120;
const WORK_PER_SUCCESSOR: u64 = 50;
/// Roughly what an entry of an [`IdMap`] takes, with the table's spare room.
const BYTES_PER_ENTRY: usize = 24;
const BYTES_PER_STEP: usize = 800;

/// Sorted.
pub(crate) type Plans = [Id<Plan>];
pub(crate) type HandState = Id<Plans>;

/// Adding one land or none, and then keeping only what matters to the lands still to come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub land: Option<(Id<LandClass>, Arrival)>,
    pub to_come: Id<LandsToCome>,
}

/// What is known of one [`Step`].
#[derive(Default)]
struct Transitions {
    of_state: IdMap<Plans, Plans>,
    /// Where the plans that one plan can become start in [`Automaton::successors`].
    of_plan: IdMap<Plan, Option<Id<Plan>>>,
}

pub(crate) struct Automaton {
    pub classes: Interner<LandClass>,
    pub to_come: Interner<LandsToCome>,
    steps: Interner<Step>,
    transitions: Vec<Transitions>,
    plans: Interner<Plan>,
    /// [`Plan::weaknesses`] of each plan.
    weaknesses: Vec<u64>,
    /// Lists of plans, each of which ends at a `None`.
    successors: Vec<Option<Id<Plan>>>,
    states: ListInterner<Plan>,
    /// The state with no plan left, which never pays.
    pub hopeless: HandState,
    /// The plans of the state that is being built are the first `built` of these, in order. There
    /// is room for every plan.
    building: Vec<Id<Plan>>,
    built: usize,
    /// These two are empty between calls, and are kept only to spare allocations.
    unoffered: Vec<usize>,
    next_plans: Vec<Plan>,
    /// The work done since [`Self::take_work`] was last called.
    pub work: u64,
    /// Roughly the memory that it takes.
    pub bytes: usize,
}

impl Default for Automaton {
    fn default() -> Self {
        let mut states = ListInterner::default();
        let hopeless = states.id(&[]);
        let (classes, to_come, steps, transitions, plans, weaknesses, successors) = <_>::default();
        let (building, built, unoffered, next_plans, work, bytes) = <_>::default();
        Self {
            classes,
            to_come,
            steps,
            transitions,
            plans,
            weaknesses,
            successors,
            states,
            hopeless,
            building,
            built,
            unoffered,
            next_plans,
            work,
            bytes,
        }
    }
}

impl Automaton {
    pub(crate) fn step(&mut self, step: Step) -> Id<Step> {
        let id = self.steps.id(&step);
        if id.index() == self.transitions.len() {
            self.transitions.push(Transitions::default());
            self.bytes += BYTES_PER_STEP;
        }
        id
    }

    pub(crate) fn plan(&mut self, plan: &Plan) -> Id<Plan> {
        let id = self.plans.id(plan);
        if id.index() == self.weaknesses.len() {
            self.weaknesses.push(plan.weaknesses());
            self.building.push(id);
            self.bytes += size_of::<Plan>() + 2 * BYTES_PER_ENTRY;
        }
        id
    }

    #[inline(always)]
    pub(crate) fn after(&mut self, state: HandState, step: Id<Step>) -> HandState {
        match self.transitions.as_slice()[step.index()].of_state.get(state) {
            Some(known) => known,
            None => self.work_out(state, step),
        }
    }

    #[inline(always)]
    pub(crate) fn take_work(&mut self) -> u64 {
        mem::replace(&mut self.work, 0)
    }

    /// As [`Undominated`], for the state that is being built.
    pub(crate) fn offer(&mut self, new: Id<Plan>) {
        let (building, weaknesses) = (self.building.as_mut_slice(), self.weaknesses.as_slice());
        let weakness = weaknesses[new.index()];
        let (mut index, mut kept) = (0, 0);
        while index < self.built {
            let old = building[index];
            let other = weaknesses[old.index()];
            // If one dominates the new plan, that dominates none, so none has been dropped.
            if other & !weakness == 0 && (old == new || self.plans[old].dominates(&self.plans[new]))
            {
                return;
            }
            if weakness & !other != 0 || !self.plans[new].dominates(&self.plans[old]) {
                building[kept] = old;
                kept += 1;
            }
            index += 1;
        }
        self.built = kept;
        self.insert(new);
    }

    /// The state with the plans that have been offered.
    pub(crate) fn take_state(&mut self) -> HandState {
        let known = self.states.bytes();
        let state = self.states.id(&self.building[..mem::take(&mut self.built)]);
        self.bytes += self.states.bytes() - known;
        state
    }

    /// Whether one of the state's plans has already chosen its last drop.
    pub(crate) fn has_taken_last_drop(&self, state: HandState) -> bool {
        self.states[state].iter().any(|&plan| self.plans[plan].is_last_drop_taken)
    }

    #[inline(always)]
    fn insert(&mut self, new: Id<Plan>) {
        let (building, mut index) = (self.building.as_mut_slice(), self.built);
        while index > 0 && building[index - 1].index() > new.index() {
            building[index] = building[index - 1];
            index -= 1;
        }
        building[index] = new;
        self.built += 1;
    }

    fn work_out(&mut self, state: HandState, step: Id<Step>) -> HandState {
        let (size, mut index, mut has_changed) = (self.states[state].len(), 0, false);
        // The plans that stay as they were go first, since none of them dominates another.
        while index < size {
            let plan = self.states[state][index];
            let mut first = self.successors_of(plan, step);
            match self.successors.as_slice()[first] {
                Some(next) if next == plan => {
                    self.insert(plan);
                    first += 1;
                }
                _ => has_changed = true,
            }
            if self.successors.as_slice()[first].is_some() {
                self.unoffered.push(first);
            }
            index += 1;
        }
        while let Some(mut position) = self.unoffered.pop() {
            has_changed = true;
            while let Some(next) = self.successors.as_slice()[position] {
                self.work += WORK_PER_CANDIDATE + self.built as u64;
                self.offer(next);
                position += 1;
            }
        }
        let next = if has_changed { self.take_state() } else { state };
        self.built = 0;
        self.work += WORK_PER_TRANSITION + WORK_PER_CANDIDATE * size as u64;
        self.bytes += BYTES_PER_ENTRY;
        self.transitions.as_mut_slice()[step.index()].of_state.insert(state, next);
        next
    }

    /// Where the plan's successors start. If it is one of them, it is the first.
    #[inline(always)]
    fn successors_of(&mut self, plan: Id<Plan>, step: Id<Step>) -> usize {
        match self.transitions.as_slice()[step.index()].of_plan.get(plan) {
            Some(known) => known.index(),
            None => self.add_successors(plan, step),
        }
    }

    fn add_successors(&mut self, id: Id<Plan>, step: Id<Step>) -> usize {
        let (plan, Step { land, to_come }) = (self.plans[id], self.steps[step]);
        let mut next = Undominated {
            plans: &mut self.next_plans,
            to_come: &self.to_come[to_come],
            offered: 0,
        };
        plan.offer_successors(
            land.map(|(class, arrival)| (&self.classes[class], arrival)),
            &mut next,
        );
        self.work += WORK_PER_PLAN + WORK_PER_SUCCESSOR * next.offered;
        self.bytes += BYTES_PER_ENTRY + size_of::<Option<Id<Plan>>>() * (1 + next.plans.len());
        let first = self.successors.len();
        while let Some(next) = self.next_plans.pop() {
            let mut next = Some(if next == plan { id } else { self.plan(&next) });
            if next == Some(id) && first < self.successors.len() {
                mem::swap(&mut next, &mut self.successors[first]);
            }
            self.successors.push(next);
        }
        self.successors.push(None);
        self.transitions.as_mut_slice()[step.index()].of_plan.insert(id, Id::at(first));
        first
    }
}
