//! The hands on a turn, worked out one draw at a time, for the lands that are not a uniform sample:
//! bounce lands, and the copy of a spell-land that is held back to be cast.
//!
//! Every order of so many lands and so many spells is equally likely. So this counts orders, and the
//! deck's size only weighs them at the end.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    bounce::{Boards, BounceLands, BouncePlay},
    budget::{Budget, OverBudget},
    hands::{Deal, HandShape, LandsSeen, attempts_reached},
};
use crate::{
    magic::rules::{GameRules, OPENING_HAND, Turn},
    odds::{Hypergeometric, choose},
    sorting::index_in,
};

/// The work allowed for one deck's arrivals, and that charged for a state beyond its boards.
const BUDGET: Budget = Budget(150_000_000);
const WORK_PER_STATE: u64 = 400;
const WORK_PER_BOARD: u64 = 20;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Seen {
    ordinary: u8,
    /// A set of [`BounceLands`].
    bounce: usize,
    has_held_copy: bool,
    boards: Boards,
}

/// For each of [`Arrivals::openings`], the orders of lands and spells that lead somewhere. Each
/// counts by the chance that its lands are the right ones.
type Orders = Vec<f64>;

type States = FxHashMap<Seen, Orders>;

/// One kind of kept hand.
#[derive(PartialEq)]
struct Opening {
    /// The number of hands that were thrown back before it.
    mulligans: usize,
    size: u32,
    lands_on_the_bottom: u32,
}

/// The hands on one turn, before they are weighed.
struct TurnsHands {
    /// Keyed by the ordinary lands, and by the number of all lands in hand.
    orders: BTreeMap<(LandsSeen, u32), Orders>,
    plays: Vec<BouncePlay>,
    schedules: Vec<Vec<usize>>,
}

pub(crate) struct Arrivals {
    /// The cards that are left to draw after the opening hand.
    library: u32,
    lands: u32,
    rules: GameRules,
    bounce: BounceLands,
    /// The first so many copies of a spell-land are no lands. A hand must have the last of them,
    /// and none of the others.
    copies_out: u32,
    openings: Vec<Opening>,
    /// The states before each turn's draw, from the first turn on.
    before_turn: Vec<States>,
    on_turn: Vec<(u32, TurnsHands)>,
    budget: Budget,
}

impl Arrivals {
    pub(crate) fn new(
        (deck_size, lands): (u32, u32),
        rules: GameRules,
        bounce: BounceLands,
        copies_out: u32,
    ) -> Self {
        let (mut openings, mut kept) = (Vec::new(), Vec::new());
        for (mulligans, attempt) in rules.opening_hands().enumerate() {
            for dealt in 0..=OPENING_HAND.min(lands) {
                if let Some(lands) = attempt.lands_kept(dealt) {
                    let opening = Opening {
                        mulligans,
                        size: attempt.size,
                        lands_on_the_bottom: dealt - lands,
                    };
                    kept.push((
                        lands,
                        index_in(&mut openings, opening),
                        choose(OPENING_HAND, dealt),
                    ));
                }
            }
        }
        let (library, budget, (before_turn, on_turn)) =
            (deck_size - OPENING_HAND, BUDGET, <_>::default());
        let mut arrivals = Self {
            library,
            lands,
            rules,
            bounce,
            copies_out,
            openings,
            before_turn,
            on_turn,
            budget,
        };

        let boards = arrivals.bounce.empty_board();
        let empty = Seen { ordinary: 0, bounce: 0, has_held_copy: false, boards };
        let (mut hands, mut states) = (States::from_iter([(empty, vec![1.0])]), States::default());
        for count in 0..=OPENING_HAND.min(lands) {
            for &(_, opening, orders) in kept.iter().filter(|(lands, ..)| *lands == count) {
                for (seen, chance) in &hands {
                    let sums = states.entry(seen.clone()).or_default();
                    sums.resize(arrivals.openings.len(), 0.0);
                    sums[opening] += orders * chance[0];
                }
            }
            for (seen, chance) in std::mem::take(&mut hands) {
                for (next, share) in arrivals.next_land(&seen) {
                    add(hands.entry(next).or_default(), &chance, share);
                }
            }
        }
        arrivals.before_turn.push(states);
        arrivals
    }

    /// The deck's size may differ from the first one given, if neither deck can run out of cards.
    pub(crate) fn deal(&mut self, turn: Turn, deck_size: u32) -> Result<Deal, OverBudget> {
        let turn = u32::from(turn.get());
        let index = self.on_turn.iter().take_while(|(known, _)| *known != turn).count();
        if index == self.on_turn.len() {
            let hands = self.hands_on(turn)?;
            self.on_turn.push((turn, hands));
        }
        let (hands, draws) = (&self.on_turn[index].1, self.draws_before(turn + 1));
        let cards =
            Hypergeometric { pile: deck_size, hits: self.lands, draws: OPENING_HAND + draws };
        let one_order = |lands| cards.exactly(lands) / choose(cards.draws, lands);
        let one_order = Vec::from_iter((0..=cards.draws).map(one_order));
        let (reached, mut shapes) =
            (attempts_reached(deck_size, self.lands, self.rules), Vec::new());
        for (&(lands, all_lands), orders) in &hands.orders {
            for (opening, orders) in self.openings.iter().zip(orders).filter(|(_, it)| **it > 0.0) {
                let dealt = (all_lands + opening.lands_on_the_bottom) as usize;
                let chance = reached[opening.mulligans] * orders * one_order[dealt];
                let spells = opening.size + draws - all_lands;
                shapes.extend((chance > 0.0).then_some(HandShape { lands, spells, chance }));
            }
        }
        let (plays, schedules) = (hands.plays.clone(), hands.schedules.clone());
        Ok(Deal { shapes, follows_bounce: self.bounce.kinds() > 0, plays, schedules })
    }

    fn hands_on(&mut self, turn: u32) -> Result<TurnsHands, OverBudget> {
        while self.before_turn.len() < turn as usize {
            let mut states = States::default();
            self.each_draw(
                self.before_turn.len() as u32,
                &mut |this, _, mut seen, (orders, share)| {
                    seen.boards =
                        this.bounce.after_any_drop(&seen.boards, seen.ordinary, seen.bounce);
                    add(states.entry(seen).or_default(), orders, share);
                },
            )?;
            self.before_turn.push(states);
        }
        let (mut all, mut plays) = (BTreeMap::new(), Vec::new());
        let (mut schedules, mut known) = (Vec::new(), FxHashMap::default());
        self.each_draw(turn, &mut |this, before, seen, (orders, share)| {
            if seen.has_held_copy != (this.copies_out > 0) {
                return;
            }
            let (all_lands, just_drew_one) =
                (this.lands_in(&seen), seen.ordinary > before.ordinary);
            let last = this.bounce.after_bouncing(&seen.boards, seen.bounce);
            // The empty set of bounce lands is open to every hand.
            let mut boards = [seen.boards, last];
            boards.iter_mut().for_each(|boards| boards[0] = None);
            let schedule = *known.entry(boards).or_insert_with_key(|[earlier, last]| {
                let mut schedule = Vec::new();
                for (boards, is_last_drop) in [(earlier, false), (last, true)] {
                    for (set, others) in boards.iter().enumerate() {
                        schedule
                            .extend(others.map(|it| index_in(&mut plays, (set, it, is_last_drop))));
                    }
                }
                schedules.push(schedule);
                schedules.len() - 1
            });
            let lands = LandsSeen { earlier: before.ordinary.into(), just_drew_one, schedule };
            add(all.entry((lands, all_lands)).or_default(), orders, share);
        })?;
        let plays = plays.into_iter().map(|(set, n, is_last)| self.bounce.play(set, n, is_last));
        Ok(TurnsHands { orders: all, plays: plays.collect(), schedules })
    }

    /// Visits each state before a turn's draw, with each state after it. That one has a share of
    /// the first one's orders.
    fn each_draw(&mut self, turn: u32, visit: &mut Visit) -> Result<(), OverBudget> {
        let states = &self.before_turn[turn as usize - 1];
        let each = WORK_PER_STATE + WORK_PER_BOARD * self.bounce.all() as u64;
        self.budget.spend(each * (states.len() * (2 + self.bounce.kinds())) as u64)?;
        let draws = self.draws_before(turn + 1) > self.draws_before(turn);
        for (seen, orders) in states {
            visit(self, seen, seen.clone(), (orders, 1.0));
            for (next, share) in if draws { self.next_land(seen) } else { Vec::new() } {
                visit(self, seen, next, (orders, share));
            }
        }
        Ok(())
    }

    /// Each state after one more land, with its share of the lands that have not been seen.
    fn next_land(&self, seen: &Seen) -> Vec<(Seen, f64)> {
        let (all, unseen) = (self.bounce.all(), f64::from(self.lands - self.lands_in(seen)));
        let mut next = Vec::with_capacity(2 + self.bounce.kinds());
        let mut draw = |copies: u32, change: &dyn Fn(&mut Seen)| {
            if copies > 0 {
                let mut seen = seen.clone();
                change(&mut seen);
                next.push((seen, f64::from(copies) / unseen));
            }
        };
        let ordinary = self.lands - self.bounce.size(all) - self.copies_out;
        draw(ordinary - u32::from(seen.ordinary), &|it| it.ordinary += 1);
        draw((self.copies_out > 0 && !seen.has_held_copy).into(), &|it| it.has_held_copy = true);
        for kind in 0..self.bounce.kinds() {
            let left = self.bounce.copies(all)[kind] - self.bounce.copies(seen.bounce)[kind];
            draw(left.into(), &|it| it.bounce = self.bounce.with_one(it.bounce, kind));
        }
        next
    }

    fn lands_in(&self, seen: &Seen) -> u32 {
        u32::from(seen.ordinary) + self.bounce.size(seen.bounce) + u32::from(seen.has_held_copy)
    }

    fn draws_before(&self, turn: u32) -> u32 {
        (turn - 1).saturating_sub(u32::from(!self.rules.on_the_draw)).min(self.library)
    }
}

type Visit<'a> = dyn FnMut(&Arrivals, &Seen, Seen, (&[f64], f64)) + 'a;

fn add(sums: &mut Orders, orders: &[f64], share: f64) {
    sums.resize(orders.len(), 0.0);
    sums.iter_mut().zip(orders).for_each(|(sum, orders)| *sum += share * orders);
}
