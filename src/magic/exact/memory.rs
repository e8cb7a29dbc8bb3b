//! What one rating leaves for the next, so that a change to a spell counts only that spell's cost.
//!
//! A link must give everyone the same figures, whatever they rated before. So counts are kept only
//! while all of them together fit the smallest limit that a fresh engine has. A fresh engine then
//! counts exactly whatever a resumed one does. Past that limit the work starts afresh.

use rustc_hash::FxHashMap;

use super::{
    Budget, ExactEngine, MAX_ALLOWANCE, ROOM,
    hands::Hands,
    land_class::LandKind,
    query::Query,
    sweep::{PayChances, Sweep},
};
use crate::magic::{
    refusal::LARGEST_DECK,
    rules::{GameRules, ManaBase},
};

#[derive(Default)]
pub(crate) struct EngineMemory(Option<Remembered>);

struct Remembered {
    /// Each land with its copies, and whether it is a spell too.
    lands: Vec<(LandKind, u32, bool)>,
    rules: GameRules,
    counts: Counts,
    /// What is left of [`MAX_ALLOWANCE`].
    budget: Budget,
}

/// All that an engine has worked out.
pub(super) struct Counts {
    pub hands: Hands,
    pub sweep: Sweep,
    /// `None` where counting ran past the budget.
    pub of_query: FxHashMap<Query, Option<PayChances>>,
}

impl Counts {
    pub(super) fn new(base: &ManaBase, rules: GameRules) -> Self {
        Self { hands: Hands::new(base, rules), sweep: Sweep::default(), of_query: <_>::default() }
    }

    fn met_no_limit(&self) -> bool {
        self.of_query.values().all(Option::is_some)
            && self.hands.followed_every_bounce()
            && !self.sweep.has_forgotten
    }
}

impl EngineMemory {
    /// Gives `work` an engine for this mana base. It may be called a second time.
    pub(crate) fn with_engine<T>(
        &mut self,
        base: &ManaBase,
        rules: GameRules,
        work: &mut dyn FnMut(&mut ExactEngine) -> T,
    ) -> T {
        let lands =
            base.lands.iter().map(|it| (LandKind::of(it), it.copies, it.card.is_spell_land()));
        let lands = Vec::from_iter(lands);
        let is_deck = base.deck_size <= LARGEST_DECK;
        let mut remembered = self.0.take().filter(|it| is_deck && it.lands == lands);
        loop {
            let (mut engine, is_fresh) = (ExactEngine::new(base, rules), remembered.is_none());
            let mut left = MAX_ALLOWANCE;
            if let Some(mut last) = remembered.take() {
                match last.rules == rules && last.counts.hands.resize(base.deck_size) {
                    true => engine.counts = last.counts,
                    false => engine.counts.sweep = last.counts.sweep,
                }
                (engine.reserve, engine.sampling) = (Budget(0), Budget(0));
                (engine.budget, left) = (last.budget, last.budget);
            }
            let (before, done) = (engine.budget, work(&mut engine));
            // A fresh engine holds no more than this one, so if this one has room, it has too.
            engine.counts.sweep.make_room(ROOM);
            let fits =
                left.spend(before.0 - engine.budget.0).is_ok() && engine.counts.met_no_limit();
            if fits && is_deck {
                self.0 = Some(Remembered { lands, rules, counts: engine.counts, budget: left });
                return done;
            } else if is_fresh {
                return done;
            }
        }
    }
}
