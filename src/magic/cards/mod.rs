//! What is known about each card, and where that knowledge comes from.

mod additions;
mod aliases;
mod card;
mod colour;
mod cost;
mod description;
mod embedded;
mod index;
pub(crate) mod land;
mod name;
mod other_names;
mod packed;
pub(crate) mod ramp;
mod scryfall;
mod spelling;
mod text;
mod traits;

pub(crate) use additions::Additions;
#[cfg(feature = "web")]
pub(crate) use aliases::Aliases;
pub(crate) use card::Card;
pub use card::Face;
pub use colour::ManaType;
pub(crate) use colour::{COLOURS, Mana, letters};
pub use cost::Cost;
pub(crate) use cost::Symbol;
pub(crate) use description::Description;
pub use index::{CardFileError, CardIndex};
pub use other_names::OtherNames;
#[cfg(feature = "web")]
pub(crate) use other_names::reader::NameReader;
pub use ramp::{BadRamp, Ramp};
pub(crate) use traits::{Purpose, Purposes, Trait, Traits};
