//! The limits on a list, and why one may have no result at all.

use serde::{Deserialize, Serialize};

pub(crate) const MAX_BYTES: usize = 1_000_000;
/// Enough for a deck built around Battle of Wits. A longer list is a cube or a collection.
pub(crate) const LARGEST_DECK: u32 = 250;
pub(crate) const MAX_CARDS: u32 = 2000;
pub(crate) const MAX_PROBLEMS: usize = 2000;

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
        /// The line number, counted from 1.
        line: usize,
    },
    /// So little is understood that this is no decklist.
    #[error("By line {line} more than 2,000 lines are not understood, which is the limit.")]
    TooManyProblems {
        /// The line number, counted from 1.
        line: usize,
    },
    /// Not text at all.
    #[error("Line {line} holds binary data. A decklist is plain text, such as “4 Lightning Bolt”.")]
    Binary {
        /// The line number, counted from 1.
        line: usize,
    },
    /// The text is JSON: a program's own data rather than an exported list.
    #[error(
        "This is JSON, which is not read as a decklist. Export the deck as text or CSV instead. \
         A file from Export all opens under My decks."
    )]
    Json,
    /// The numbers where the counts should be are card ids or row numbers.
    #[error(
        "From line {line} on, the counts look like ids or row numbers. Remove that column, \
         and put any real counts before the names or under the heading “Quantity”."
    )]
    IdsForCounts {
        /// The line number, counted from 1.
        line: usize,
    },
    /// Nothing in the main deck was recognised.
    #[error(
        "The main deck has no known card. Write one card per line, such as “4 Lightning Bolt”."
    )]
    NoCards,
    /// Too small to draw a hand from.
    #[error("An opening hand takes seven cards, and the main deck has {0}.")]
    NoOpeningHand(u32),
}
