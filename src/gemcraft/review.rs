//! A player's own levels beside the best ones.

use serde::{Deserialize, Serialize};

use super::{
    Build, Fault, Wizard,
    search::best_levels,
    skill::{Levels, STEP, Skill, cost},
};

/// How good some levels are, and what to buy next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The levels as they are.
    pub now: Build,
    /// Their power for the goal over that of the best build. It can pass 1 only if they overspend.
    pub share: f64,
    /// The best use of the unspent points that takes no level back.
    pub topped_up: Build,
    /// As `share`, for that.
    pub topped_up_share: f64,
    /// The next purchase in each skill that helps, best value first.
    pub purchases: Vec<Purchase>,
}

/// Raising one skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Purchase {
    /// Which.
    pub skill: Skill,
    /// The level to raise it to.
    pub level: u32,
    /// In skill points.
    pub cost: u64,
    /// The fraction by which the goal grows.
    pub gain: f64,
}

impl Wizard {
    /// Sets `levels` beside `best`.
    pub fn review(&self, levels: Levels, best: &Build) -> Result<Review, Fault> {
        let spare = self.budget.saturating_sub(levels.cost());
        let now = self.build(levels)?;
        let topped_up = self.build(best_levels(&self.model, self.objective(), levels, spare))?;
        let mut purchases: Vec<_> =
            Skill::ALL.into_iter().filter_map(|skill| self.purchase(levels, skill)).collect();
        purchases.sort_by(|one, other| other.value().total_cmp(&one.value()));
        let [share, topped_up_share] =
            [&now, &topped_up].map(|build| build.power(self.goal) / best.power(self.goal));
        Ok(Review { now, share, topped_up, topped_up_share, purchases })
    }

    /// It looks as far as the next step, which can be worth the levels on the way.
    fn purchase(&self, levels: Levels, skill: Skill) -> Option<Purchase> {
        let value = |levels| self.objective().value(self.model.power(&levels));
        let options = (levels[skill] + 1..=levels[skill] + STEP).map(|level| {
            let mut raised = levels;
            raised[skill] = level;
            let gain = (value(raised) - value(levels)).exp_m1();
            Purchase { skill, level, cost: cost(level) - cost(levels[skill]), gain }
        });
        options
            .filter(|it| it.gain > 0.0)
            .max_by(|one, other| one.value().total_cmp(&other.value()))
    }
}

impl Purchase {
    /// Gains multiply, so their logarithms are what a point buys.
    fn value(&self) -> f64 {
        self.gain.ln_1p() / self.cost as f64
    }
}
