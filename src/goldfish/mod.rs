//! Goldfish Draft scores: numbers of any size, their notations, and the engines that reach them.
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
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code))]
mod sheet;

#[cfg(feature = "web")]
pub(crate) use self::sheet::{Entry, ExtraTurns, Sheet};
pub use self::{
    convert::{Base, Notation, conversion_table},
    engine::{Engine, Game, Quantity, Rule, SheetFault},
    extra_turns::Growth,
    fault::{Cause, Fault},
    number::Number,
    ranking::{Scale, ranks},
};
