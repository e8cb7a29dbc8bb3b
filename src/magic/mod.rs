//! Magic: The Gathering. Text becomes a [`Deck`] of known cards, and that an [`Analysis`].

pub mod advice;
mod cards;
#[cfg(any(feature = "web", test))]
mod compare;
mod deck;
mod decklist;
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub(crate) mod draws;
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub(crate) mod holt;
mod mana;
pub mod playtest;
mod rating;
mod refusal;
mod settings;
mod standing;

pub(crate) use cards::{Additions, Description};
#[cfg(feature = "web")]
pub(crate) use cards::{Aliases, COLOURS, Mana, NameReader, Symbol, land, ramp};
pub use cards::{BadRamp, CardFileError, CardIndex, Cost, Face, ManaType, OtherNames, Ramp};
#[cfg(feature = "web")]
pub(crate) use compare::Pair;
pub use deck::{Counts, Deck};
pub use decklist::{Fix, Note, Problem, encoding_of};
pub(crate) use decklist::{condensed, names};
#[cfg(feature = "web")]
pub(crate) use decklist::{is_whole_deck, readable};
pub use mana::{Misses, Odds};
#[cfg(any(feature = "web", test))]
pub(crate) use rating::FaceTimeline;
pub use rating::{Analysis, Choose, ColourShare, ManaSource, RampCard, Spell, Unrated, Working};
#[cfg(feature = "web")]
pub(crate) use refusal::MOST_BYTES;
pub use refusal::Refusal;
pub(crate) use settings::is_default;
pub use settings::{OutOfRange, Settings, SpellSettings, Turn, X};
pub use standing::Standing;
