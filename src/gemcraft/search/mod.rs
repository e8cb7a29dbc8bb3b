//! The best whole levels for a budget, with proof.
//!
//! The logarithm of every goal is concave in those of M and K, so it lies under its tangent, which
//! is a sum over the skills. With a price on skill points, each skill then has a favourite level of
//! its own, and together they give a ceiling that no build passes. A build falls short of that
//! ceiling by at least the sum of its levels' regrets. So only builds with small regrets need to be
//! tried, and the allowance doubles until it covers the gap between the best one and the ceiling.

mod ceiling;
#[cfg(test)]
mod tests;

use self::ceiling::Ceiling;
use super::{
    endurance::Field,
    model::{Exponents, Model, Power},
    skill::{Levels, PerSkill, Skill, cost},
};

/// Allowances for regret, in skill points. The gap is rarely over 100.
const FIRST_ALLOWANCE: f64 = 8.0;
/// A gap past this means that Amplifiers pay only late, and their levels are searched in halves.
const WIDE_ALLOWANCE: f64 = 256.0;
/// Far above the rounding in a sum of logarithms, and far below what one skill point is worth.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub enum Objective {
    Experience(Field),
    Product(Exponents),
}

impl Objective {
    /// A logarithm, which is minus infinity where the model has no answer.
    pub fn value(self, power: Power) -> f64 {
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
struct Rung {
    level: u32,
    /// Beyond what is already bought.
    cost: u64,
    power: Power,
}

/// For each skill, at least one rung, in rising order.
type Ladders<'a> = PerSkill<&'a [Rung]>;

/// The best levels, none of them below `bought`, that take at most `spare` more points.
///
/// If the objective has no value at `bought`, those are returned.
pub fn best_levels(model: &Model, objective: Objective, bought: Levels, spare: u64) -> Levels {
    let start = model.power(&bought);
    let Some(tangent) = objective.tangent(start) else { return bought };
    let rungs = PerSkill::from_fn(|skill| {
        let first = bought[skill];
        let helps = tangent.exponents.weigh(model.part(skill, 0)) != 0.0
            || tangent.exponents.weigh(model.part(skill, 1)) != 0.0;
        (first..)
            .map(|level| (level, cost(level) - cost(first)))
            .take_while(|&(_, cost)| cost <= if helps { spare } else { 0 })
            .filter(|&(level, _)| level == first || model.counts(skill, level))
            .map(|(level, cost)| Rung { level, cost, power: model.part(skill, level) })
            .collect::<Vec<_>>()
    });
    let mut search = Search { objective, spare, best: bought, value: objective.value(start) };
    let ladders = PerSkill::from_fn(|skill| &rungs[skill][..]);
    search.explore(&Ceiling::over(ladders, spare, objective, tangent));
    search.best
}

struct Search {
    objective: Objective,
    spare: u64,
    best: Levels,
    value: f64,
}

/// Some skills' levels, chosen so far.
#[derive(Clone, Copy)]
struct Draft {
    levels: Levels,
    power: Power,
    points_left: u64,
    regret_left: f64,
}

/// A skill's rungs with their regrets, least first.
type Shortlist = (Skill, Vec<(f64, Rung)>);

impl Search {
    fn explore(&mut self, ceiling: &Ceiling) {
        let mut points = FIRST_ALLOWANCE;
        let mut covered = 0.0;
        while ceiling.value - self.value > covered {
            let amplifiers = ceiling.ladders[Skill::Amplifiers];
            if points > WIDE_ALLOWANCE && amplifiers.len() > 1 {
                return self.explore_in_halves(ceiling);
            }
            covered = points * ceiling.price + ROUNDING;
            self.try_within(ceiling, covered.min(ceiling.value - self.value) + ROUNDING);
            points *= 2.0;
        }
    }

    fn explore_in_halves(&mut self, whole: &Ceiling) {
        let amplifiers = whole.ladders[Skill::Amplifiers];
        let mut halves = <[_; 2]>::from(amplifiers.split_at(amplifiers.len() / 2)).map(|half| {
            let mut ladders = whole.ladders;
            ladders[Skill::Amplifiers] = half;
            Ceiling::over(ladders, self.spare, self.objective, whole.tangent)
        });
        halves.sort_by(|one, other| other.value.total_cmp(&one.value));
        halves.iter().for_each(|half| self.explore(half));
    }

    fn try_within(&mut self, ceiling: &Ceiling, regret: f64) {
        let others = Skill::ALL.into_iter().filter(|&skill| skill != Skill::TrueColors);
        let shortlists: Vec<_> =
            others.map(|skill| (skill, ceiling.rungs_within(skill, regret))).collect();
        let (levels, power) = Default::default();
        let draft = Draft { levels, power, points_left: self.spare, regret_left: regret };
        self.extend(draft, &shortlists, ceiling);
    }

    fn extend(&mut self, draft: Draft, shortlists: &[Shortlist], ceiling: &Ceiling) {
        let Some(((skill, rungs), rest)) = shortlists.split_first() else {
            return self.finish(draft, ceiling);
        };
        for (regret, rung) in rungs.iter().take_while(|(regret, _)| *regret <= draft.regret_left) {
            if rung.cost <= draft.points_left {
                self.extend(draft.with(*skill, rung, *regret), rest, ceiling);
            }
        }
    }

    /// True Colors helps every goal with every level, so it takes whatever is left.
    fn finish(&mut self, draft: Draft, ceiling: &Ceiling) {
        let ladder = ceiling.ladders[Skill::TrueColors];
        let rung = &ladder[ladder.partition_point(|rung| rung.cost <= draft.points_left) - 1];
        let build = draft.with(Skill::TrueColors, rung, ceiling.regret(Skill::TrueColors, rung));
        if ceiling.price * build.points_left as f64 <= build.regret_left {
            let value = self.objective.value(build.power);
            if value > self.value {
                (self.best, self.value) = (build.levels, value);
            }
        }
    }
}

impl Draft {
    fn with(mut self, skill: Skill, rung: &Rung, regret: f64) -> Self {
        self.levels[skill] = rung.level;
        self.power = self.power + rung.power;
        self.points_left -= rung.cost;
        self.regret_left -= regret;
        self
    }
}
