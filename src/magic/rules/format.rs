//! Formats, as far as their rules change a figure.

use crate::magic::decklist::{COMMANDER_DECK, is_usual_size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// Any deck without a commander, Limited included.
    Constructed,
    Commander,
    DuelCommander,
}

impl Format {
    pub(crate) fn new(has_commander: bool, is_duel: bool) -> Self {
        match (has_commander, is_duel) {
            (false, _) => Self::Constructed,
            (true, false) => Self::Commander,
            (true, true) => Self::DuelCommander,
        }
    }

    pub(crate) fn is_multiplayer(self) -> bool {
        self == Self::Commander
    }

    pub(crate) fn has_free_mulligan(self) -> bool {
        self.is_multiplayer()
    }

    pub(crate) fn everyone_draws_on_turn_one(self) -> bool {
        self.is_multiplayer()
    }

    /// Of any card but a basic land.
    pub(crate) fn max_copies(self) -> u32 {
        match self {
            Self::Constructed => 4,
            Self::Commander | Self::DuelCommander => 1,
        }
    }

    /// A warning if no format has decks of this size: cards may have been read into the wrong
    /// section, or the list may be unfinished.
    pub(crate) fn size_warning(library: u32, commanders: u32) -> Option<String> {
        match (library + commanders, commanders) {
            (COMMANDER_DECK, 0) => Some(
                "100 cards and no commander. For Commander’s rules, write “Commander:” before its line.".to_owned(),
            ),
            (size, 0) if is_usual_size(size) => None,
            (size, 0) => Some(format!("The deck has {size} cards. The usual sizes are 40, 60 and 100.")),
            (60 | COMMANDER_DECK, _) => None,
            (size, _) => Some(format!(
                "The deck has {size} cards with the command zone. The usual sizes are 60 and 100."
            )),
        }
    }
}
