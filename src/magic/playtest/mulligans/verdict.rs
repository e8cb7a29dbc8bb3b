//! Weighing a hand against a mulligan.

use serde::{Deserialize, Serialize};

use super::outs::EARLY;
use crate::magic::playtest::{
    deck::GameDeck, game::Opening, mana::ManaCounts, policy, tally::Mean,
};

/// Mana spent sees neither card quality nor the opponent, so a gap below this share decides nothing.
pub(super) const CLOSE: f64 = 0.05;
/// A hand that works may be this far behind and still be close. It is then behind because its
/// spells are cheap, and a deck's cheap spells are seldom its weak ones.
const CLOSE_IF_IT_WORKS: f64 = 0.2;
const FEWEST_LANDS: usize = 2;
const MOST_LANDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Decision {
    Keep,
    Close,
    Mulligan,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    /// The mana spent after each choice.
    pub keep: Mean,
    pub mulligan: Mean,
    /// Whether the hand [has the mana for its spells](works).
    pub works: bool,
}

impl Decision {
    /// By the mana spent after each choice.
    pub(super) fn between(keep: f64, mulligan: f64, works: bool) -> Self {
        let allowance = if works { CLOSE_IF_IT_WORKS } else { CLOSE };
        match keep - mulligan {
            gap if gap > CLOSE * mulligan => Self::Keep,
            gap if gap < -allowance * mulligan => Self::Mulligan,
            _ => Self::Close,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        ["Keep", "Close", "Mulligan"][self as usize]
    }
}

impl Verdict {
    /// The margin of the difference between the two values.
    pub(crate) fn margin(self) -> f64 {
        self.keep.margin.hypot(self.mulligan.margin)
    }

    pub(super) fn is_within_margin(self) -> bool {
        (self.keep.value - self.mulligan.value).abs() <= self.margin()
    }

    pub(crate) fn decision(self) -> Decision {
        match self.is_within_margin() {
            true => Decision::Close,
            false => Decision::between(self.keep.value, self.mulligan.value, self.works),
        }
    }
}

/// Whether the hand has two to four lands, which cast at least half of its spells. Before a free
/// mulligan it needs three. A cheap cantrip or ramp spell may make up for one. Five lands work with two
/// spells that they cast, if one comes early.
pub(super) fn works(deck: &GameDeck, opening: &Opening, is_mulligan_free: bool) -> bool {
    let hand: Vec<_> = opening.kept().map(|id| deck.card(id)).collect();
    let lands: Vec<_> = hand.iter().flat_map(|card| &card.land).collect();
    let fewest = FEWEST_LANDS + usize::from(is_mulligan_free);
    let finds_one = lands.len() < fewest && policy::half_lands(hand.iter().copied()) >= 2;
    let mana = lands.iter().map(|land| land.at_best).sum::<ManaCounts>()
        + ManaCounts::any(finds_one.into());
    let cast = hand.iter().filter(|card| card.land.is_none() && card.is_cast_by(mana));
    let starts_early = cast.clone().flat_map(|card| &card.main_play).any(|play| play.due <= EARLY);
    let cast = cast.count();
    let most = MOST_LANDS + usize::from(cast >= 2 && starts_early && !is_mulligan_free);
    (fewest..=most).contains(&(lands.len() + usize::from(finds_one)))
        && 2 * cast >= (hand.len() - lands.len()).max(1)
}
