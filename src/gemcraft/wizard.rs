//! A wizard's points and goal, and the builds that they allow.

use serde::{Deserialize, Serialize};

use super::{
    Fault,
    endurance::{Field, Run},
    model::{Exponents, Model},
    search::{Objective, best_levels},
    skill::Levels,
};

/// What to maximise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// The experience of a whole endurance run.
    #[default]
    Experience,
    /// Mana power: the source's M.
    Mana,
    /// Kill power: the source's K.
    Kill,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 3] = [Self::Experience, Self::Mana, Self::Kill];

    /// The goal's name, in lower case.
    pub fn name(self) -> &'static str {
        ["experience", "mana power", "kill power"][self as usize]
    }
}

/// A validated model, goal and budget. [`Sheet::wizard`](super::Sheet::wizard) makes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wizard {
    pub(crate) model: Model,
    pub(crate) goal: Goal,
    /// The points for the six skills.
    pub(crate) budget: u64,
}

/// Some levels, and what they achieve. Powers are relative: only their ratios mean anything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    /// The levels bought, without talisman bonuses.
    pub levels: Levels,
    /// Mana power: the source's M.
    pub mana_power: f64,
    /// Kill power: the source's K.
    pub kill_power: f64,
    /// The wave on which kill power, and no longer mana, starts to limit enraging.
    pub wave: f64,
    /// Experience power over the whole run.
    pub exp_power: f64,
    /// The part of `exp_power` that is earned before `wave`.
    pub exp_before: f64,
    /// The part of `exp_power` that is earned after `wave`.
    pub exp_after: f64,
}

impl Wizard {
    /// The skill points for the six skills.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// The best build: no other whole levels within the budget do more for the goal.
    pub fn best(&self) -> Result<Build, Fault> {
        self.best_by(self.objective())
    }

    /// The same wizard with another budget.
    pub(crate) fn with_budget(&self, budget: u64) -> Self {
        Self { budget, ..self.clone() }
    }

    pub(super) fn best_by(&self, objective: Objective) -> Result<Build, Fault> {
        self.build(best_levels(&self.model, objective, Levels::default(), self.budget))
    }

    pub(super) fn objective(&self) -> Objective {
        match self.goal {
            Goal::Experience => Objective::Experience(Field::of(&self.model)),
            Goal::Mana => Objective::Product(Exponents { mana: 1.0, kill: 0.0 }),
            Goal::Kill => Objective::Product(Exponents { mana: 0.0, kill: 1.0 }),
        }
    }

    pub(crate) fn run(&self, levels: &Levels) -> Result<Run, Fault> {
        Field::of(&self.model).run(self.model.power(levels)).ok_or_else(|| {
            let cause = "the monsters would outgrow a wizard without skills from the first wave";
            Fault::new("Field growth", format!("{cause}, so there is no transition"))
        })
    }

    pub(super) fn build(&self, levels: Levels) -> Result<Build, Fault> {
        let (power, run) = (self.model.power(&levels), self.run(&levels)?);
        let exp_power = run.ln_experience().exp();
        if !exp_power.is_finite() {
            let cause = "this close to 1, the experience passes 10^308, the most that is shown";
            return Err(Fault::new("Leech growth", cause));
        }
        let exp_before = exp_power * run.share_before();
        Ok(Build {
            levels,
            mana_power: power.mana.exp(),
            kill_power: power.kill.exp(),
            wave: run.transition,
            exp_power,
            exp_before,
            exp_after: exp_power - exp_before,
        })
    }
}

impl Build {
    /// The build's experience, mana or kill power, whichever `goal` names.
    pub fn power(&self, goal: Goal) -> f64 {
        [self.exp_power, self.mana_power, self.kill_power][goal as usize]
    }
}
