//! Finds the provably best whole levels for a budget, by Lagrangian relaxation.
//!
//! The logarithm of every goal is concave in ln M and ln K, so it lies under its tangent plane,
//! which is a sum over the skills. Charging a price for each skill point (the Lagrange multiplier)
//! makes the skills independent: each has a best level of its own, its "favourite". Together the
//! favourites give an upper bound on every build. A level's "regret" is how much worse it is than
//! the favourite at that price, and a build falls short of the bound by at least the sum of its
//! regrets. So only builds whose regrets fit an allowance are tried, and the allowance doubles
//! until it covers the gap between the best build found and the bound.

#[cfg(test)]
mod tests;
mod upper_bound;

use self::upper_bound::UpperBound;
use super::{
    endurance::Field,
    model::{Exponents, Model, Power},
    skill::{Levels, PerSkill, Skill, cost},
};

/// The first allowance for regret, in skill points. The gap to be covered is rarely over 100.
const FIRST_ALLOWANCE: f64 = 8.0;
/// A gap wider than this means that Amplifiers pays off only at high levels, which makes the
/// bound loose. Its levels are then split in half, and each half gets its own bound.
const WIDE_ALLOWANCE: f64 = 256.0;
/// A tolerance: far above the rounding in a sum of logarithms, and far below one skill point's
/// worth.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Objective {
    Experience(Field),
    Product(Exponents),
}

impl Objective {
    /// The logarithm of the goal at this power, or minus infinity where the model has no answer.
    pub(crate) fn value(self, power: Power) -> f64 {
        match self {
            Self::Experience(field) => {
                field.run(power).map_or(f64::NEG_INFINITY, |run| run.ln_experience())
            }
            Self::Product(exponents) => exponents.weigh(power),
        }
    }

    fn tangent(self, at: Power) -> Option<Tangent> {
        let exponents = match self {
            Self::Experience(field) => field.run(at)?.exponents(),
            Self::Product(exponents) => exponents,
        };
        Some(Tangent { exponents, offset: self.value(at) - exponents.weigh(at) })
    }
}

#[derive(Clone, Copy)]
struct Tangent {
    exponents: Exponents,
    offset: f64,
}

/// A level that a skill could have.
#[derive(Clone, Copy)]
struct Candidate {
    level: u32,
    /// The skill points needed to reach this level from the one already bought.
    cost: u64,
    power: Power,
}

/// For each skill, at least one candidate, in rising order.
type CandidatesBySkill<'a> = PerSkill<&'a [Candidate]>;

/// The best levels, none of them below `bought`, that take at most `spare` more points.
///
/// If the objective has no value at `bought`, the result is `bought`.
pub(crate) fn best_levels(
    model: &Model,
    objective: Objective,
    bought: Levels,
    spare: u64,
) -> Levels {
    let start = model.power(&bought);
    let Some(tangent) = objective.tangent(start) else { return bought };
    let candidates = PerSkill::from_fn(|skill| {
        let first = bought[skill];
        let helps = tangent.exponents.weigh(model.part(skill, 0)) != 0.0
            || tangent.exponents.weigh(model.part(skill, 1)) != 0.0;
        (first..)
            .map(|level| (level, cost(level) - cost(first)))
            .take_while(|&(_, cost)| cost <= if helps { spare } else { 0 })
            .filter(|&(level, _)| level == first || model.counts(skill, level))
            .map(|(level, cost)| Candidate { level, cost, power: model.part(skill, level) })
            .collect::<Vec<_>>()
    });
    let mut search = Search { objective, spare, best: bought, value: objective.value(start) };
    let by_skill = PerSkill::from_fn(|skill| &candidates[skill][..]);
    search.explore(&UpperBound::over(by_skill, spare, objective, tangent));
    search.best
}

struct Search {
    objective: Objective,
    spare: u64,
    best: Levels,
    value: f64,
}

/// A partial build: the levels chosen so far, and the points and regret still allowed.
#[derive(Clone, Copy)]
struct PartialBuild {
    levels: Levels,
    power: Power,
    points_left: u64,
    regret_left: f64,
}

/// A skill's candidates with their regrets, least first.
type Shortlist = (Skill, Vec<(f64, Candidate)>);

impl Search {
    fn explore(&mut self, bound: &UpperBound) {
        let mut points = FIRST_ALLOWANCE;
        let mut covered = 0.0;
        while bound.value - self.value > covered {
            let amplifiers = bound.by_skill[Skill::Amplifiers];
            if points > WIDE_ALLOWANCE && amplifiers.len() > 1 {
                return self.explore_in_halves(bound);
            }
            covered = points * bound.price + ROUNDING;
            self.try_within(bound, covered.min(bound.value - self.value) + ROUNDING);
            points *= 2.0;
        }
    }

    fn explore_in_halves(&mut self, whole: &UpperBound) {
        let amplifiers = whole.by_skill[Skill::Amplifiers];
        let mut halves = <[_; 2]>::from(amplifiers.split_at(amplifiers.len() / 2)).map(|half| {
            let mut by_skill = whole.by_skill;
            by_skill[Skill::Amplifiers] = half;
            UpperBound::over(by_skill, self.spare, self.objective, whole.tangent)
        });
        halves.sort_by(|one, other| other.value.total_cmp(&one.value));
        halves.iter().for_each(|half| self.explore(half));
    }

    fn try_within(&mut self, bound: &UpperBound, regret: f64) {
        let others = Skill::ALL.into_iter().filter(|&skill| skill != Skill::TrueColors);
        let shortlists: Vec<_> =
            others.map(|skill| (skill, bound.candidates_within(skill, regret))).collect();
        let (levels, power) = Default::default();
        let partial = PartialBuild { levels, power, points_left: self.spare, regret_left: regret };
        self.extend(partial, &shortlists, bound);
    }

    fn extend(&mut self, partial: PartialBuild, shortlists: &[Shortlist], bound: &UpperBound) {
        let Some(((skill, candidates), rest)) = shortlists.split_first() else {
            return self.finish(partial, bound);
        };
        for (regret, candidate) in
            candidates.iter().take_while(|(regret, _)| *regret <= partial.regret_left)
        {
            if candidate.cost <= partial.points_left {
                self.extend(partial.with(*skill, candidate, *regret), rest, bound);
            }
        }
    }

    /// True Colors helps every goal with every level, so it takes whatever is left.
    fn finish(&mut self, partial: PartialBuild, bound: &UpperBound) {
        let candidates = bound.by_skill[Skill::TrueColors];
        let candidate = &candidates
            [candidates.partition_point(|candidate| candidate.cost <= partial.points_left) - 1];
        let build =
            partial.with(Skill::TrueColors, candidate, bound.regret(Skill::TrueColors, candidate));
        if bound.price * build.points_left as f64 <= build.regret_left {
            let value = self.objective.value(build.power);
            if value > self.value {
                (self.best, self.value) = (build.levels, value);
            }
        }
    }
}

impl PartialBuild {
    fn with(mut self, skill: Skill, candidate: &Candidate, regret: f64) -> Self {
        self.levels[skill] = candidate.level;
        self.power = self.power + candidate.power;
        self.points_left -= candidate.cost;
        self.regret_left -= regret;
        self
    }
}
