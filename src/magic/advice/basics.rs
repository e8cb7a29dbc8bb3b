//! The best split of the basic lands.
//!
//! A local search finds a good split, and then every other is ruled out. Most fall to a bound: a
//! spell fares no better than if all basics but those of one type had every other type at once.

use rustc_hash::FxHashMap;

use super::{
    NoAdvice, Proof, Proposal,
    climb::Climb,
    workbench::{ROUNDING, Rated, Workbench},
};
use crate::{
    magic::{
        Deck, Settings,
        cards::{Card, land::Land},
        deck::Copies,
        mana::{ManaBase, OverBudget},
    },
    odds::choose,
};

/// In the engine's units: a few seconds.
const BUDGET: u64 = 4_000_000_000;
const MOST_SPLITS: f64 = 500_000.0;

/// The split of the deck's basic lands that gives the highest On curve, with other lands as they are.
pub fn best_basics(deck: &Deck, settings: &Settings) -> Result<Proposal, NoAdvice> {
    best_basics_reporting(deck, settings, &mut |_, _| {})
}

pub fn best_basics_reporting(
    deck: &Deck,
    settings: &Settings,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    within(Workbench::new(deck, settings, BUDGET)?, progress)
}

pub(super) fn within(
    mut bench: Workbench,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    let before = bench.rate(bench.original.clone())?;
    let basics = bench.basics();
    let total = basics.iter().map(|&place| before.counts[place]).sum();
    let limit = |(place, &count)| if basics.contains(&place) { 0..=total } else { count..=count };
    let limits: Vec<_> = before.counts.iter().enumerate().map(limit).collect();

    let mut climb = Climb {
        bench: &mut bench,
        limits: &limits,
        is_allowed: &|_| true,
        progress: &mut |_, _| {},
        best: before.clone(),
        tried: 0,
    };
    let settled = climb.run().is_ok();
    let mut census =
        Census { best: climb.best, bench: &mut bench, basics, total, ceilings: <_>::default() };
    let proof = match settled {
        true if census.run(progress).is_ok() => Proof::Optimum,
        true => Proof::NoSwapHelps,
        false => Proof::OutOfTime,
    };
    let best = census.best;
    Ok(Proposal::new(&bench, &before, &best, proof))
}

struct Census<'b, 'a> {
    bench: &'b mut Workbench<'a>,
    basics: Vec<usize>,
    total: u32,
    best: Rated,
    /// By demand, and by a basic with its copies if one is singled out.
    ceilings: FxHashMap<(usize, Option<(usize, u32)>), f64>,
}

impl Census<'_, '_> {
    fn run(&mut self, progress: &mut dyn FnMut(usize, usize)) -> Result<(), OverBudget> {
        let Some(gaps) = self.basics.len().checked_sub(1).filter(|&gaps| gaps > 0) else {
            return Ok(());
        };
        let splits = choose(self.total + gaps as u32, gaps as u32);
        if splits > MOST_SPLITS {
            return Err(OverBudget);
        }
        let mut first = vec![0; self.basics.len()];
        first[0] = self.total;
        let mut counts = self.best.counts.clone();
        for (done, split) in
            std::iter::successors(Some(first), |split| next_split(split)).enumerate()
        {
            if done % (splits as usize).div_ceil(100) == 0 {
                progress(done, splits as usize);
            }
            self.basics.iter().zip(split).for_each(|(&place, count)| counts[place] = count);
            self.consider(&counts)?;
        }
        Ok(())
    }

    /// Lowers each demand's ceiling step by step to its true share, until the sum cannot win.
    fn consider(&mut self, counts: &[u32]) -> Result<(), OverBudget> {
        let demands = self.bench.gauge.demands();
        let ceilings = (0..demands.len()).map(|demand| self.ceiling(demand, None));
        let mut shares = ceilings.collect::<Result<Vec<_>, _>>()?;
        let to_beat = self.best.on_curve + ROUNDING;
        let loses = |shares: &[f64]| shares.iter().sum::<f64>() <= to_beat;
        // Those with fewest colours are the cheapest to bound, and are bound most tightly.
        for (demand, types) in demands.into_iter().enumerate().rev() {
            for place in self.basics.clone() {
                if !loses(&shares) && !self.bench.cards[place].land_mana().is_disjoint(types) {
                    let ceiling = self.ceiling(demand, Some((place, counts[place])))?;
                    shares[demand] = shares[demand].min(ceiling);
                }
            }
        }
        let mut base = None;
        for demand in 0..shares.len() {
            if !loses(&shares) {
                let base = base.get_or_insert_with(|| self.bench.base(counts));
                shares[demand] = self.bench.gauge.share(demand, base)?;
            }
        }
        if !loses(&shares) {
            self.best = Rated { counts: counts.to_vec(), on_curve: shares.iter().sum() };
        }
        Ok(())
    }

    fn ceiling(&mut self, demand: usize, fixed: Option<(usize, u32)>) -> Result<f64, OverBudget> {
        if let Some(&ceiling) = self.ceilings.get(&(demand, fixed)) {
            return Ok(ceiling);
        }
        let mut counts = self.bench.original.clone();
        let (mut merged, mut copies) = (Vec::new(), self.total);
        for &place in &self.basics {
            counts[place] = 0;
            match fixed {
                Some((one, count)) if one == place => {
                    (counts[place], copies) = (count, copies - count)
                }
                _ => merged.extend(&self.bench.cards[place].land),
            }
        }
        let wild = Card { land: Some(Land::all_at_once(merged)), ..Card::named("") };
        let mut lands = self.bench.lands(&counts);
        lands.push(Copies { card: &wild, count: copies });
        let base = ManaBase::with_lands(self.bench.deck, &lands, self.bench.rules);
        let ceiling = self.bench.gauge.share(demand, &base)?;
        self.ceilings.insert((demand, fixed), ceiling);
        Ok(ceiling)
    }
}

/// Goes through every way to share a total out, from all in the first part to all in the last.
fn next_split(split: &[u32]) -> Option<Vec<u32>> {
    let mut next = split.to_vec();
    let first = next.iter().position(|&count| count > 0)?;
    *next.get_mut(first + 1)? += 1;
    next[0] = std::mem::take(&mut next[first]) - 1;
    Some(next)
}
