//! A hand's [`Prospects`] are its plans that no other plan beats. Hands with equal prospects are
//! alike.
//!
//! Thousands of hands share a few hundred plans. So the plans are numbered, and what a land does to
//! one, and which others it beats, is worked out once.

use std::iter::once;

use rustc_hash::FxHashMap;

use super::{
    bits::Bits,
    kind::{Kind, Supply},
    plan::{Plan, keep_best},
    puzzle::Puzzle,
};

/// A plan's place in a [`Catalogue`].
type Number = usize;

/// What it costs to find what becomes of one plan, in units of work.
const PLANNING: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prospects {
    /// Sorted.
    plans: Vec<Number>,
    /// Lands in the hand that make no mana.
    blanks: u32,
}

/// The plans met so far that the lands still to come could finish.
pub struct Catalogue<'a> {
    puzzle: &'a Puzzle,
    pub to_come: Supply,
    plans: Vec<Plan>,
    numbers: FxHashMap<Plan, Number>,
    /// For each plan, the others that it beats.
    beaten: Vec<Bits>,
    /// The plans that are offered for the next prospects, and those that one of them beats.
    offered: Bits,
    out: Bits,
    /// Since [`Self::take_work`] last took it.
    work: usize,
}

/// What one change makes of each plan, as far as it has been asked.
#[derive(Default)]
pub struct Outcomes(Vec<Option<Vec<Number>>>);

/// Judges finished hands beside each land that could be drawn on the turn.
pub struct Verdicts<'a> {
    catalogue: &'a Catalogue<'a>,
    draws: &'a [Kind],
    /// By plan and blanks.
    known: FxHashMap<(Number, u32), Vec<u32>>,
}

impl<'a> Catalogue<'a> {
    pub fn new(puzzle: &'a Puzzle, to_come: Supply) -> Self {
        let (plans, numbers, beaten, offered, out) = <_>::default();
        Self { puzzle, to_come, plans, numbers, beaten, offered, out, work: 0 }
    }

    pub fn empty_hand(&mut self) -> Prospects {
        let plans = self.numbered(Plan::of_empty_hand(self.puzzle).collect());
        self.offer(&plans);
        self.best_offered(0)
    }

    /// With one more land that was in hand before the turn's draw. `known` is for that kind alone.
    pub fn with(&mut self, hand: &Prospects, kind: &Kind, known: &mut Outcomes) -> Prospects {
        // The newer plans are the likelier to beat others.
        for &number in hand.plans.iter().rev() {
            let sequels = known.of(number).get_or_insert_with(|| {
                let (plan, mut best) = (self.plans[number], vec![self.plans[number]]);
                plan.each_sequel(kind, self.puzzle, &mut |next| keep_best(&mut best, next));
                self.numbered(best)
            });
            self.offer(sequels);
        }
        self.best_offered(hand.blanks + u32::from(kind.is_blank()))
    }

    /// Takes over a hand from a catalogue that had more lands to come.
    pub fn adopt(&mut self, hand: &Prospects, from: &Self, known: &mut Outcomes) -> Prospects {
        for &number in hand.plans.iter().rev() {
            let here = known.of(number);
            let here = here.get_or_insert_with(|| self.numbered(vec![from.plans[number]]));
            self.offer(here);
        }
        self.best_offered(hand.blanks)
    }

    /// How many lands the hand must hold in all to pay, or `u32::MAX` if it cannot.
    pub fn lands_to_pay(&self, hand: &Prospects) -> u32 {
        let paying = hand.plans.iter().filter(|&&plan| self.plans[plan].is_settled());
        let lands =
            paying.filter_map(|&plan| self.plans[plan].lands_to_pay(hand.blanks, self.puzzle));
        lands.min().unwrap_or(u32::MAX)
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Leaves out those that cannot be finished.
    fn numbered(&mut self, plans: Vec<Plan>) -> Vec<Number> {
        self.work += PLANNING;
        let (to_come, puzzle) = (self.to_come, self.puzzle);
        let alive = plans.iter().filter_map(|plan| plan.narrowed(to_come, puzzle));
        alive.map(|plan| self.number(plan)).collect()
    }

    fn number(&mut self, plan: Plan) -> Number {
        *self.numbers.entry(plan).or_insert_with(|| {
            let number = self.plans.len();
            let mut beaten = Bits::default();
            for (place, known) in self.plans.iter().enumerate() {
                if plan.beats(known) {
                    beaten.insert(place);
                } else if known.beats(&plan) {
                    self.beaten[place].insert(number);
                }
            }
            self.plans.push(plan);
            self.beaten.push(beaten);
            self.work += 10 * number;
            number
        })
    }

    fn offer(&mut self, plans: &[Number]) {
        self.work += 20 * plans.len();
        for &plan in plans {
            // Whatever a beaten plan beats is already out.
            if !self.out.contains(plan) && self.offered.insert(plan) {
                self.out.add_all(&self.beaten[plan]);
            }
        }
    }

    fn best_offered(&mut self, blanks: u32) -> Prospects {
        Prospects { plans: self.offered.drain_without(&mut self.out), blanks }
    }
}

impl<'a> Verdicts<'a> {
    pub fn new(catalogue: &'a Catalogue, draws: &'a [Kind]) -> Self {
        Self { catalogue, draws, known: FxHashMap::default() }
    }

    /// As [`Catalogue::lands_to_pay`], and then the same beside each draw.
    pub fn lands_to_pay(&mut self, hand: &Prospects) -> Vec<u32> {
        let Catalogue { plans, puzzle, .. } = self.catalogue;
        let mut fewest = vec![u32::MAX; 1 + self.draws.len()];
        for &number in &hand.plans {
            let lands = self.known.entry((number, hand.blanks)).or_insert_with(|| {
                let plan = plans[number];
                let helped = |drawn| plan.lands_to_pay_after_drawing(drawn, hand.blanks, puzzle);
                let all = once(plan.lands_to_pay(hand.blanks, puzzle))
                    .chain(self.draws.iter().map(helped));
                all.map(|lands| lands.unwrap_or(u32::MAX)).collect()
            });
            for place in 0..fewest.len() {
                fewest[place] = fewest[place].min(lands[place]);
            }
        }
        fewest
    }
}

impl Outcomes {
    fn of(&mut self, plan: Number) -> &mut Option<Vec<Number>> {
        if self.0.len() <= plan {
            self.0.resize(plan + 1, None);
        }
        &mut self.0[plan]
    }
}
