//! Exact maths for people who play games seriously.
//!
//! ```
//! use curveout::magic::{Analysis, CardIndex, Deck, Settings};
//!
//! let cards = CardIndex::embedded();
//! let deck = Deck::read("4 Duress\n15 Swamp\n41 Ornithopter", &cards)?;
//! let analysis = Analysis::of(&deck, &Settings::default())?;
//! assert_eq!(format!("{:.4}", analysis.spells[0].cer_term), "0.1164");
//! # Ok::<(), curveout::magic::Refusal>(())
//! ```

pub mod gemcraft;
pub mod goldfish;
#[cfg(any(feature = "web", test))]
mod jobs;
pub mod magic;
mod odds;
pub mod share;
pub mod table;
#[cfg(feature = "web")]
pub mod web;
pub mod wyld;

#[cfg(test)]
extern crate self as curveout;
#[cfg(test)]
#[path = "../tests/support/reference.rs"]
mod reference;
#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;
