//! A player's own levels beside the best ones.

use std::cmp::Ordering;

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
    /// The player's current levels.
    pub now: Build,
    /// The power of `now` for the goal, as a fraction of the best build's. It can exceed 1 only if
    /// the player's levels cost more than the budget.
    pub share: f64,
    /// The best build that keeps every level already bought and adds the unspent points.
    pub topped_up: Build,
    /// The power of `topped_up`, as a fraction of the best build's.
    pub topped_up_share: f64,
    /// The next purchase in each skill that helps: those that the unspent points pay for, and then
    /// the others, each with the best value first.
    pub purchases: Vec<Purchase>,
}

/// Raising one skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Purchase {
    /// The skill to raise.
    pub skill: Skill,
    /// The level to raise it to.
    pub level: u32,
    /// The cost in skill points.
    pub cost: u64,
    /// The fraction by which the goal grows.
    pub gain: f64,
    /// How many more skill points the player needs for it. Zero if they can afford it.
    #[serde(default)]
    pub short_by: u64,
}

impl Wizard {
    /// Compares the player's `levels` with the `best` build.
    pub fn review(&self, levels: Levels, best: &Build) -> Result<Review, Fault> {
        let spare = self.budget.saturating_sub(levels.cost());
        let now = self.build(levels)?;
        let topped_up = self.build(best_levels(&self.model, self.objective(), levels, spare))?;
        let mut purchases: Vec<_> = Skill::ALL
            .into_iter()
            .filter_map(|skill| self.purchase(levels, skill, spare))
            .collect();
        purchases.sort_by(|one, other| other.compare(one));
        let [share, topped_up_share] =
            [&now, &topped_up].map(|build| build.power(self.goal) / best.power(self.goal));
        Ok(Review { now, share, topped_up, topped_up_share, purchases })
    }

    /// The best purchase in one skill. It looks [`STEP`] levels ahead, because the bonus at
    /// the next step can make up for poor levels on the way.
    fn purchase(&self, levels: Levels, skill: Skill, spare: u64) -> Option<Purchase> {
        let value = |levels| self.objective().value(self.model.power(&levels));
        let options = (levels[skill] + 1..=levels[skill] + STEP).map(|level| {
            let mut raised = levels;
            raised[skill] = level;
            let gain = (value(raised) - value(levels)).exp_m1();
            let cost = cost(level) - cost(levels[skill]);
            Purchase { skill, level, cost, gain, short_by: cost.saturating_sub(spare) }
        });
        options.filter(|it| it.gain > 0.0).max_by(Purchase::compare)
    }
}

impl Purchase {
    /// The greater is the better buy. Any that the player can afford beats any that they cannot.
    fn compare(&self, other: &Self) -> Ordering {
        let by_price = (self.short_by == 0).cmp(&(other.short_by == 0));
        by_price.then(self.value().total_cmp(&other.value()))
    }

    /// The gain for each skill point. Gains multiply, so they are compared by their logarithms.
    fn value(&self) -> f64 {
        self.gain.ln_1p() / self.cost as f64
    }
}
