//! The best split of the basic lands.
//!
//! A local search finds a good split, and branch and bound then rules out every other. The upper
//! bound treats the basics as one land that has all their types at once, except perhaps those of
//! one type: no real split casts a spell more often than that.

use rustc_hash::FxHashMap;

use super::{
    Asked, NoAdvice, OptimiserOptions, Proof, Proposal,
    hill_climb::HillClimb,
    needs::Needs,
    search_space::{LandSearchSpace, ROUNDING, RatedLands},
};
use crate::{
    magic::{
        cards::{Card, land::Land},
        deck::{Copies, Deck},
        exact::{Budget, OverBudget},
        rules::{ManaBase, Settings},
    },
    odds::choose,
};

/// The engine's work limit, which takes a few seconds to reach.
const BUDGET: Budget = Budget(4_000_000_000);
const MAX_SPLITS: f64 = 500_000.0;

/// The split of the deck's basic lands that gives the highest On curve. Other lands are unchanged.
///
/// As played, only splits that respect the deck count, and a small gain is no change.
pub fn best_basics(deck: &Deck, settings: &Settings) -> Result<Proposal, NoAdvice> {
    let asked = Asked { deck, settings, options: &<_>::default(), playtest: &<_>::default() };
    best_basics_with_progress(asked, &mut |_, _| {})
}

pub(crate) fn best_basics_with_progress(
    asked: Asked,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    within(asked.space(BUDGET)?, asked.options, progress)
}

pub(super) fn within(
    mut space: LandSearchSpace,
    options: &OptimiserOptions,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    let before = space.rate_as_listed()?;
    let basics = space.basics();
    let total = basics.iter().map(|&index| before.counts[index]).sum();
    let limit = |(index, &count)| match basics.contains(&index) {
        true if !space.must_keep(index, options) => 0..=total,
        true => count..=total,
        false => count..=count,
    };
    let limits: Vec<_> = before.counts.iter().enumerate().map(limit).collect();
    let needs = Needs::of_listed_lands(&space);
    let is_allowed = &|counts: &[u32]| {
        limits.iter().zip(counts).all(|(limit, count)| limit.contains(count)) && needs.allow(counts)
    };

    let mut climb = HillClimb {
        space: &mut space,
        limits: &limits,
        is_allowed,
        progress: &mut |_, _| {},
        best: before.clone(),
        tried: 0,
    };
    let settled = climb.run(BUDGET).is_ok();
    let mut exhaustive = BranchAndBound {
        best: climb.best,
        space: &mut space,
        is_allowed,
        basics,
        total,
        upper_bounds: <_>::default(),
    };
    let proof = match settled {
        true if exhaustive.space.evaluator.is_estimating => Proof::NoSwapHelps,
        true if exhaustive.run(progress).is_ok() => Proof::Optimum,
        true => Proof::NoSwapHelps,
        false => Proof::OutOfTime,
    };
    let best = exhaustive.best;
    Ok(Proposal::new(&mut space, &before, &best, proof))
}

struct BranchAndBound<'b, 'a> {
    space: &'b mut LandSearchSpace<'a>,
    is_allowed: &'b dyn Fn(&[u32]) -> bool,
    basics: Vec<usize>,
    total: u32,
    best: RatedLands,
    /// Upper bounds on a spell group's share of On curve. The key is the group's index and, if one
    /// basic land is held fixed, that land's index and copies.
    upper_bounds: FxHashMap<(usize, Option<(usize, u32)>), f64>,
}

impl BranchAndBound<'_, '_> {
    fn run(&mut self, progress: &mut dyn FnMut(usize, usize)) -> Result<(), OverBudget> {
        let Some(gaps) = self.basics.len().checked_sub(1).filter(|&gaps| gaps > 0) else {
            return Ok(());
        };
        let splits = choose(self.total + gaps as u32, gaps as u32);
        if splits > MAX_SPLITS {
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
            self.basics.iter().zip(split).for_each(|(&index, count)| counts[index] = count);
            if (self.is_allowed)(&counts) {
                self.consider(&counts)?;
            }
        }
        Ok(())
    }

    /// Makes this split the best if it beats the best so far. Each spell group's upper bound is
    /// tightened step by step to its exact share, stopping as soon as the sum is too low to win.
    fn consider(&mut self, counts: &[u32]) -> Result<(), OverBudget> {
        let groups = self.space.evaluator.groups();
        let upper_bounds = (0..groups.len()).map(|group| self.upper_bound(group, None));
        let mut shares = upper_bounds.collect::<Result<Vec<_>, _>>()?;
        let to_beat = self.best.on_curve + ROUNDING;
        let loses = |shares: &[f64]| shares.iter().sum::<f64>() <= to_beat;
        // Groups with the fewest colours go first: their bounds are the cheapest and the tightest.
        for (group, types) in groups.into_iter().enumerate().rev() {
            for index in self.basics.clone() {
                if !loses(&shares) && !self.space.cards[index].land_mana().is_disjoint(types) {
                    let upper_bound = self.upper_bound(group, Some((index, counts[index])))?;
                    shares[group] = shares[group].min(upper_bound);
                }
            }
        }
        if loses(&shares) {
            return Ok(());
        }
        let base = self.space.base(counts);
        let base = self.space.evaluator.number(&base)?;
        for group in 0..shares.len() {
            if !loses(&shares) {
                shares[group] = self.space.evaluator.share(group, &base)?;
            }
        }
        if !loses(&shares) {
            self.best = RatedLands { counts: counts.to_vec(), on_curve: shares.iter().sum() };
        }
        Ok(())
    }

    fn upper_bound(
        &mut self,
        group: usize,
        fixed: Option<(usize, u32)>,
    ) -> Result<f64, OverBudget> {
        if let Some(&upper_bound) = self.upper_bounds.get(&(group, fixed)) {
            return Ok(upper_bound);
        }
        let mut counts = self.space.original.clone();
        let (mut merged, mut copies) = (Vec::new(), self.total);
        for &index in &self.basics {
            counts[index] = 0;
            match fixed {
                Some((one, count)) if one == index => {
                    (counts[index], copies) = (count, copies - count)
                }
                _ => merged.extend(&self.space.cards[index].land),
            }
        }
        let wild = Card { land: Some(Land::all_at_once(merged)), ..Card::named("") };
        let mut lands = self.space.lands(&counts);
        lands.push(Copies { card: &wild, count: copies });
        let base = ManaBase::with_lands(self.space.deck, &lands, self.space.rules.format);
        let base = self.space.evaluator.number(&base)?;
        let upper_bound = self.space.evaluator.share(group, &base)?;
        self.upper_bounds.insert((group, fixed), upper_bound);
        Ok(upper_bound)
    }
}

/// The split after this one. Repeated calls visit every way to divide the total, from all in the
/// first part to all in the last.
fn next_split(split: &[u32]) -> Option<Vec<u32>> {
    let mut next = split.to_vec();
    let first = next.iter().position(|&count| count > 0)?;
    *next.get_mut(first + 1)? += 1;
    next[0] = std::mem::take(&mut next[first]) - 1;
    Some(next)
}
