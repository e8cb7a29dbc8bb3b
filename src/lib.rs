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

// Parts of the core serve only the page or only the command line. The build with both, which
// `./dev check` lints, is the one that can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
pub mod cli;
mod compat;
pub mod gemcraft;
pub mod goldfish;
mod history;
mod jobs;
pub mod magic;
mod odds;
mod sorting;
mod stored;
pub mod table;
#[cfg(feature = "web")]
pub mod web;
mod words;
pub mod wyld;

pub use self::compat::share;

#[cfg(test)]
extern crate self as curveout;
#[cfg(test)]
#[path = "../tests/support/reference.rs"]
mod reference;
#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;
