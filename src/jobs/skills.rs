//! Everything that the GemCraft page shows for one wizard.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::gemcraft::{Build, Fault, Levels, Review, Shortcuts, Wizard};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanSkills {
    pub wizard: Wizard,
    pub mine: Option<Levels>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillPlan {
    pub wizard: Wizard,
    pub best: Build,
    pub review: Option<Review>,
    pub shortcuts: Shortcuts,
}

impl PlanSkills {
    pub fn serve(self) -> Result<Rc<SkillPlan>, Fault> {
        let Self { wizard, mine } = self;
        let best = wizard.best()?;
        let review = mine.map(|levels| wizard.review(levels, &best)).transpose()?;
        Ok(Rc::new(SkillPlan { shortcuts: wizard.shortcuts()?, wizard, best, review }))
    }
}
