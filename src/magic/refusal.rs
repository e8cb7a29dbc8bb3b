//! The limits on a list, and why one may have no result at all.

use serde::{Deserialize, Serialize};

pub const MOST_BYTES: usize = 1_000_000;
pub const MOST_CARDS: u32 = 2000;
pub const MOST_PROBLEMS: usize = 2000;

/// Why a list has no result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Past the limit on text.
    #[error("The list is longer than 1 MB, which is the limit.")]
    TooLong,
    /// Past the limit on cards.
    #[error("Line {line} takes the list past 2,000 cards, which is the limit.")]
    TooManyCards {
        /// Counted from 1.
        line: usize,
    },
    /// So little is understood that this is no decklist.
    #[error("By line {line} more than 2,000 lines are not understood, which is the limit.")]
    TooManyProblems {
        /// Counted from 1.
        line: usize,
    },
    /// Not text at all.
    #[error("Line {line} holds binary data. A decklist is plain text, such as “4 Lightning Bolt”.")]
    Binary {
        /// Counted from 1.
        line: usize,
    },
    /// Nothing in the main deck was recognised.
    #[error("The main deck has no known card. Write a card a line, such as “4 Lightning Bolt”.")]
    NoCards,
    /// Too small to draw a hand from.
    #[error("An opening hand takes seven cards, and the main deck has {0}.")]
    NoOpeningHand(u32),
}
