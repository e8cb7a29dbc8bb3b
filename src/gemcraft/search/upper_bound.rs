//! An upper bound on the objective for every build within the budget. Any tangent and
//! any price for a skill point give a valid bound; this file searches for a tight one.

use super::{Candidate, CandidatesBySkill, Objective, Tangent};
use crate::gemcraft::skill::{PerSkill, Skill};

/// Each move brings the tangent about fifty times nearer to the best build.
const TANGENT_MOVES: usize = 4;
/// The range in which the price of a skill point is bisected, in units of the goal's logarithm.
const PRICES: (f64, f64) = (1e-18, 1e18);
const HALVINGS: usize = 50;

pub(crate) struct UpperBound<'a> {
    pub by_skill: CandidatesBySkill<'a>,
    pub tangent: Tangent,
    pub price: f64,
    pub value: f64,
    /// Each skill's best candidate at this price.
    favourites: PerSkill<Candidate>,
}

impl<'a> UpperBound<'a> {
    pub(crate) fn over(
        by_skill: CandidatesBySkill<'a>,
        points: u64,
        objective: Objective,
        first: Tangent,
    ) -> Self {
        let mut lowest = Self::under(first, by_skill, points);
        for _ in 0..TANGENT_MOVES {
            let power = lowest.favourites.0.iter().map(|candidate| candidate.power).sum();
            match objective.tangent(power).map(|tangent| Self::under(tangent, by_skill, points)) {
                Some(next) if next.value < lowest.value => lowest = next,
                _ => break,
            }
        }
        lowest
    }

    /// The bound for one tangent, at the lowest price for which the favourite levels fit the
    /// budget.
    fn under(tangent: Tangent, by_skill: CandidatesBySkill<'a>, points: u64) -> Self {
        let hulls = PerSkill::from_fn(|skill| hull(by_skill[skill], tangent));
        let favourites_at = |price: f64| {
            PerSkill::from_fn(|skill| {
                let hull = &hulls[skill];
                *hull[hull.partition_point(|&(slope, _)| slope > price) - 1].1
            })
        };
        let (mut too_low, mut price) = PRICES;
        for _ in 0..HALVINGS {
            let middle = (too_low * price).sqrt();
            let cost: u64 = favourites_at(middle).0.iter().map(|candidate| candidate.cost).sum();
            *if cost > points { &mut too_low } else { &mut price } = middle;
        }
        let favourites = favourites_at(price);
        let worth = |candidate: &Candidate| {
            tangent.exponents.weigh(candidate.power) - price * candidate.cost as f64
        };
        let value =
            tangent.offset + price * points as f64 + favourites.0.iter().map(worth).sum::<f64>();
        Self { by_skill, tangent, price, value, favourites }
    }

    /// How far this candidate alone takes a build below the bound.
    pub(crate) fn regret(&self, skill: Skill, candidate: &Candidate) -> f64 {
        let (favourite, exponents) = (&self.favourites[skill], self.tangent.exponents);
        let lost = exponents.weigh(favourite.power) - exponents.weigh(candidate.power);
        lost - self.price * (favourite.cost as f64 - candidate.cost as f64)
    }

    /// The skill's candidates whose regret is at most `most`, each with its regret, least first.
    pub(crate) fn candidates_within(&self, skill: Skill, most: f64) -> Vec<(f64, Candidate)> {
        let candidates = self.by_skill[skill]
            .iter()
            .map(|candidate| (self.regret(skill, candidate), *candidate));
        let mut candidates: Vec<_> = candidates.filter(|&(regret, _)| regret <= most).collect();
        candidates.sort_by(|one, other| one.0.total_cmp(&other.0));
        candidates
    }
}

/// The candidates' upper convex hull: the candidates that are best at some price, each with the highest
/// such price.
fn hull(candidates: &[Candidate], tangent: Tangent) -> Vec<(f64, &Candidate)> {
    let height = |candidate: &Candidate| tangent.exponents.weigh(candidate.power);
    let mut hull = vec![(f64::INFINITY, &candidates[0])];
    for candidate in &candidates[1..] {
        while let Some(&(steepest, last)) = hull.last() {
            let slope = (height(candidate) - height(last)) / (candidate.cost - last.cost) as f64;
            if slope < steepest {
                hull.push((slope, candidate));
                break;
            }
            hull.pop();
        }
    }
    hull
}
