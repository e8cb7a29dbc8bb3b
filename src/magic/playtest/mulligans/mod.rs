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
use super::{Options, Playtest, Tally, deck::GameDeck};
use crate::magic::{deck::Deck, refusal::Refusal, rules::Settings};

/// A deck whose hands can be judged.
pub(crate) struct Mulligans {
    deck: GameDeck,
    seed: u32,
    blank_tally: Tally,
}

impl Mulligans {
    /// With no opponent, Force of Will would count only if it were paid for, and the hands with the
    /// most lands would look the best.
    pub(crate) fn new(
        deck: &Deck,
        settings: &Settings,
        options: &Options,
    ) -> Result<Self, Refusal> {
        let options = Options { has_opponent: true, ..options.clone() };
        let Playtest { deck, blank_tally, .. } = Playtest::new(deck, settings, &options)?;
        Ok(Self { deck, seed: options.seed, blank_tally })
    }
}

/// The page shows a quick answer while it works on a thorough one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Effort {
    Quick,
    Thorough,
}
