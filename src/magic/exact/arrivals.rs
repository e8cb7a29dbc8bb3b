//! The hands on a turn, worked out one draw at a time, for the lands that are not a uniform sample:
//! bounce lands, and the copy of a spell-land that is held back to be cast.

use rustc_hash::FxHashMap;

use super::{
    bounce::{Boards, BounceLands},
    budget::{Budget, OverBudget},
    hands::{Deal, HandShape, LandsSeen, kept_hands},
};
use crate::{
    magic::rules::{GameRules, OPENING_HAND, Turn},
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

/// Each state, with its chance after each of [`Arrivals::openings`].
type States = FxHashMap<Seen, Vec<f64>>;

pub(crate) struct Arrivals {
    deck_size: u32,
    lands: u32,
    on_the_draw: bool,
    bounce: BounceLands,
    /// The first so many copies of a spell-land are no lands. A hand must have the last of them,
    /// and none of the others.
    copies_out: u32,
    /// The size of each kind of kept hand, and the lands that it put on the bottom.
    openings: Vec<(u32, u32)>,
    /// The states before each turn's draw, from the first turn on.
    before_turn: Vec<States>,
    budget: Budget,
}

impl Arrivals {
    pub(crate) fn new(
        (deck_size, lands): (u32, u32),
        rules: GameRules,
        bounce: BounceLands,
        copies_out: u32,
    ) -> Self {
        let kept = kept_hands(deck_size, lands, rules);
        let opening =
            |index: usize| (kept[index].size, kept[index].lands_dealt - kept[index].lands);
        let mut openings: Vec<_> = (0..kept.len()).map(opening).collect();
        openings.dedup();
        let (on_the_draw, before_turn, budget) = (rules.on_the_draw, Vec::new(), BUDGET);
        let mut arrivals = Self {
            deck_size,
            lands,
            on_the_draw,
            bounce,
            copies_out,
            openings,
            before_turn,
            budget,
        };

        let boards = arrivals.bounce.empty_board();
        let empty = Seen { ordinary: 0, bounce: 0, has_held_copy: false, boards };
        let (mut hands, mut states) = (States::from_iter([(empty, vec![1.0])]), States::default());
        for count in 0..=OPENING_HAND.min(lands) {
            for index in (0..kept.len()).filter(|&index| kept[index].lands == count) {
                let column = arrivals.openings.iter().position(|it| *it == opening(index));
                for (seen, chance) in &hands {
                    let chances = arrivals.chances_of(&mut states, seen.clone());
                    chances[column.unwrap_or_default()] += kept[index].chance * chance[0];
                }
            }
            for (seen, chance) in std::mem::take(&mut hands) {
                for (next, share) in arrivals.next_land(&seen) {
                    hands.entry(next).or_insert(vec![0.0])[0] += chance[0] * share;
                }
            }
        }
        arrivals.before_turn.push(states);
        arrivals
    }

    pub(crate) fn deal(&mut self, turn: Turn) -> Result<Deal, OverBudget> {
        let turn = u32::from(turn.get());
        while self.before_turn.len() < turn as usize {
            let mut states = States::default();
            self.each_draw(self.before_turn.len() as u32, &mut |this, _, mut seen, chances| {
                seen.boards = this.bounce.after_any_drop(&seen.boards, seen.ordinary, seen.bounce);
                let sums = this.chances_of(&mut states, seen);
                sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
            })?;
            self.before_turn.push(states);
        }
        let (mut deal, mut plays, mut schedules) =
            (Deal::default(), Vec::new(), FxHashMap::default());
        self.each_draw(turn, &mut |this, before, seen, chances| {
            if seen.has_held_copy != (this.copies_out > 0) {
                return;
            }
            let last = this.bounce.after_bouncing(&seen.boards, seen.bounce);
            let mut schedule = Vec::new();
            for (boards, is_last_drop) in [(&seen.boards, false), (&last, true)] {
                for (set, others) in boards.iter().enumerate().skip(1) {
                    schedule.extend(others.map(|it| index_in(&mut plays, (set, it, is_last_drop))));
                }
            }
            let schedule = *schedules.entry(schedule).or_insert_with_key(|schedule| {
                deal.schedules.push(schedule.clone());
                deal.schedules.len() - 1
            });
            let just_drew_one = seen.ordinary > before.ordinary;
            let lands = LandsSeen { earlier: before.ordinary.into(), just_drew_one, schedule };
            let openings = this.openings.iter().zip(chances).filter(|(_, chance)| *chance > 0.0);
            deal.shapes.extend(openings.map(|(&(size, _), chance)| {
                let spells = size + this.draws_before(turn + 1) - this.lands_in(&seen);
                HandShape { lands, spells, chance }
            }));
        })?;
        deal.plays =
            plays.into_iter().map(|(set, n, is_last)| self.bounce.play(set, n, is_last)).collect();
        Ok(Deal { follows_bounce: self.bounce.kinds() > 0, ..deal })
    }

    /// Visits each state before a turn's draw, with each state after it and that one's chances.
    fn each_draw(&mut self, turn: u32, visit: &mut Visit) -> Result<(), OverBudget> {
        let states = &self.before_turn[turn as usize - 1];
        let each = WORK_PER_STATE + WORK_PER_BOARD * self.bounce.all() as u64;
        self.budget.spend(each * (states.len() * (2 + self.bounce.kinds())) as u64)?;
        let library = self.deck_size - OPENING_HAND - self.draws_before(turn);
        let draws = self.draws_before(turn + 1) > self.draws_before(turn);
        for (seen, chances) in states {
            let land = |&(_, bottomed): &(u32, u32)| {
                let left = self.lands.saturating_sub(bottomed + self.lands_in(seen));
                if draws { f64::from(left) / f64::from(library) } else { 0.0 }
            };
            let mut outcome = |next: Seen, share: &dyn Fn(f64) -> f64| {
                let each =
                    self.openings.iter().zip(chances).map(|(it, chance)| chance * share(land(it)));
                let chances: Vec<_> = each.collect();
                if chances.iter().any(|chance| *chance > 0.0) {
                    visit(self, seen, next, chances);
                }
            };
            outcome(seen.clone(), &|land| 1.0 - land);
            for (next, share) in self.next_land(seen) {
                outcome(next, &|land| land * share);
            }
        }
        Ok(())
    }

    /// Each state after one more land, with its share of the lands that have not been seen.
    fn next_land(&self, seen: &Seen) -> Vec<(Seen, f64)> {
        let all_ordinary = self.lands - self.bounce.size(self.bounce.all()) - self.copies_out;
        let mut next = vec![
            (
                Seen { ordinary: seen.ordinary + 1, ..seen.clone() },
                all_ordinary - u32::from(seen.ordinary),
            ),
            (
                Seen { has_held_copy: true, ..seen.clone() },
                u32::from(self.copies_out > 0 && !seen.has_held_copy),
            ),
        ];
        for kind in 0..self.bounce.kinds() {
            let left =
                self.bounce.copies(self.bounce.all(), kind) - self.bounce.copies(seen.bounce, kind);
            next.push((
                Seen { bounce: self.bounce.with_one(seen.bounce, kind), ..seen.clone() },
                left,
            ));
        }
        let unseen = f64::from(self.lands - self.lands_in(seen));
        let possible = next.into_iter().filter(|(_, copies)| *copies > 0);
        possible.map(|(seen, copies)| (seen, f64::from(copies) / unseen)).collect()
    }

    fn lands_in(&self, seen: &Seen) -> u32 {
        u32::from(seen.ordinary) + self.bounce.size(seen.bounce) + u32::from(seen.has_held_copy)
    }

    fn draws_before(&self, turn: u32) -> u32 {
        (turn - 1).saturating_sub(u32::from(!self.on_the_draw)).min(self.deck_size - OPENING_HAND)
    }

    fn chances_of<'s>(&self, states: &'s mut States, seen: Seen) -> &'s mut Vec<f64> {
        states.entry(seen).or_insert_with(|| vec![0.0; self.openings.len()])
    }
}

type Visit<'a> = dyn FnMut(&Arrivals, &Seen, Seen, Vec<f64>) + 'a;
