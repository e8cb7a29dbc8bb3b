//! The best builds over a range of budgets.

use serde::{Deserialize, Serialize};

use super::{Build, Fault, Skill, Wizard, skill::MAX_POINTS, typed};
use crate::table::{Cell, Table};

const MAX_ROWS: u64 = 10_000;

/// The budgets of a table, as typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Range {
    /// The first row's skill points.
    pub from: String,
    /// The last row's skill points.
    pub to: String,
    /// How many rows at most.
    pub rows: String,
    /// How the rows are spaced between `from` and `to`.
    pub spacing: Spacing,
}

/// What stays the same from each row to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spacing {
    /// The factor by which the points grow.
    Ratio,
    /// The points added.
    Even,
}

impl Default for Range {
    fn default() -> Self {
        let [from, to, rows] = ["1k", "10M", "17"].map(str::to_owned);
        Self { from, to, rows, spacing: Spacing::Ratio }
    }
}

impl Range {
    /// The budget of each row, in rising order and without repeats.
    pub fn budgets(&self) -> Result<Vec<u64>, Fault> {
        let from = typed::whole("From", &self.from, 0..=MAX_POINTS)?;
        let to = typed::whole("To", &self.to, from..=MAX_POINTS)? as f64;
        let steps = typed::whole("Rows", &self.rows, 2..=MAX_ROWS)? - 1;
        let (first, start) = (from as f64, from.max(1) as f64);
        let later =
            (1..=steps).map(|step| step as f64 / steps as f64).map(|way| match self.spacing {
                Spacing::Ratio => start * (to / start).powf(way),
                Spacing::Even => first + way * (to - first),
            });
        let mut budgets: Vec<_> =
            [from].into_iter().chain(later.map(|points| points.round() as u64)).collect();
        budgets.dedup();
        Ok(budgets)
    }
}

impl Wizard {
    /// The best build for each budget, in place of this wizard's own.
    pub fn best_at(&self, budgets: &[u64]) -> Result<Vec<(u64, Build)>, Fault> {
        budgets.iter().map(|&budget| Ok((budget, self.with_budget(budget).best()?))).collect()
    }
}

/// A worker's part of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Batch {
    pub wizard: Wizard,
    pub budgets: Vec<u64>,
}

impl Batch {
    /// Splits the budgets into batches. The wizard's own budget is set to zero in each, so that
    /// editing it does not make the pool repeat them.
    pub(crate) fn all(wizard: &Wizard, budgets: &[u64]) -> Vec<Self> {
        let batch =
            |budgets: &[u64]| Self { wizard: wizard.with_budget(0), budgets: budgets.into() };
        budgets.chunks(budgets.len().div_ceil(100).max(8)).map(batch).collect()
    }
}

/// A row for each budget and its build.
pub fn range_table(builds: &[(u64, Build)]) -> Table {
    let headings = ["SP"].into_iter().chain(Skill::ALL.map(Skill::name));
    let rows = builds.iter().map(|(budget, build)| {
        let Build { levels, mana_power, kill_power, wave, exp_power, .. } = *build;
        let outcome = [mana_power, kill_power, exp_power].map(Cell::Precise);
        let cells = [Cell::Number(*budget as f64)].into_iter().chain(levels.0.map(Cell::from));
        cells.chain([Cell::Number(levels.cost() as f64), wave.into()]).chain(outcome).collect()
    });
    Table::new(headings.chain(["Spent", "Wave", "Mana power", "Kill power", "Exp power"]), rows)
}
