//! Everything that the GemCraft page shows for one wizard.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::gemcraft::{Build, Fault, Goal, Levels, Review, Shortcuts, Wizard};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlanSkills {
    pub wizard: Wizard,
    pub mine: Option<Levels>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SkillPlan {
    pub wizard: Wizard,
    pub best: Build,
    pub review: Option<Review>,
    pub shortcuts: Shortcuts,
}

impl PlanSkills {
    pub(crate) fn serve(self) -> Result<Rc<SkillPlan>, Fault> {
        let Self { wizard, mine } = self;
        let shortcuts = wizard.shortcuts()?;
        let best = match wizard.goal {
            Goal::Experience => shortcuts.optimum.clone(),
            Goal::Mana | Goal::Kill => wizard.best()?,
        };
        let review = mine.map(|levels| wizard.review(levels, &best)).transpose()?;
        Ok(Rc::new(SkillPlan { wizard, best, review, shortcuts }))
    }
}
