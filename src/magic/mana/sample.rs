//! Estimating the chance to pay, for a price and lands too varied to count.
//!
//! Two simpler puzzles, counted exactly, settle nearly every hand: those that pay even with no
//! land's condition met, and those that fail even with all met. Only the rest need sampling.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    LandWeights, ManaBase,
    hands::LandsSeen,
    kind::Supply,
    plan::{Plan, keep_best},
    puzzle::Puzzle,
};

/// Sampling goes on until the 95% interval is this close on either side.
const MARGIN: f64 = 0.001;
const Z_95: f64 = 1.96;
/// Fixed, so that a link shows everyone the same figure.
const SEED: u64 = 2013;

/// A puzzle whose chance is known exactly.
pub struct Bound {
    pub puzzle: Puzzle,
    pub chance: f64,
}

/// Every hand that pays the floor pays the puzzle, and every hand that does that pays the ceiling.
pub fn estimate(
    base: &ManaBase,
    puzzle: &Puzzle,
    [floor, ceiling]: [Option<Bound>; 2],
    weights: &LandWeights,
) -> f64 {
    let least = floor.as_ref().map_or(0.0, |floor| floor.chance);
    let gap = ceiling.as_ref().map_or(1.0, |ceiling| ceiling.chance) - least;
    let mut dealer = Dealer::new(base, weights);
    // Agresti and Coull's interval, which stays honest when nearly every hand agrees.
    let (mut paid, mut dealt) = (Z_95 * Z_95 / 2.0, Z_95 * Z_95);
    loop {
        let share = paid / dealt;
        if gap * Z_95 * (share * (1.0 - share) / dealt).sqrt() <= MARGIN {
            return least + gap * share;
        }
        let hand = dealer.deal();
        let pays = |bound: &Bound| hand.pays(&bound.puzzle);
        if ceiling.as_ref().is_none_or(pays) && !floor.as_ref().is_some_and(pays) {
            paid += f64::from(hand.pays(puzzle));
            dealt += 1.0;
        }
    }
}

struct Dealer {
    /// A place in the mana base for each land card.
    pile: Vec<usize>,
    /// Each number of lands, with the weight of it and all before it.
    sizes: Vec<(LandsSeen, f64)>,
    random: Xoshiro256PlusPlus,
}

struct Hand<'a> {
    earlier: &'a [usize],
    just_drawn: Option<usize>,
}

impl Dealer {
    fn new(base: &ManaBase, weights: &LandWeights) -> Self {
        let lands = base.lands.iter().enumerate();
        let sizes = weights.iter().scan(0.0, |total, (&lands, weight)| {
            *total += weight;
            Some((lands, *total))
        });
        Self {
            pile: lands.flat_map(|(place, land)| (0..land.copies).map(move |_| place)).collect(),
            sizes: sizes.collect(),
            random: Xoshiro256PlusPlus::seed_from_u64(SEED),
        }
    }

    fn deal(&mut self) -> Hand<'_> {
        let point = self.random.random::<f64>() * self.sizes[self.sizes.len() - 1].1;
        let (lands, _) = self.sizes[self.sizes.partition_point(|&(_, so_far)| so_far < point)];
        // In `u32`, so that 32-bit and 64-bit machines deal the same cards.
        for top in 0..lands.total() {
            let other = self.random.random_range(top..self.pile.len() as u32);
            self.pile.swap(top as usize, other as usize);
        }
        let (earlier, library) = self.pile.split_at(lands.earlier as usize);
        Hand { earlier, just_drawn: lands.just_drew_one.then(|| library[0]) }
    }
}

impl Hand<'_> {
    fn pays(&self, puzzle: &Puzzle) -> bool {
        let count = self.earlier.len() as u32;
        if count + u32::from(self.just_drawn.is_some()) < puzzle.fewest_lands {
            return false;
        }
        let mut places: Vec<_> =
            self.earlier.iter().map(|&land| puzzle.kind_of_land[land]).collect();
        places.sort_unstable();
        let kind = |&place: &usize| &puzzle.kinds[place].0;
        let mut plans: Vec<_> = Plan::of_empty_hand(puzzle).collect();
        for (played, place) in (1..).zip(&places) {
            let to_come = Supply::of(places[played..].iter().map(kind));
            let earlier = std::mem::take(&mut plans);
            let mut keep = |plan: Plan| {
                if let Some(plan) = plan.narrowed(to_come, puzzle) {
                    keep_best(&mut plans, plan);
                }
            };
            for plan in earlier {
                keep(plan);
                plan.each_sequel(kind(place), puzzle, &mut keep);
            }
        }
        let blanks = places.iter().filter(|place| kind(place).is_blank()).count() as u32;
        let needed = |plan: &Plan| match self.just_drawn {
            Some(land) => {
                plan.lands_to_pay_after_drawing(kind(&puzzle.kind_of_land[land]), blanks, puzzle)
            }
            None => plan.lands_to_pay(blanks, puzzle),
        };
        plans.iter().filter_map(needed).any(|needed| needed <= count)
    }
}
