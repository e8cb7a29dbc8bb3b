//! How many lands and spells are in hand on a turn, after mulligans.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::{
    magic::rules::{GameRules, ManaBase, OPENING_HAND, Turn, Zone},
    odds::Hypergeometric,
};

/// The lands seen by a turn. One drawn on that very turn can only be that turn's land drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LandsSeen {
    pub earlier: u32,
    pub just_drew_one: bool,
}

impl LandsSeen {
    pub(crate) fn total(self) -> u32 {
        self.earlier + u32::from(self.just_drew_one)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct HandShape {
    pub lands: LandsSeen,
    pub spells: u32,
    pub chance: f64,
}

pub(crate) struct KeptHand {
    size: u32,
    pub lands: u32,
    /// The lands among all seven cards, including any put on the bottom.
    pub lands_dealt: u32,
    pub chance: f64,
}

/// Each number of lands that can be in hand beside a copy of the spell, with its chance.
pub(crate) type LandWeights = BTreeMap<LandsSeen, f64>;

/// The hands that one deck can hold. Each turn's are worked out once.
pub(crate) struct Hands {
    deck_size: u32,
    lands: u32,
    rules: GameRules,
    shapes: FxHashMap<Turn, Vec<HandShape>>,
}

impl Hands {
    pub(crate) fn new(base: &ManaBase, rules: GameRules) -> Self {
        Self { deck_size: base.deck_size, lands: base.land_count(), rules, shapes: <_>::default() }
    }

    pub(crate) fn land_weights(&mut self, turn: Turn, zone: Zone) -> LandWeights {
        let Self { deck_size, lands, rules, .. } = *self;
        let compute = || by_turn(deck_size, lands, rules, turn);
        let mut weights = LandWeights::new();
        for shape in self.shapes.entry(turn).or_insert_with(compute) {
            let has_copy = match zone {
                Zone::Command => 1.0,
                Zone::Library { copies } => {
                    Hypergeometric { pile: deck_size - lands, hits: copies, draws: shape.spells }
                        .at_least_one()
                }
            };
            *weights.entry(shape.lands).or_default() += shape.chance * has_copy;
        }
        weights
    }
}

/// The chance of having kept and drawn at least `least` lands by `turn`.
pub(crate) fn lands_at_least(
    least: u32,
    deck_size: u32,
    deck_lands: u32,
    rules: GameRules,
    turn: Turn,
) -> f64 {
    let shapes = by_turn(deck_size, deck_lands, rules, turn).into_iter();
    shapes.filter(|held| held.lands.total() >= least).fold(0.0, |sum, held| sum + held.chance)
}

/// Every mix of lands and spells that can be in hand on `turn`, with its chance. The deck must have
/// at least seven cards. Cards put on the bottom are never drawn.
pub(crate) fn by_turn(
    deck_size: u32,
    deck_lands: u32,
    rules: GameRules,
    turn: Turn,
) -> Vec<HandShape> {
    let library = deck_size - OPENING_HAND;
    let draws = rules.draws_by(turn.get().into());
    let earlier_draws = draws.saturating_sub(1).min(library);
    let last_draw = u32::from((1..=library).contains(&draws));

    let mut chances = BTreeMap::new();
    for kept in kept_hands(deck_size, deck_lands, rules) {
        let early = Hypergeometric {
            pile: library,
            hits: deck_lands - kept.lands_dealt,
            draws: earlier_draws,
        };
        for (drawn, early_chance) in early.outcomes() {
            let last = Hypergeometric {
                pile: library - earlier_draws,
                hits: early.hits - drawn,
                draws: last_draw,
            };
            for (fresh, last_chance) in last.outcomes() {
                let lands = LandsSeen { earlier: kept.lands + drawn, just_drew_one: fresh == 1 };
                let spells = kept.size + earlier_draws + last_draw - lands.total();
                *chances.entry((lands, spells)).or_insert(0.0) +=
                    kept.chance * early_chance * last_chance;
            }
        }
    }
    chances
        .into_iter()
        .map(|((lands, spells), chance)| HandShape { lands, spells, chance })
        .collect()
}

pub(crate) fn kept_hands(deck_size: u32, deck_lands: u32, rules: GameRules) -> Vec<KeptHand> {
    let seven = Hypergeometric { pile: deck_size, hits: deck_lands, draws: OPENING_HAND };
    let mut kept = Vec::new();
    let mut reached = 1.0;
    for attempt in rules.opening_hands() {
        let mut rejected = 0.0;
        for (lands_dealt, chance) in seven.outcomes() {
            match attempt.lands_kept(lands_dealt) {
                Some(lands) => kept.push(KeptHand {
                    size: attempt.size,
                    lands,
                    lands_dealt,
                    chance: reached * chance,
                }),
                None => rejected += chance,
            }
        }
        reached *= rejected;
    }
    kept
}
