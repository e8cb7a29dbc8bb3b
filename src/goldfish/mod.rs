//! Goldfish Draft scores: numbers of any size, their notations, and the engines that reach them.
//! "The source" in these modules is The Comic Irregulars' account of the format.
//!
//! ```
//! use curveout::goldfish::Number;
//!
//! let (tower, power): (Number, Number) = ("2↑↑↑4".parse()?, "10^10^149".parse()?);
//! assert!(tower > power);
//! assert_eq!(tower.to_string(), "(10↑)^65532 19727.7804056");
//! # Ok::<(), curveout::goldfish::Fault>(())
//! ```

mod convert;
mod engine;
mod expression;
mod extra_turns;
mod fault;
mod number;
mod presets;
mod ranking;
mod sheet;

pub(crate) use self::sheet::{ExtraTurns, ScoreEntry, Sheet};
pub use self::{
    convert::{Base, Notation, conversion_table},
    engine::{Engine, Game, Quantity, Rule, SheetFault},
    extra_turns::Growth,
    fault::{Cause, Fault},
    number::Number,
    ranking::{Scale, ranks},
};
