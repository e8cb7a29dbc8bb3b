//! What the page asks of its workers, and the answers. They travel as JSON text.

#[cfg(feature = "web")]
mod advise;
mod rate;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

#[cfg(feature = "web")]
pub use self::advise::*;
pub use self::rate::*;

/// How far a job has come, in whatever steps it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}
