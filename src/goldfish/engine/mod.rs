//! An engine as named quantities with a formula for each turn, in place of a spreadsheet.

mod play;

use serde::{Deserialize, Serialize};

pub use self::play::{Game, SheetFault};

/// Every value is the text of an expression. Links store these field names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engine {
    /// The quantities, in any order.
    pub quantities: Vec<Quantity>,
    /// How long the game lasts: 7 with the Goldfish Cube, and otherwise 10.
    pub turns: u32,
    /// The points for one unit of each quantity in [`Engine::SCORED`].
    pub points: [String; 4],
}

/// Something to keep track of, such as tokens or mana.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quantity {
    /// The quantity's name. In formulas it is case-insensitive, and has `_` for each space.
    pub name: String,
    /// Its value until a rule applies.
    pub start: String,
    /// The quantity's formulas. Each turn uses the one that started most recently.
    pub rules: Vec<Rule>,
}

/// A formula that applies from a given turn on. In it, the quantity's own name and `last(name)` are
/// last turn's values, any other name is this turn's, and `turn` is the turn number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// The first turn on which the formula applies.
    pub from: u32,
    /// The formula's text. A blank one leaves the quantity unchanged.
    pub formula: String,
}

impl Engine {
    /// The names of the quantities that score, each turn.
    pub const SCORED: [&str; 4] = ["damage", "mill", "poison", "losses"];
    /// The most quantities that an engine can have.
    pub const MAX_QUANTITIES: usize = 20;
    /// The most turns, and so the most rules that a quantity can use.
    pub const MAX_TURNS: u32 = 10;
}
