//! The states in which hands start, before they have any land.

use super::{
    automaton::{Automaton, HandState},
    compile::CompiledCost,
    hands::{LandWeights, LandsSeen},
    lands_to_come::LandsToCome,
    plan::Plan,
};

/// For each key of some [`LandWeights`], in order.
pub(crate) struct Starts(pub Vec<Start>);

#[derive(Clone, Copy)]
pub(crate) struct Start {
    /// For the earlier lands alone.
    pub alone: HandState,
    pub with_draw: Option<WithDraw>,
}

/// For a hand that draws a land on the turn.
#[derive(Clone, Copy)]
pub(crate) struct WithDraw {
    /// An untapped land that is drawn on the turn is as good as an earlier one. `None` if it is not,
    /// as when a bounce land or a land whose mana works as it enters may want the last drop.
    pub as_if_earlier: Option<HandState>,
    /// The drawn land is the first to be added to this.
    pub before_the_draw: HandState,
}

impl Starts {
    pub(crate) fn new(
        cost: &CompiledCost,
        earlier: LandsToCome,
        weights: &LandWeights,
        automaton: &mut Automaton,
    ) -> Self {
        let (with_draw, payments) = (earlier.before_the_draw(), cost.payments());
        // Each size of hand comes with a draw and without.
        let kinds = 2 + 2 * weights.keys().next_back().map_or(0, |lands| lands.total() as usize);
        let mut states = vec![None; kinds * cost.option_sets.len()];
        let mut plans = vec![None; kinds * payments.len()];
        let open = Vec::from_iter(
            (0..cost.option_sets.len()).map(|set| Vec::from_iter(cost.payments_for(set))),
        );
        let mut state = |set: usize, size: u32, has_draw: bool, automaton: &mut Automaton| {
            let kind = 2 * size as usize + usize::from(has_draw);
            *states[kinds * set + kind].get_or_insert_with(|| {
                for &payment in &open[set] {
                    let plan = *plans[kinds * payment + kind].get_or_insert_with(|| {
                        let lands = if has_draw { &with_draw } else { &earlier };
                        Plan::new(payments[payment], size, lands).map(|plan| automaton.plan(&plan))
                    });
                    if let Some(plan) = plan {
                        automaton.offer(plan);
                    }
                }
                automaton.take_state()
            })
        };
        let start = |seen: &LandsSeen| {
            let set = cost.set_of_schedule[seen.schedule];
            let with_draw = seen.just_drew_one.then(|| {
                let before_the_draw = state(set, seen.total(), true, automaton);
                let is_free =
                    !earlier.works_on_entering && !automaton.has_taken_last_drop(before_the_draw);
                let as_if_earlier = is_free.then(|| state(set, seen.total(), false, automaton));
                WithDraw { as_if_earlier, before_the_draw }
            });
            Start { alone: state(set, seen.earlier, false, automaton), with_draw }
        };
        Self(weights.keys().map(start).collect())
    }
}
