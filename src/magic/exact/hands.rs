//! How many lands and spells are in hand on a turn, after mulligans.

use std::{collections::BTreeMap, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    arrivals::Arrivals,
    bounce::{BounceLands, BouncePlay},
};
use crate::{
    magic::rules::{Cast, GameRules, ManaBase, OPENING_HAND, Pitch, Turn, Zone},
    odds::Hypergeometric,
};

/// The ordinary lands seen by a turn. One drawn on that very turn can only be that turn's land drop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LandsSeen {
    pub earlier: u32,
    pub just_drew_one: bool,
    /// What the hand can do with its bounce lands: an index in [`Deal::schedules`].
    pub schedule: usize,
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
    pub size: u32,
    pub lands: u32,
    /// The lands among all seven cards, including any put on the bottom.
    pub lands_dealt: u32,
    pub chance: f64,
}

/// Each number of lands that can be in hand beside a copy of the spell, with its chance.
pub(crate) type LandWeights = BTreeMap<LandsSeen, f64>;

/// Every hand that a deck can hold on one turn.
#[derive(Debug, Default)]
pub(crate) struct Deal {
    pub shapes: Vec<HandShape>,
    /// Whether bounce lands are left out of the shapes' lands, and found in `plays` instead.
    pub follows_bounce: bool,
    pub plays: Vec<BouncePlay>,
    /// Each set of `plays` that is open to some hand.
    pub schedules: Vec<Vec<usize>>,
}

/// The first copies of a spell-land, which are not played as lands: the last of them is in hand to
/// be cast, and the others have not been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HeldBack {
    /// As in [`Zone::SpellLand`].
    pub position: u16,
    pub copies: u32,
}

/// Some of the hands that hold a spell. Only a spell-land has several such parts.
#[derive(Clone)]
pub(crate) struct Holding {
    pub held_back: Option<HeldBack>,
    pub deal: Rc<Deal>,
    pub weights: Rc<LandWeights>,
    /// The chance of these hands: the sum of the weights.
    pub chance: f64,
    /// The bounce lands took too long to follow, so each counts as one mana.
    pub is_simplified: bool,
}

/// The hands that one deck can hold. Each turn's are worked out once.
pub(crate) struct Hands {
    deck_size: u32,
    lands: u32,
    rules: GameRules,
    bounce: BounceLands,
    /// These two are keyed by the copies held back, and by whether bounce lands are followed.
    arrivals: FxHashMap<(u32, bool), Arrivals>,
    deals: FxHashMap<(Turn, u32, bool), Option<Rc<Deal>>>,
    /// Keyed by the turn, the spell's zone, and whether bounce lands are followed.
    holdings: Vec<((Turn, Zone, bool), Vec<Holding>)>,
}

impl Hands {
    pub(crate) fn new(base: &ManaBase, rules: GameRules) -> Self {
        let bounce = BounceLands::of(base);
        let (deck_size, lands, (arrivals, deals, holdings)) =
            (base.deck_size, base.land_count(), <_>::default());
        Self { deck_size, lands, rules, bounce, arrivals, deals, holdings }
    }

    /// Changes to a deck with the same lands and other spells, if that can hold the same hands. It
    /// can if neither deck has so few spells that they could all be drawn. Returns whether it did.
    pub(crate) fn resize(&mut self, deck_size: u32) -> bool {
        let fewest_spells = self.deck_size.min(deck_size) - self.lands;
        let most_cards = OPENING_HAND + u32::from(Turn::MAX.get());
        if deck_size != self.deck_size && fewest_spells >= most_cards {
            self.deck_size = deck_size;
            (self.deals, self.holdings) = <_>::default();
        }
        deck_size == self.deck_size
    }

    /// Every hand that holds a copy of the spell.
    pub(crate) fn holding(&mut self, cast: &Cast) -> Vec<Holding> {
        let follows = !cast.requirement.counts_land_types && self.bounce.kinds() > 0;
        let key = (cast.turn, cast.zone, follows);
        let index = self.holdings.iter().take_while(|(known, _)| *known != key).count();
        if index == self.holdings.len() {
            let parts = self.work_out(key);
            self.holdings.push((key, parts));
        }
        self.holdings[index].1.clone()
    }

    /// Whether no turn's bounce lands took too long to follow.
    pub(crate) fn followed_every_bounce(&self) -> bool {
        self.deals.values().all(Option::is_some)
    }

    fn work_out(&mut self, (turn, zone, follows): (Turn, Zone, bool)) -> Vec<Holding> {
        let held_back: Vec<_> = match zone {
            Zone::SpellLand { copies, position } => {
                (1..=copies).map(|copies| Some(HeldBack { position, copies })).collect()
            }
            Zone::Library { .. } | Zone::Command => vec![None],
        };
        let most_cards = OPENING_HAND as usize + usize::from(turn.get());
        let part = |held_back: Option<HeldBack>| {
            let copies_out = held_back.map_or(0, |held| held.copies);
            let followed = self.deal(turn, copies_out, follows);
            let is_simplified = followed.is_none();
            let deal = followed.or_else(|| self.deal(turn, copies_out, false))?;
            let (mut weights, mut by_spells) = (LandWeights::new(), vec![None; most_cards + 1]);
            for alike in deal.shapes.chunk_by(|one, other| one.lands == other.lands) {
                let weight = weights.entry(alike[0].lands).or_default();
                for shape in alike {
                    let has_copy =
                        by_spells[shape.spells as usize].get_or_insert_with(|| match zone {
                            Zone::Library { copies } => {
                                self.among_spells(copies, shape).at_least_one()
                            }
                            Zone::Command | Zone::SpellLand { .. } => 1.0,
                        });
                    *weight += shape.chance * *has_copy;
                }
            }
            let (chance, weights) = (weights.values().sum(), Rc::new(weights));
            (chance > 0.0).then_some(Holding { held_back, deal, weights, chance, is_simplified })
        };
        held_back.into_iter().filter_map(part).collect()
    }

    /// The chance that a hand with the spell also has the cards to pitch, or 1 if it needs none.
    pub(crate) fn can_pitch(&mut self, cast: &Cast) -> f64 {
        let Some((Pitch { needed, spells, own, lands, .. }, deal)) =
            cast.pitch.and_then(|pitch| Some((pitch, self.deal(cast.turn, 0, false)?)))
        else {
            return 1.0;
        };
        let in_library = if cast.zone == Zone::Command { 0 } else { cast.zone.copies() };
        let pile = self.deck_size - self.lands - in_library;
        let (mut held, mut pitched) = (0.0, 0.0);
        for shape in &deal.shapes {
            let of_lands =
                Hypergeometric { pile: self.lands, hits: lands, draws: shape.lands.total() };
            let copies = self.among_spells(in_library, shape).outcomes();
            for (copies, chance) in copies.filter(|(copies, _)| *copies > 0 || in_library == 0) {
                let (hits, draws) = ((spells - own).min(pile), shape.spells - copies);
                let missing = needed.saturating_sub(own.min(copies.saturating_sub(1)));
                let enough =
                    Hypergeometric { pile, hits, draws }.outcomes().map(|(found, chance)| {
                        chance * of_lands.at_least(missing.saturating_sub(found))
                    });
                held += shape.chance * chance;
                pitched += shape.chance * chance * enough.sum::<f64>();
            }
        }
        (pitched / held).min(1.0)
    }

    fn among_spells(&self, hits: u32, shape: &HandShape) -> Hypergeometric {
        Hypergeometric { pile: self.deck_size - self.lands, hits, draws: shape.spells }
    }

    /// `None` if following the bounce lands takes too long.
    fn deal(&mut self, turn: Turn, copies_out: u32, follows_bounce: bool) -> Option<Rc<Deal>> {
        let Self { deck_size, lands, rules, .. } = *self;
        let compute = || {
            if copies_out == 0 && !follows_bounce {
                return Some(Deal {
                    shapes: by_turn(deck_size, lands, rules, turn),
                    ..Deal::default()
                });
            }
            let arrivals = self.arrivals.entry((copies_out, follows_bounce)).or_insert_with(|| {
                let bounce =
                    if follows_bounce { self.bounce.clone() } else { BounceLands::new(Vec::new()) };
                Arrivals::new((deck_size, lands), rules, bounce, copies_out)
            });
            arrivals.deal(turn, deck_size).ok()
        };
        let key = (turn, copies_out, follows_bounce);
        self.deals.entry(key).or_insert_with(|| { compute }().map(Rc::new)).clone()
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
                let lands = LandsSeen {
                    earlier: kept.lands + drawn,
                    just_drew_one: fresh == 1,
                    schedule: 0,
                };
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
    for (attempt, reached) in
        rules.opening_hands().zip(attempts_reached(deck_size, deck_lands, rules))
    {
        for (lands_dealt, chance) in seven.outcomes() {
            let (size, chance) = (attempt.size, reached * chance);
            let lands = attempt.lands_kept(lands_dealt);
            kept.extend(lands.map(|lands| KeptHand { size, lands, lands_dealt, chance }));
        }
    }
    kept
}

/// For each opening hand in order, the chance of throwing back all those before it.
pub(super) fn attempts_reached(deck_size: u32, deck_lands: u32, rules: GameRules) -> Vec<f64> {
    let seven = Hypergeometric { pile: deck_size, hits: deck_lands, draws: OPENING_HAND };
    let mut reached = vec![1.0];
    for attempt in rules.opening_hands() {
        let rejected = seven.outcomes().filter(|&(dealt, _)| attempt.lands_kept(dealt).is_none());
        let rejected = rejected.fold(0.0, |sum, (_, chance)| sum + chance);
        reached.push(reached[reached.len() - 1] * rejected);
    }
    reached
}
