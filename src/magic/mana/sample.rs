//! Estimating the chance to pay, for a price and lands too varied to count.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    LandWeights,
    hands::LandsSeen,
    plan::Prospects,
    puzzle::{Kind, Puzzle, Supply},
};

/// Sampling goes on until the 95% interval is this close on either side.
const MARGIN: f64 = 0.001;
const Z_95: f64 = 1.96;
/// Fixed, so that a link shows everyone the same figure.
const SEED: u64 = 2013;

/// Hands with too few lands are weighed exactly, and only the rest are sampled.
pub fn estimate(puzzle: &Puzzle, weights: &LandWeights) -> f64 {
    let least_mana = puzzle.payments.iter().map(|payment| payment.mana).min().unwrap_or(u32::MAX);
    let mut total = 0.0;
    let hopeful = weights.iter().filter(|(lands, _)| lands.total() >= least_mana);
    let running_totals: Vec<_> = hopeful
        .map(|(&lands, weight)| {
            total += weight;
            (lands, total)
        })
        .collect();
    let share = total / weights.values().sum::<f64>();
    if share == 0.0 {
        return 0.0;
    }

    let kinds = (0..).zip(&puzzle.kinds);
    let mut pile: Vec<usize> =
        kinds.flat_map(|(place, (_, copies))| (0..*copies).map(move |_| place)).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let (mut paid, mut dealt) = (0.0, 0.0);
    while share * margin(paid, dealt) > MARGIN || dealt == 0.0 {
        let point = random.random::<f64>() * total;
        let place = running_totals.partition_point(|&(_, so_far)| so_far < point);
        let (lands, _) = running_totals[place];
        // In `u32`, so that 32-bit and 64-bit machines deal the same cards.
        for top in 0..lands.total() {
            let other = random.random_range(top..pile.len() as u32);
            pile.swap(top as usize, other as usize);
        }
        paid += f64::from(pays(puzzle, lands, &mut pile));
        dealt += 1.0;
    }
    share * paid / dealt
}

/// Agresti and Coull's interval, which stays honest when nearly every hand agrees.
fn margin(paid: f64, dealt: f64) -> f64 {
    let trials = dealt + Z_95 * Z_95;
    let chance = (paid + Z_95 * Z_95 / 2.0) / trials;
    Z_95 * (chance * (1.0 - chance) / trials).sqrt()
}

/// Whether the top of the pile pays.
fn pays(puzzle: &Puzzle, lands: LandsSeen, pile: &mut [usize]) -> bool {
    let (hand, library) = pile.split_at_mut(lands.earlier as usize);
    hand.sort_unstable();
    let kind = |&place: &usize| -> &Kind { &puzzle.kinds[place].0 };
    let enough = |needed: Option<u32>| needed.is_some_and(|needed| needed <= lands.earlier);

    let mut prospects = Prospects::of_empty_hand(puzzle);
    for (place, land) in hand.iter().enumerate() {
        let to_come = Supply::of(hand[place + 1..].iter().map(kind));
        prospects = prospects.with(kind(land), puzzle).narrowed(to_come, puzzle);
    }
    enough(prospects.lands_to_pay())
        || lands.just_drew_one
            && enough(prospects.lands_to_pay_after_drawing(kind(&library[0]), puzzle))
}
