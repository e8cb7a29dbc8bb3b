//! How a wizard's level should rise over the coming fields.

use super::{Fault, Sheet, skill::POINTS_A_LEVEL, typed};
use crate::table::{Cell, Table};

/// The source's estimate: a field's experience is proportional to the total so far to this power.
const EXPERIENCE_GROWTH: f64 = 0.54;
const SHOWN: [u32; 8] = [1, 2, 5, 10, 20, 50, 100, 1000];

impl Sheet {
    /// Estimates the wizard's level over the coming fields from the levels that the last field
    /// gave, taking experience as the level cubed. A blank `last_gain` means a fiftieth of the
    /// level.
    pub fn outlook(&self) -> Result<Table, Fault> {
        const PLACE: &str = "Levels gained on your last field";
        let level = self.points()? / POINTS_A_LEVEL;
        let gained = typed::whole_or(level.div_ceil(50), PLACE, &self.last_gain, u32::MAX.into())?;
        let (level, gained) = if gained < level {
            (level as f64, gained as f64)
        } else if self.last_gain.trim().is_empty() {
            // The gain must be below the level, which no positive whole gain is at level 0 or 1.
            // Use level 1 with an unrounded fiftieth of it.
            (1.0, 0.02)
        } else {
            let cause = format!("it must be below your level, which is {level}");
            return Err(Fault::new(PLACE, cause));
        };
        let [before, mut experience] = [level - gained, level].map(|level| level.powi(3));
        let last_field = experience - before;
        let mut rows = Vec::new();
        for fields in 1..=SHOWN[SHOWN.len() - 1] {
            experience += last_field * (experience / before).powf(EXPERIENCE_GROWTH);
            if SHOWN.contains(&fields) {
                let level = experience.cbrt().floor();
                let points = level * POINTS_A_LEVEL as f64;
                rows.push(vec![Cell::from(fields), level.into(), points.into()]);
            }
        }
        Ok(Table::new(["More fields", "Wizard level", "Skill points"], rows))
    }
}
