//! Ways to combine gems, ranked by their growth.

use serde::{Deserialize, Serialize};

use super::{Fault, Sheet, typed};
use crate::table::{Cell, Table};

/// A way to combine equal gems into one, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// The player's name for the recipe.
    pub name: String,
    /// The source's P: the result's power over that of one gem that went in.
    pub power: String,
    /// The source's N: how many gems are combined.
    pub gems: String,
}

#[derive(Clone, Copy)]
struct Combine {
    power: f64,
    gems: u64,
}

impl Combine {
    fn read(place: &str, power: &str, gems: &str) -> Result<Self, Fault> {
        let combine = Self {
            power: typed::within(&format!("{place}, power"), power, 1.0..=1e12)?,
            gems: typed::whole(&format!("{place}, gems"), gems, 2..=1_000_000_000)?,
        };
        Ok(combine)
    }

    fn growth(self) -> f64 {
        self.power.log(self.gems as f64)
    }
}

/// Reads a growth, or a recipe as `POWER:GEMS`.
pub(crate) fn growth(place: &str, text: &str) -> Result<f64, Fault> {
    match text.split_once(':') {
        Some((power, gems)) => Ok(Combine::read(place, power, gems)?.growth()),
        None => typed::within(place, text, 0.0..=100.0),
    }
}

impl Recipe {
    /// The most recipes that a sheet can rank.
    pub const MAX: usize = 50;

    pub(super) fn examples() -> Vec<Self> {
        let examples = [
            ("Leech, plain upgrade", "1.38", "2"),
            ("Leech, 13 gems", "3.524035", "13"),
            ("Yellow, 11 gems", "15.598029", "11"),
        ];
        let recipe = |(name, power, gems): (&str, &str, &str)| Self {
            name: name.to_owned(),
            power: power.to_owned(),
            gems: gems.to_owned(),
        };
        examples.map(recipe).into()
    }
}

impl Sheet {
    /// The recipes, best first, with the power that `base_gems` buys by each.
    pub fn recipe_table(&self) -> Result<Table, Fault> {
        if self.recipes.len() > Recipe::MAX {
            return Err(Fault::new("Recipes", format!("there may be up to {}", Recipe::MAX)));
        }
        let budget = typed::within("Budget in base gems", &self.base_gems, 1.0..=1e100)?;
        let mut ranked = Vec::new();
        for (number, Recipe { name, power, gems }) in (1..).zip(&self.recipes) {
            if power.trim().is_empty() && gems.trim().is_empty() {
                continue;
            }
            let place = format!("Recipe {number}");
            let combine = Combine::read(&place, power, gems)?;
            if !budget.powf(combine.growth()).is_finite() {
                return Err(Fault::new(place, "its power passes 10^308, the most that is shown"));
            }
            ranked.push((if name.trim().is_empty() { place } else { name.clone() }, combine));
        }
        ranked.sort_by(|one, other| other.1.growth().total_cmp(&one.1.growth()));
        let rows = ranked.into_iter().map(|(name, combine)| {
            // An exact power of the recipe's size must not round down to one combine fewer.
            let combines = (budget.log(combine.gems as f64) + 1e-12).floor();
            vec![
                Cell::Text(name),
                Cell::Precise(combine.growth()),
                Cell::Precise(budget.powf(combine.growth())),
                combines.into(),
                Cell::Precise(combine.power.powf(combines)),
            ]
        });
        Ok(Table::new(["Recipe", "Growth", "Power", "Whole combines", "Their power"], rows))
    }
}
