//! The plans with which hands start, before they have any land.

use super::{
    automaton::Automaton,
    compile::CompiledCost,
    hands::{LandWeights, LandsSeen},
    id::Id,
    interner::Interner,
    lands_to_come::LandsToCome,
    plan::Plan,
};

/// No plan among these dominates another.
pub(crate) type Plans = Vec<Id<Plan>>;

pub(crate) struct Starts {
    /// For each key of some [`LandWeights`], in order.
    pub of_key: Vec<Start>,
    pub plans: Interner<Plans>,
}

#[derive(Clone, Copy)]
pub(crate) struct Start {
    /// For the earlier lands alone.
    pub alone: Id<Plans>,
    pub with_draw: Option<WithDraw>,
}

/// For a hand that draws a land on the turn.
#[derive(Clone, Copy)]
pub(crate) struct WithDraw {
    /// An untapped land that is drawn on the turn is as good as an earlier one. `None` if it is not,
    /// as when a bounce land or a land whose mana works as it enters may want the last drop.
    pub as_if_earlier: Option<Id<Plans>>,
    /// The drawn land is the first to be added to these.
    pub before_the_draw: Id<Plans>,
}

impl Starts {
    pub(crate) fn new(
        cost: &CompiledCost,
        earlier: LandsToCome,
        weights: &LandWeights,
        automaton: &mut Automaton,
    ) -> Self {
        let (with_draw, payments) = (earlier.before_the_draw(), cost.payments());
        // Beyond the turn's drops, a hand has use for one land to reveal and for the one that it draws.
        let ample = cost.turn() + 2 + u32::from(earlier.manaless);
        // Each size of hand comes with a draw and without.
        let kinds = 2 + 2 * ample as usize;
        let mut known = vec![None; kinds * cost.option_sets.len()];
        let mut plan_of_payment = vec![None; kinds * payments.len()];
        let open = Vec::from_iter(
            (0..cost.option_sets.len()).map(|set| Vec::from_iter(cost.payments_for(set))),
        );
        let (mut all, mut best) = (Interner::default(), Plans::new());
        // Also whether one of the plans has already chosen its last drop.
        let mut plans = |set: usize, size: u32, has_draw: bool| -> (Id<Plans>, bool) {
            let (size, to_come) = (size.min(ample), if has_draw { &with_draw } else { &earlier });
            let kind = 2 * size as usize + usize::from(has_draw);
            *known[kinds * set + kind].get_or_insert_with(|| {
                best.clear();
                for &payment in &open[set] {
                    let plan = *plan_of_payment[kinds * payment + kind].get_or_insert_with(|| {
                        Plan::new(payments[payment], size, to_come)
                            .map(|it| automaton.plans.id(&it))
                    });
                    if let Some(plan) = plan {
                        offer(plan, &mut best, &automaton.plans);
                    }
                }
                (all.id(&best), best.iter().any(|&plan| automaton.plans[plan].is_last_drop_taken))
            })
        };
        let start = |seen: &LandsSeen| {
            let set = cost.set_of_schedule[seen.schedule];
            let with_draw = seen.just_drew_one.then(|| {
                let (before_the_draw, is_last_drop_taken) = plans(set, seen.total(), true);
                let is_free = !earlier.works_on_entering && !is_last_drop_taken;
                let as_if_earlier = is_free.then(|| plans(set, seen.total(), false).0);
                WithDraw { as_if_earlier, before_the_draw }
            });
            Start { alone: plans(set, seen.earlier, false).0, with_draw }
        };
        Self { of_key: weights.keys().map(start).collect(), plans: all }
    }
}

/// Adds a plan unless it is dominated, and removes those that it dominates.
fn offer(new: Id<Plan>, best: &mut Plans, plans: &Interner<Plan>) {
    if !best.iter().any(|&old| old == new || plans[old].dominates(&plans[new])) {
        best.retain(|&old| !plans[new].dominates(&plans[old]));
        best.push(new);
    }
}
