//! The best skills for GemCraft: Frostborn Wrath, by 12345ieee's model of an endurance run. "The
//! source" in these modules is that author's guide, in which M is mana power and K is kill power.
//!
//! ```
//! use curveout::gemcraft::{Sheet, Skill};
//!
//! let mut sheet = Sheet::default();
//! sheet.budget = "2,241".to_owned();
//! let best = sheet.wizard()?.best()?;
//! assert_eq!(best.levels[Skill::Leech], 40);
//! # Ok::<(), curveout::gemcraft::Fault>(())
//! ```

mod amplifiers;
mod endurance;
mod fault;
mod model;
mod outlook;
mod range;
mod recipe;
mod review;
mod search;
mod sheet;
mod shortcuts;
mod skill;
mod tables;
mod typed;
mod wizard;

pub(crate) use self::{amplifiers::Gem, range::Batch, shortcuts::fixed_share};
pub use self::{
    amplifiers::{CritRatio, Housing},
    fault::Fault,
    range::{Range, Spacing, range_table},
    recipe::Recipe,
    review::{Purchase, Review},
    sheet::{Advanced, Currency, Sheet, TypedLayout},
    shortcuts::{Shortcut, Shortcuts},
    skill::{Levels, PerSkill, Skill},
    wizard::{Build, Goal, Wizard},
};
