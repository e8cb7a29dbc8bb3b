//! What the page asks of its workers, and the answers. They travel as JSON text.

#[cfg(feature = "web")]
mod advise;
#[cfg(feature = "web")]
mod play;
mod rate;
#[cfg(feature = "web")]
mod skills;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::rate::*;
#[cfg(feature = "web")]
pub use self::{advise::*, play::*, skills::*};

/// How far a job has come, in whatever steps it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}
