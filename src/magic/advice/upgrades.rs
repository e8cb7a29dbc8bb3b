//! Single swaps of lands, ranked. Each can be made alone, and all can be made together.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Asked, LandLimits, NoAdvice, Proof, Proposal,
    land_worth::{LandWorth, Swap},
    needs::Needs,
    quota::Quotas,
    review::GameCheck,
    search_space::{LandSearchSpace, RatedLands},
    shopping::{Cents, Owned, Prices, Shopping},
};
use crate::{
    magic::{
        exact::{Budget, OverBudget},
        rules::Format,
    },
    sorting::sort_by,
};

/// The engine's work limit, which takes some seconds to reach.
const BUDGET: Budget = Budget(8_000_000_000);
const MAX_LINES: usize = 12;
/// A swap that gains less than a tenth of a point gets no line.
const SMALLEST_GAIN: f64 = 0.001;
/// The search ends once this many swaps in a row gain less than they promised.
const PATIENCE: usize = 12;
const CHECKED_GAMES: u32 = 5_000;
/// What so few games cannot tell from no change in On curve.
const NOISE: f64 = 0.003;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upgrades {
    pub format: Format,
    /// The best first.
    pub lines: Vec<Upgrade>,
    /// Every line at once. It has no changes if they gain under a point, or fail in the playtest.
    pub together: Proposal,
    /// The lands that were considered and would have to be bought.
    pub for_sale: Vec<String>,
    /// The most lands that may enter tapped, and that may cost life.
    pub limits: [u32; 2],
    pub owned_problems: Vec<String>,
    pub caution: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upgrade {
    pub cut: String,
    pub add: String,
    pub is_owned: bool,
    /// This swap alone.
    pub proposal: Proposal,
}

/// With a budget, a land with no price is added only if it is owned.
pub(crate) fn upgrades(
    asked: Asked,
    shopping: &Shopping,
    prices: &Prices,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Upgrades, NoAdvice> {
    let mut space = asked.space(BUDGET)?;
    let owned = Owned::read(&shopping.owned, asked.deck);
    let copies = offer_lands(&mut space, asked, &owned);
    let (format, land_limits) = (space.rules.format, asked.options.limits);
    let lands = asked.deck.land_count();
    let limits = Quotas::from_start(land_limits.quotas(&Needs::of(&space), format, lands).into(), &space.original);
    let shop = Shop::new(&space, &owned, shopping, prices);
    let listed = space.rate_as_listed()?;
    let quotas = [Needs::of_listed_lands(&space), limits];
    let mut search = Search { space: &mut space, copies, quotas, shop, best: listed.clone(), swaps: Vec::new() };
    // If the work runs out, the swaps so far still stand.
    let proof = search.run(&mut |done, total| progress(done, 2 * total)).map_or(Proof::OutOfTime, |()| Proof::NoSwapHelps);
    let Search { swaps, shop, .. } = search;

    space.evaluator.budget = BUDGET;
    let swaps = sound_alone(&mut space, &listed, swaps, &mut |done, total| progress(total + done, 2 * total))?;
    let (mut all, mut lines) = (listed.counts.clone(), Vec::new());
    for (swap, alone) in swaps {
        let [cut, add] = [swap.out, swap.into].map(|index| space.cards[index].front_name().to_owned());
        let is_owned = all[swap.into] < shop.free[swap.into];
        all = swap.made_in(&all);
        lines.push(Upgrade { cut, add, is_owned, proposal: Proposal::unchecked(&mut space, &listed, &alone, proof) });
    }
    let all = space.rate(all)?;
    let for_sale = (0..space.cards.len()).filter(|&at| !space.cards[at].is_basic() && space.most_copies(space.cards[at]) > space.original[at]);
    Ok(Upgrades {
        format,
        lines,
        for_sale: for_sale.map(|at| space.cards[at].front_name().to_owned()).collect(),
        limits: LandLimits::most(land_limits, format, lands),
        owned_problems: owned.problems,
        caution: space.legality_caution(),
        together: Proposal::new(&mut space, &listed, &all, proof),
    })
}

/// Returns the copies allowed of each of the space's cards.
fn offer_lands<'a>(space: &mut LandSearchSpace<'a>, asked: Asked, owned: &Owned<'a>) -> Vec<RangeInclusive<u32>> {
    let mut lands = space.lands_on_offer();
    // A land that the engine flatters would be advised for the wrong reason.
    let is_plain = |land: &crate::magic::cards::land::Land| {
        land.assumptions.is_empty() && land.faces.iter().flat_map(|it| &it.abilities).all(|it| it.only_for.is_none())
    };
    lands.extend(owned.lands.iter().map(|it| it.card).filter(|it| !it.is_spell_land() && it.land.iter().all(is_plain)));
    lands.retain(|card| space.suits(card) && space.most_copies(card) > 0);
    let offered: Vec<_> = lands.into_iter().map(|card| space.offer(card)).collect();
    let copies = |index: usize| {
        let (card, listed) = (space.cards[index], space.original[index]);
        let most = if card.is_basic() || offered.contains(&index) { space.most_copies(card) } else { 0 };
        (if space.must_keep(index, asked.options) { listed } else { 0 })..=most.max(listed)
    };
    (0..space.cards.len()).map(copies).collect()
}

/// The swaps that gain enough when made alone and do no harm in the playtest, the best first.
fn sound_alone(
    space: &mut LandSearchSpace,
    listed: &RatedLands,
    swaps: Vec<Swap>,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<(Swap, RatedLands)>, OverBudget> {
    let rated = swaps.into_iter().map(|swap| Ok((swap, space.rate(swap.made_in(&listed.counts))?)));
    let mut rated = rated.collect::<Result<Vec<_>, _>>()?;
    rated.retain(|(_, alone)| alone.on_curve >= listed.on_curve + SMALLEST_GAIN);
    if let Some(check) = (!rated.is_empty()).then(|| GameCheck::new(space, CHECKED_GAMES)).flatten() {
        let (total, mut done) = (rated.len(), 0);
        rated.retain(|(_, alone)| {
            done += 1;
            progress(done, total);
            check.compare(&alone.counts).is_none_or(|games| !games.is_worse(NOISE))
        });
    }
    sort_by(&mut rated, |one, other| other.1.on_curve.total_cmp(&one.1.on_curve));
    Ok(rated)
}

/// What each of a search's cards costs.
struct Shop {
    /// The copies that are in the deck or owned.
    free: Vec<u32>,
    prices: Vec<Option<Cents>>,
    /// What is left of the budget.
    left: Option<Cents>,
}

impl Shop {
    fn new(space: &LandSearchSpace, owned: &Owned, shopping: &Shopping, prices: &Prices) -> Self {
        let in_pool = |card| if space.rules.format == Format::Limited { u32::MAX } else { owned.copies(card) };
        let cards = space.cards.iter().zip(&space.original);
        Self {
            free: cards.map(|(card, listed)| listed.saturating_add(in_pool(card))).collect(),
            prices: space.cards.iter().map(|card| prices.get(card.front_name()).copied()).collect(),
            left: shopping.budget.map(|dollars| Cents(100 * u64::from(dollars))),
        }
    }

    /// What one more copy takes from the budget. `None` if it cannot be had.
    fn cost(&self, land: usize, had: u32) -> Option<Cents> {
        match self.left {
            Some(left) if had >= self.free[land] => self.prices[land].filter(|price| *price <= left),
            _ => Some(Cents(0)),
        }
    }
}

struct Search<'s, 'a> {
    space: &'s mut LandSearchSpace<'a>,
    copies: Vec<RangeInclusive<u32>>,
    quotas: [Quotas; 2],
    shop: Shop,
    /// The lands once all of `swaps` are made.
    best: RatedLands,
    swaps: Vec<Swap>,
}

impl Search<'_, '_> {
    /// Makes the swap that promises most for its price, again and again.
    fn run(&mut self, progress: &mut dyn FnMut(usize, usize)) -> Result<(), OverBudget> {
        let (mut open, lands) = (self.open_swaps(), self.copies.len());
        let (mut worth, mut rated) = (LandWorth::new(lands, &open), 0);
        while let Some(swap) = worth.next_to_rate(&open) {
            worth.learn(swap, self.space.rate(swap.made_in(&self.best.counts))?.on_curve - self.best.on_curve);
            rated += 1;
            progress(rated, 2 * lands);
        }
        let mut failed = Vec::new();
        while self.swaps.len() < MAX_LINES && failed.len() < PATIENCE {
            let promising = open.iter().filter(|it| !failed.contains(*it) && worth.gain(**it) >= SMALLEST_GAIN);
            let valued = promising.map(|&swap| (worth.gain(swap) / self.burden(swap), swap));
            let Some((_, swap)) = valued.reduce(|best, next| if next.0 > best.0 + 1e-12 { next } else { best }) else { break };
            let (expected, next) = (worth.gain(swap), self.space.rate(swap.made_in(&self.best.counts))?);
            let gain = next.on_curve - self.best.on_curve;
            worth.learn(swap, gain);
            if gain < SMALLEST_GAIN {
                failed.push(swap);
            } else if gain >= 0.8 * expected {
                let cost = self.shop.cost(swap.into, self.best.counts[swap.into]).unwrap_or_default();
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

    /// The swaps that are allowed now, and alone, and that undo no other.
    fn open_swaps(&self) -> Vec<Swap> {
        let (now, listed) = (&self.best.counts, &self.space.original);
        let outs = (0..now.len()).filter(|&at| now[at] <= listed[at] && now[at] > *self.copies[at].start());
        let can_add = |&at: &usize| now[at] >= listed[at] && now[at] < *self.copies[at].end() && self.shop.cost(at, now[at]).is_some();
        let intos: Vec<_> = (0..now.len()).filter(can_add).collect();
        let swaps = outs.flat_map(|out| intos.iter().map(move |&into| Swap { out, into }));
        let is_allowed = |counts: Vec<u32>| self.quotas.iter().all(|quotas| quotas.allow(&counts));
        swaps.filter(|it| it.out != it.into && is_allowed(it.made_in(now)) && is_allowed(it.made_in(listed))).collect()
    }
}
