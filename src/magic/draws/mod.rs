//! The chance of having drawn so many of these and so many of those by a turn.

#[cfg(any(feature = "web", test))]
mod answer;
#[cfg(any(feature = "web", test))]
mod count;
mod question;

pub use self::question::Question;
#[cfg(any(feature = "web", test))]
pub use self::question::{Bound, Demand, Group};
