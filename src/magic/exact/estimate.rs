//! Estimating the chance to pay, when the cost and the lands are too varied to count.
//!
//! Two simpler queries, counted exactly, settle nearly every hand: those that pay even with no
//! land's condition met, and those that fail even with all met. Only the rest need sampling.

use std::{iter::once, mem};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    Budget,
    compile::CompiledQuery,
    hands::{LandWeights, LandsSeen},
    lands_to_come::LandsToCome,
    plan::{Arrival, Plan, Undominated},
};

/// Sampling goes on until the 95% interval is this close on either side, or its budget is spent.
const MARGIN: f64 = 0.001;
const Z_95: f64 = 1.96;
/// Fixed, so that a link shows everyone the same figure.
const SEED: u64 = 2013;

/// The work charged for each land dealt, and for each plan that results.
const WORK_PER_CARD: u64 = 150;
const WORK_PER_PLAN: u64 = 60;

pub(crate) struct Estimate {
    pub chance: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

/// A query whose chance is known exactly.
pub(crate) struct ExactBound {
    pub query: CompiledQuery,
    pub chance: f64,
}

/// Every hand that pays `lower` pays `query`, and every hand that pays `query` pays `upper`.
pub(crate) fn estimate(
    query: &CompiledQuery,
    [lower, upper]: [Option<ExactBound>; 2],
    weights: &LandWeights,
    mut budget: Budget,
) -> Estimate {
    let least = lower.as_ref().map_or(0.0, |lower| lower.chance);
    let gap = upper.as_ref().map_or(1.0, |upper| upper.chance) - least;
    let mut dealer = Dealer::new(query, weights);
    // Agresti and Coull's interval, which stays wide enough when nearly every hand agrees.
    let (mut paid, mut dealt) = (Z_95 * Z_95 / 2.0, Z_95 * Z_95);
    let mut work = 0;
    loop {
        let share = paid / dealt;
        let margin = gap * Z_95 * (share * (1.0 - share) / dealt).sqrt();
        if margin <= MARGIN || budget.spend(mem::take(&mut work)).is_err() {
            return Estimate { chance: least + gap * share, margin: margin.max(MARGIN) };
        }
        let hand = dealer.deal();
        let mut pays = |query| hand.pays(query, &mut work);
        if upper.as_ref().is_none_or(|upper| pays(&upper.query))
            && !lower.as_ref().is_some_and(|lower| pays(&lower.query))
        {
            paid += f64::from(pays(query));
            dealt += 1.0;
        }
    }
}

struct Dealer {
    /// An index in the mana base for each land card.
    pile: Vec<usize>,
    /// Each number of lands, with its cumulative weight.
    sizes: Vec<(LandsSeen, f64)>,
    random: Xoshiro256PlusPlus,
}

struct Hand<'a> {
    earlier: &'a [usize],
    just_drawn: Option<usize>,
    schedule: usize,
}

impl Dealer {
    fn new(query: &CompiledQuery, weights: &LandWeights) -> Self {
        let lands = query.class_of_land.iter().enumerate();
        let sizes = weights.iter().scan(0.0, |total, (&lands, weight)| {
            *total += weight;
            Some((lands, *total))
        });
        Self {
            pile: lands.flat_map(|(index, &(_, copies))| (0..copies).map(move |_| index)).collect(),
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
        Hand {
            earlier,
            just_drawn: lands.just_drew_one.then(|| library[0]),
            schedule: lands.schedule,
        }
    }
}

impl Hand<'_> {
    fn pays(&self, query: &CompiledQuery, work: &mut u64) -> bool {
        let count = self.earlier.len() as u32 + u32::from(self.just_drawn.is_some());
        *work += WORK_PER_CARD * u64::from(count + 1);
        if count < query.cost.fewest_lands {
            return false;
        }
        let mut indices: Vec<_> =
            self.earlier.iter().map(|&land| query.class_of_land[land].0).collect();
        indices.sort_unstable();
        let class = |index: usize| &query.classes[index].0;
        let drawn =
            self.just_drawn.map(|land| (class(query.class_of_land[land].0), Arrival::JustDrawn));
        let earlier = indices.into_iter().map(|index| Some((class(index), Arrival::Earlier)));
        let lands: Vec<_> = once(drawn).chain(earlier).collect();
        let mut to_come = vec![LandsToCome::none(query.cost.groups)];
        for (class, _) in lands[1..].iter().rev().flatten() {
            to_come.push(to_come[to_come.len() - 1].and(class, class.is_manaless().into()));
        }

        let earlier = &to_come[to_come.len() - 1];
        let all =
            drawn.map_or(earlier.clone(), |(class, _)| earlier.and(class, 0).before_the_draw());
        let payments = query.cost.payments_for(query.cost.set_of_schedule[self.schedule]);
        let mut plans: Vec<_> =
            payments.filter_map(|it| Plan::new(query.cost.payments()[it], count, &all)).collect();
        for (land, to_come) in lands.into_iter().zip(to_come.iter().rev()) {
            let earlier = mem::take(&mut plans);
            let mut next = Undominated { plans: &mut plans, to_come, offered: 0 };
            for plan in earlier {
                match land {
                    Some((class, arrival)) => plan.offer_successors(class, arrival, &mut next),
                    None => next.offer(plan),
                }
            }
            *work += next.offered * (WORK_PER_PLAN + 4 * next.plans.len() as u64);
        }
        !plans.is_empty()
    }
}
