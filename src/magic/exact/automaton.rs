//! The states that a hand can be in, and what a land does to each.
//!
//! A hand's state is the set of its plans that no other plan dominates. Two hands in the same state
//! pay with exactly the same further lands. States and steps are numbered as they turn up, and each
//! transition is worked out once, for every cost and every mana base that reaches it.
//!
//! The inner loops index plain slices, since a build for size leaves iterators as calls.

use std::mem;

use super::{
    id::Id,
    id_map::IdMap,
    interner::{Interner, ListInterner},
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
struct Transitions {
    /// The same step without its land, if the land keeps the plans that do not use it.
    without_land: Option<Id<Step>>,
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
        let keeps_plans =
            step.land.is_some_and(|(it, arrival)| arrival.keeps_plans(&self.classes[it]));
        let without_land = keeps_plans.then(|| self.step(Step { land: None, ..step }));
        let id = self.steps.id(&step);
        if id.index() == self.transitions.len() {
            let (of_state, of_plan) = <_>::default();
            self.transitions.push(Transitions { without_land, of_state, of_plan });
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

    /// As [`Undominated`], for the state that is being built. Returns whether the plan was taken.
    #[inline(always)]
    pub(crate) fn offer(&mut self, new: Id<Plan>) -> bool {
        let (building, weaknesses) = (self.building.as_slice(), self.weaknesses.as_slice());
        let (weakness, mut index, mut may_dominate) = (weaknesses[new.index()], self.built, false);
        while index > 0 {
            index -= 1;
            let (old, other) = (building[index], weaknesses[building[index].index()]);
            if other & !weakness == 0 && (old == new || self.plans[old].dominates(&self.plans[new]))
            {
                return false;
            }
            may_dominate |= weakness & !other == 0;
        }
        if may_dominate {
            self.drop_dominated(new);
        }
        self.insert(new);
        true
    }

    fn drop_dominated(&mut self, new: Id<Plan>) {
        let (building, plan) = (self.building.as_mut_slice(), &self.plans[new]);
        let (mut index, mut kept) = (0, 0);
        while index < self.built {
            building[kept] = building[index];
            kept += usize::from(!plan.dominates(&self.plans[building[index]]));
            index += 1;
        }
        self.built = kept;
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
        let next = match self.transitions.as_slice()[step.index()].without_land {
            Some(without_land) => {
                let kept = self.after(state, without_land);
                self.with_land(state, step, kept)
            }
            None => self.with_each_plan_changed(state, step),
        };
        self.built = 0;
        self.work += WORK_PER_TRANSITION;
        self.bytes += BYTES_PER_ENTRY;
        self.transitions.as_mut_slice()[step.index()].of_state.insert(state, next);
        next
    }

    /// Adds the plans that use the step's land to those of `kept`.
    #[inline(always)]
    fn with_land(&mut self, state: HandState, step: Id<Step>, kept: HandState) -> HandState {
        let (plans, building) = (&self.states[kept], self.building.as_mut_slice());
        while self.built < plans.len() {
            building[self.built] = plans[self.built];
            self.built += 1;
        }
        let (mut index, mut has_changed) = (self.states[state].len(), false);
        while index > 0 {
            index -= 1;
            let first = self.successors_of(self.states[state][index], step);
            has_changed |= self.offer_from(first);
        }
        if has_changed { self.take_state() } else { kept }
    }

    #[inline(always)]
    fn with_each_plan_changed(&mut self, state: HandState, step: Id<Step>) -> HandState {
        let (size, mut index) = (self.states[state].len(), 0);
        // The plans that stay as they were go first, since none of them dominates another.
        while index < size {
            let plan = self.states[state][index];
            let first = self.successors_of(plan, step);
            let successors = self.successors.as_slice();
            match successors[first] {
                Some(next) if next == plan && successors[first + 1].is_none() => {
                    self.building.as_mut_slice()[self.built] = plan;
                    self.built += 1;
                }
                Some(_) => self.unoffered.push(first),
                None => {}
            }
            index += 1;
        }
        if self.built == size {
            return state;
        }
        while let Some(first) = self.unoffered.pop() {
            self.offer_from(first);
        }
        self.take_state()
    }

    /// Offers one list of successors, and returns whether any was taken.
    #[inline(always)]
    fn offer_from(&mut self, mut position: usize) -> bool {
        let mut has_changed = false;
        self.work += WORK_PER_CANDIDATE;
        while let Some(next) = self.successors.as_slice()[position] {
            self.work += WORK_PER_CANDIDATE + self.built as u64;
            has_changed |= self.offer(next);
            position += 1;
        }
        has_changed
    }

    /// Where the plan's successors start.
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
            let next = if next == plan { id } else { self.plan(&next) };
            self.successors.push(Some(next));
        }
        self.successors.push(None);
        self.transitions.as_mut_slice()[step.index()].of_plan.insert(id, Id::at(first));
        first
    }
}
