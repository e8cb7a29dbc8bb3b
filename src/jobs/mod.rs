//! What the page asks of its workers, and the answers. They travel as JSON text.

mod advise;
mod mulligan;
mod play;
mod rate;
mod read_cards;
mod read_prices;
mod skills;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    advise::*, mulligan::*, play::*, rate::*, read_cards::*, read_prices::*, skills::*,
};

/// How far a job has come, in whatever steps it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub done: usize,
    pub total: usize,
}
