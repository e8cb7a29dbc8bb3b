//! The source's two shortcuts to a build for experience.

use serde::{Deserialize, Serialize};

use super::{
    Build, Fault, Goal, Wizard,
    model::Exponents,
    search::Objective,
    skill::{PerSkill, Skill, highest_level},
};

/// The source's fit of the experience at high levels.
const FIT: Exponents = Exponents { mana: 0.555793, kill: 0.0522649 };
/// The exponent of each skill's level in M and in K, once the level is high.
const DEGREES: PerSkill<(f64, f64)> =
    PerSkill([(1.0, 2.0), (0.0, 1.0), (0.0, 2.0), (2.0, 0.0), (1.0, 3.0), (1.0, 1.0)]);

/// The shortcuts beside the optimum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortcuts {
    /// The best build for experience, whatever the wizard's goal.
    pub optimum: Build,
    /// Near the optimum, experience is proportional to M and K raised to these exponents.
    pub exponents: [f64; 2],
    /// The best whole levels for M^0.556 × K^0.052.
    pub product: Shortcut,
    /// The levels that each skill's fixed share of the points buys.
    pub fixed_shares: Shortcut,
}

/// The result of following one shortcut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortcut {
    /// The shortcut's levels, as the full model rates them.
    pub build: Build,
    /// The fraction of the optimum's experience that it gives up.
    pub loss: f64,
}

impl Wizard {
    /// Follows each shortcut with this wizard's points.
    pub fn shortcuts(&self) -> Result<Shortcuts, Fault> {
        let optimum = Self { goal: Goal::Experience, ..self.clone() }.best()?;
        let judge = |build: Build| Shortcut {
            loss: (1.0 - build.exp_power / optimum.exp_power).max(0.0),
            build,
        };
        let shared_out = |skill| highest_level((fixed_share(skill) * self.budget as f64) as u64);
        let Exponents { mana, kill } = self.run(&optimum.levels)?.exponents();
        Ok(Shortcuts {
            exponents: [mana, kill],
            product: judge(self.best_by(Objective::Product(FIT))?),
            fixed_shares: judge(self.build(PerSkill::from_fn(shared_out))?),
            optimum,
        })
    }
}

/// The part of all points that the source gives a skill at very high levels.
pub(crate) fn fixed_share(skill: Skill) -> f64 {
    let weight = |(mana, kill): (f64, f64)| mana * FIT.mana + kill * FIT.kill;
    weight(DEGREES[skill]) / DEGREES.0.into_iter().map(weight).sum::<f64>()
}
