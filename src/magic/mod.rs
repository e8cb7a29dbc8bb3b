//! Magic: The Gathering. Text becomes a [`Deck`] of known cards, and that an [`Analysis`].

mod cards;
mod deck;
mod decklist;
mod mana;
mod rating;
mod refusal;
mod settings;

pub(crate) use cards::{Additions, Description};
pub use cards::{CardFileError, CardIndex, Cost, Face, ManaType, OtherNames};
#[cfg(feature = "web")]
pub(crate) use cards::{Mana, Symbol, land};
pub use deck::{Counts, Deck};
pub use decklist::{Fix, Note, Problem};
pub(crate) use decklist::{condensed, names};
#[cfg(feature = "web")]
pub(crate) use decklist::{is_whole_deck, readable};
pub use mana::{Misses, Odds};
#[cfg(any(feature = "web", test))]
pub(crate) use rating::FaceTimeline;
pub use rating::{Analysis, Choose, ColourShare, ManaSource, Spell, Unrated, Working};
pub(crate) use refusal::MOST_BYTES;
pub use refusal::Refusal;
pub use settings::{OutOfRange, Settings, SpellSettings, Turn, X};
