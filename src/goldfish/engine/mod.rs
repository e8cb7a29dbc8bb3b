//! An engine as named quantities with a formula for each turn, in place of a spreadsheet.

mod play;

use serde::{Deserialize, Serialize};

pub use self::play::{Game, SheetFault};

/// Every value is the text of an expression. Links store these field names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engine {
    /// In any order.
    pub quantities: Vec<Quantity>,
    /// How long the game lasts: 7 with the Goldfish Cube, and otherwise 10.
    pub turns: u32,
    /// What one of each of [`Engine::SCORED`] is worth.
    pub points: [String; 4],
}

/// Something to keep track of, such as tokens or mana.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quantity {
    /// Formulas write it with `_` for a space, in any case.
    pub name: String,
    /// Its value until a rule applies.
    pub start: String,
    /// The last to have begun applies.
    pub rules: Vec<Rule>,
}

/// A formula for every turn from one on. In it, the quantity's own name and `last(name)` are last
/// turn's values, any other name is this turn's, and `turn` is the turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// The first turn.
    pub from: u32,
    /// Blank for no change.
    pub formula: String,
}

impl Engine {
    /// The names of the quantities that score, each turn.
    pub const SCORED: [&str; 4] = ["damage", "mill", "poison", "losses"];
    /// The most quantities.
    pub const MOST_QUANTITIES: usize = 20;
    /// The most turns, and so the most rules that a quantity can use.
    pub const MOST_TURNS: u32 = 10;
}
