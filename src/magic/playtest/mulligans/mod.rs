//! Keep or mulligan, by the mana spent in games. `docs/mulligans.md` has the method.
//!
//! The largest of several noisy means is too high. So every choice, of a bottom or of keeping, is
//! made on one set of games and valued on another.

mod dealer;
mod deck_values;
mod kept_hand;
mod outs;
#[cfg(test)]
mod tests;
mod verdict;
mod wording;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    deck_values::DeckValues,
    kept_hand::KeptHand,
    outs::Outs,
    verdict::{Decision, Verdict},
};

/// The page shows a quick answer while it works on a thorough one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Effort {
    Quick,
    Thorough,
}
