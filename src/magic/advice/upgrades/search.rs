//! Choosing swaps one after another, within a budget.

use std::ops::RangeInclusive;

use super::SMALLEST_GAIN;
use crate::magic::{
    advice::{
        candidates::land_face,
        land_worth::{LandWorth, Swap},
        quota::Quotas,
        search_space::{LandSearchSpace, RatedLands},
        shopping::{Cents, Owned, Prices},
    },
    cards::{Mana, land::LandType},
    exact::OverBudget,
    rules::Format,
};

const MAX_LINES: usize = 12;
/// The search ends once this many swaps in a row gain too little.
const PATIENCE: usize = 12;
/// A swap that gains under this share of what it promised must wait its turn again.
const AS_PROMISED: f64 = 0.8;

/// What each of a search's cards costs.
pub(super) struct Shop {
    /// The copies that are in the deck or owned.
    pub free: Vec<u32>,
    prices: Vec<Option<Cents>>,
    /// What is left of the budget.
    left: Option<Cents>,
}

impl Shop {
    pub(super) fn new(
        space: &LandSearchSpace,
        owned: &Owned,
        budget: Option<(Cents, &Prices)>,
    ) -> Self {
        let in_pool = |card| {
            if space.rules.format == Format::Limited { u32::MAX } else { owned.copies(card) }
        };
        let cards = space.cards.iter().zip(&space.original);
        Self {
            free: cards.map(|(card, listed)| listed.saturating_add(in_pool(card))).collect(),
            prices: space
                .cards
                .iter()
                .map(|card| budget?.1.get(card.front_name()).copied())
                .collect(),
            left: budget.map(|(cents, _)| cents),
        }
    }

    /// What one more copy takes from the budget. `None` if it cannot be had.
    fn cost(&self, land: usize, had: u32) -> Option<Cents> {
        match self.left {
            Some(left) if had >= self.free[land] => {
                self.prices[land].filter(|price| *price <= left)
            }
            _ => Some(Cents(0)),
        }
    }
}

pub(super) struct Search<'s, 'a> {
    pub space: &'s mut LandSearchSpace<'a>,
    pub copies: Vec<RangeInclusive<u32>>,
    pub quotas: [Quotas; 2],
    pub shop: Shop,
    /// The lands once all of `swaps` are made.
    pub best: RatedLands,
    pub swaps: Vec<Swap>,
}

impl Search<'_, '_> {
    /// Makes the swap that promises most for its price, again and again.
    pub(super) fn run(&mut self, progress: &mut dyn FnMut(usize, usize)) -> Result<(), OverBudget> {
        let (mut open, lands) = (self.open_swaps(), self.copies.len());
        let (mut worth, mut rated) = (LandWorth::new(lands, &open), 0);
        while let Some(swap) = worth.next_to_rate(&open) {
            worth.learn(
                swap,
                self.space.rate(swap.made_in(&self.best.counts))?.on_curve - self.best.on_curve,
            );
            rated += 1;
            progress(rated, 2 * lands);
        }
        let mut failed = Vec::new();
        while self.swaps.len() < MAX_LINES && failed.len() < PATIENCE {
            let promising =
                open.iter().filter(|it| !failed.contains(*it) && worth.gain(**it) >= SMALLEST_GAIN);
            let valued = promising.map(|&swap| (worth.gain(swap) / self.burden(swap), swap));
            let Some((_, swap)) =
                valued.reduce(|best, next| if next.0 > best.0 + 1e-12 { next } else { best })
            else {
                break;
            };
            let (expected, next) =
                (worth.gain(swap), self.space.rate(swap.made_in(&self.best.counts))?);
            let gain = next.on_curve - self.best.on_curve;
            worth.learn(swap, gain);
            if gain < SMALLEST_GAIN {
                failed.push(swap);
            } else if gain >= AS_PROMISED * expected {
                let cost =
                    self.shop.cost(swap.into, self.best.counts[swap.into]).unwrap_or_default();
                self.shop.left = self.shop.left.map(|left| Cents(left.0 - cost.0));
                self.swaps.push(swap);
                (self.best, failed) = (next, Vec::new());
                open = self.open_swaps();
            }
        }
        Ok(())
    }

    /// A swap uses up one line, and its share of the budget.
    fn burden(&self, swap: Swap) -> f64 {
        let cost = self.shop.cost(swap.into, self.best.counts[swap.into]).unwrap_or_default();
        let share = self.shop.left.map_or(0.0, |left| cost.0 as f64 / left.0.max(1) as f64);
        // Between equals, a land that is owned comes first.
        let to_buy = f64::from(self.best.counts[swap.into] >= self.shop.free[swap.into]);
        1.0 / (MAX_LINES - self.swaps.len()) as f64 + share + 1e-3 * to_buy
    }

    /// Whether `one` finds more of the deck's colours than `other`, which would have to be bought
    /// and is no cheaper. On curve often cannot tell them apart.
    fn is_better_fetch(&self, one: usize, other: usize) -> bool {
        let types = |at: usize| Some(land_face(self.space.cards[at])?.search?.types);
        let Some((more, fewer)) = types(one).zip(types(other)) else { return false };
        let (now, needed) = (&self.best.counts, self.space.strictly_needed());
        let [more, fewer] =
            [more, fewer].map(|types| types.iter().map(LandType::mana).collect::<Mana>() & needed);
        [more.len(), fewer.len()] == [2, 1]
            && more.is_superset(fewer)
            && now[other] >= self.shop.free[other]
            && self.shop.cost(one, now[one]) <= self.shop.cost(other, now[other])
    }

    /// The swaps that are allowed now, and alone, and that undo no other.
    fn open_swaps(&self) -> Vec<Swap> {
        let (now, listed) = (&self.best.counts, &self.space.original);
        let outs = (0..now.len())
            .filter(|&at| now[at] <= listed[at] && now[at] > *self.copies[at].start());
        let can_add = |&at: &usize| {
            now[at] >= listed[at]
                && now[at] < *self.copies[at].end()
                && self.shop.cost(at, now[at]).is_some()
        };
        let open: Vec<_> = (0..now.len()).filter(can_add).collect();
        let has_a_better = |at: usize| open.iter().any(|&other| self.is_better_fetch(other, at));
        let intos: Vec<_> = open.iter().copied().filter(|&at| !has_a_better(at)).collect();
        let swaps = outs.flat_map(|out| intos.iter().map(move |&into| Swap { out, into }));
        let is_allowed = |counts: Vec<u32>| self.quotas.iter().all(|quotas| quotas.allow(&counts));
        swaps
            .filter(|it| {
                it.out != it.into && is_allowed(it.made_in(now)) && is_allowed(it.made_in(listed))
            })
            .collect()
    }
}
