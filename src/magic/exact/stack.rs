//! Classes of land, one above another, and the hands of them that finish each plan.
//!
//! A stack knows only whether a class has one copy or several. So mana bases that differ in other
//! numbers of copies share all of it, and those that differ near the top share what is below.

use super::{
    automaton::{Automaton, Step},
    budget::{Budget, OverBudget},
    diagram::{Choice, Diagram, Node},
    id::Id,
    id_map::{BYTES_PER_ENTRY, IdMap},
    interner::Interner,
    land_class::{LandClass, LateDraw},
    lands_to_come::LandsToCome,
    payments::PipGroups,
    plan::{Arrival, Plan},
};

const WORK_PER_LAYER: u64 = 1000;
const WORK_PER_PLAN: u64 = 120;
const BYTES_PER_STACK: usize = 120;
/// A query that passes either of these is given up.
const MAX_BYTES_OF_PLANS: usize = 32_000_000;
const MAX_KNOWN_HANDS: usize = 500_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Stack {
    Empty(PipGroups),
    Topped { layer: Id<LayerKey>, below: Id<Stack> },
}

/// All that a [`Layer`] depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct LayerKey {
    class: Id<LandClass>,
    has_several: bool,
    /// Its copies, if it makes no mana.
    manaless: u8,
    below: Id<LandsToCome>,
}

/// How a hand takes copies of a stack's top class.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub class: Id<LandClass>,
    pub late_draw: LateDraw,
    has_several: bool,
    take_one: Id<Step>,
    /// What the lands can do with this class, and without it.
    to_come: Id<LandsToCome>,
    below: Id<LandsToCome>,
}

pub(crate) struct StackFacts {
    pub to_come: Id<LandsToCome>,
    /// The number of its classes.
    pub level: u32,
    /// The hands that finish each plan, as far as they are known.
    hands: IdMap<Plan, Choice>,
}

#[derive(Default)]
pub(crate) struct Stacks {
    pub automaton: Automaton,
    pub diagram: Diagram,
    stacks: Interner<Stack>,
    facts: Vec<StackFacts>,
    layer_keys: Interner<LayerKey>,
    layers: Vec<Layer>,
    /// How many entries all the [`StackFacts::hands`] have.
    known_hands: usize,
}

impl Stacks {
    pub(crate) fn empty(&mut self, groups: PipGroups) -> Id<Stack> {
        let to_come = self.automaton.to_come.id(&LandsToCome::none(groups));
        self.number(Stack::Empty(groups), to_come, 0)
    }

    /// Puts a class on a stack, for hands that take at most these copies of it.
    pub(crate) fn topped(
        &mut self,
        class: Id<LandClass>,
        copies: u8,
        below: Id<Stack>,
    ) -> Id<Stack> {
        let StackFacts { to_come, level, .. } = *self.facts(below);
        let manaless = if self.automaton.classes[class].is_manaless() { copies } else { 0 };
        let key = LayerKey { class, has_several: copies > 1, manaless, below: to_come };
        let layer = self.layer_keys.id(&key);
        if layer.index() == self.layers.len() {
            self.layers.push(Layer::new(key, &mut self.automaton));
        }
        self.number(Stack::Topped { layer, below }, self.layers[layer.index()].to_come, level + 1)
    }

    pub(crate) fn top(&self, stack: Id<Stack>) -> Option<&Layer> {
        match self.stacks[stack] {
            Stack::Empty(_) => None,
            Stack::Topped { layer, .. } => Some(&self.layers[layer.index()]),
        }
    }

    #[inline(always)]
    pub(crate) fn facts(&self, stack: Id<Stack>) -> &StackFacts {
        &self.facts.as_slice()[stack.index()]
    }

    /// Roughly the memory that [`Self::forget_hands`] frees.
    #[inline(always)]
    pub(crate) fn bytes_of_hands(&self) -> usize {
        self.diagram.bytes() + BYTES_PER_ENTRY * self.known_hands
    }

    pub(crate) fn forget_hands(&mut self) {
        self.facts.iter_mut().for_each(|facts| facts.hands = IdMap::default());
        (self.diagram, self.known_hands) = <_>::default();
    }

    /// These hands, and those with which a plan pays.
    pub(crate) fn or_finishing(
        &mut self,
        hands: Node,
        (plan, stack): (Id<Plan>, Id<Stack>),
        budget: &mut Budget,
    ) -> Result<Node, OverBudget> {
        let more = self.finishing(plan, stack, budget)?;
        self.diagram.union(hands, more, budget)
    }

    /// The hands from the stack with which a plan pays.
    #[inline(always)]
    fn finishing(
        &mut self,
        plan: Id<Plan>,
        stack: Id<Stack>,
        budget: &mut Budget,
    ) -> Result<Node, OverBudget> {
        match self.facts(stack).hands.get(plan) {
            Some(known) => Ok(known),
            None => self.work_out(plan, stack, budget),
        }
    }

    fn work_out(
        &mut self,
        plan: Id<Plan>,
        stack: Id<Stack>,
        budget: &mut Budget,
    ) -> Result<Node, OverBudget> {
        // A plan that is left when no land is to come has paid.
        let Stack::Topped { layer, below } = self.stacks[stack] else {
            return Ok(Node::EVERY_HAND);
        };
        let layer = self.layers.as_slice()[layer.index()];
        let unused = match layer.to_come == layer.below {
            true => Some(plan),
            false => self.automaton.facing(plan, layer.below),
        };
        let without = match unused {
            Some(unused) => self.finishing(unused, below, budget)?,
            None => Node::NO_HAND,
        };
        let (mut with, mut successors) =
            (Node::NO_HAND, self.automaton.successors(plan, layer.take_one));
        while let Some(next) = self.automaton.next(&mut successors) {
            let hands = match layer.has_several {
                false => self.finishing(next, below, budget)?,
                // A copy that changes nothing leaves the hands that need none.
                true if next == plan => without,
                // Any other takes the plan nearer to paying or to failing, so this ends.
                true => self.finishing(next, stack, budget)?,
            };
            with = self.diagram.union(with, hands, budget)?;
        }
        let facts = &mut self.facts.as_mut_slice()[stack.index()];
        let hands = self.diagram.node(Choice { level: facts.level, without, with }, budget)?;
        facts.hands.insert(plan, hands);
        self.known_hands += 1;
        budget.spend(WORK_PER_PLAN + self.automaton.take_work())?;
        let fits =
            self.known_hands <= MAX_KNOWN_HANDS && self.automaton.all_bytes() <= MAX_BYTES_OF_PLANS;
        if fits { Ok(hands) } else { Err(OverBudget) }
    }

    fn number(&mut self, stack: Stack, to_come: Id<LandsToCome>, level: u32) -> Id<Stack> {
        let id = self.stacks.id(&stack);
        if id.index() == self.facts.len() {
            self.facts.push(StackFacts { to_come, level, hands: IdMap::default() });
            self.automaton.bytes += BYTES_PER_STACK;
        }
        id
    }
}

impl Layer {
    fn new(key: LayerKey, automaton: &mut Automaton) -> Self {
        let LayerKey { class, has_several, manaless, below } = key;
        let to_come = automaton.to_come[below].and(&automaton.classes[class], manaless);
        let (to_come, arrival) = (automaton.to_come.id(&to_come), Arrival::Earlier);
        automaton.work += WORK_PER_LAYER;
        Self {
            class,
            late_draw: automaton.classes[class].late_draw(),
            has_several,
            take_one: automaton.step(Step {
                class,
                arrival,
                to_come: if has_several { to_come } else { below },
            }),
            below,
            to_come,
        }
    }
}
