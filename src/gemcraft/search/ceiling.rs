//! A value that no build within the budget passes. Any tangent and any price give one; the rest of
//! this file only makes it low.

use super::{Ladders, Objective, Rung, Tangent};
use crate::gemcraft::skill::{PerSkill, Skill};

/// Each move brings the tangent about fifty times nearer to the best build.
const TANGENT_MOVES: usize = 4;
/// What a skill point may be worth, in the logarithm of the goal.
const PRICES: (f64, f64) = (1e-18, 1e18);
const HALVINGS: usize = 50;

pub struct Ceiling<'a> {
    pub ladders: Ladders<'a>,
    pub tangent: Tangent,
    pub price: f64,
    pub value: f64,
    /// Each skill's best rung at this price.
    favourites: PerSkill<Rung>,
}

impl<'a> Ceiling<'a> {
    pub fn over(ladders: Ladders<'a>, points: u64, objective: Objective, first: Tangent) -> Self {
        let mut lowest = Self::under(first, ladders, points);
        for _ in 0..TANGENT_MOVES {
            let power = lowest.favourites.0.iter().map(|rung| rung.power).sum();
            match objective.tangent(power).map(|tangent| Self::under(tangent, ladders, points)) {
                Some(next) if next.value < lowest.value => lowest = next,
                _ => break,
            }
        }
        lowest
    }

    /// At the lowest price for which the favourites fit the budget.
    fn under(tangent: Tangent, ladders: Ladders<'a>, points: u64) -> Self {
        let hulls = PerSkill::from_fn(|skill| hull(ladders[skill], tangent));
        let favourites_at = |price: f64| {
            PerSkill::from_fn(|skill| {
                let hull = &hulls[skill];
                *hull[hull.partition_point(|&(slope, _)| slope > price) - 1].1
            })
        };
        let (mut too_low, mut price) = PRICES;
        for _ in 0..HALVINGS {
            let middle = (too_low * price).sqrt();
            let cost: u64 = favourites_at(middle).0.iter().map(|rung| rung.cost).sum();
            *if cost > points { &mut too_low } else { &mut price } = middle;
        }
        let favourites = favourites_at(price);
        let worth = |rung: &Rung| tangent.exponents.weigh(rung.power) - price * rung.cost as f64;
        let value =
            tangent.offset + price * points as f64 + favourites.0.iter().map(worth).sum::<f64>();
        Self { ladders, tangent, price, value, favourites }
    }

    /// How far this rung alone takes a build below the ceiling.
    pub fn regret(&self, skill: Skill, rung: &Rung) -> f64 {
        let (favourite, exponents) = (&self.favourites[skill], self.tangent.exponents);
        let lost = exponents.weigh(favourite.power) - exponents.weigh(rung.power);
        lost - self.price * (favourite.cost as f64 - rung.cost as f64)
    }

    /// With their regrets, least first.
    pub fn rungs_within(&self, skill: Skill, most: f64) -> Vec<(f64, Rung)> {
        let rungs = self.ladders[skill].iter().map(|rung| (self.regret(skill, rung), *rung));
        let mut rungs: Vec<_> = rungs.filter(|&(regret, _)| regret <= most).collect();
        rungs.sort_by(|one, other| one.0.total_cmp(&other.0));
        rungs
    }
}

/// The rungs that are the best at some price, each with the highest such price.
fn hull(ladder: &[Rung], tangent: Tangent) -> Vec<(f64, &Rung)> {
    let height = |rung: &Rung| tangent.exponents.weigh(rung.power);
    let mut hull = vec![(f64::INFINITY, &ladder[0])];
    for rung in &ladder[1..] {
        while let Some(&(steepest, last)) = hull.last() {
            let slope = (height(rung) - height(last)) / (rung.cost - last.cost) as f64;
            if slope < steepest {
                hull.push((slope, rung));
                break;
            }
            hull.pop();
        }
    }
    hull
}
