//! What the editor tells the player when a deck cannot be opened or kept.

use super::List;
use crate::{
    magic::{document::storage, refusal::Refusal},
    stored::ShareError,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EditorError {
    #[error("This link cannot be opened: {0}. The list below is not the link’s.")]
    Link(ShareError),
    #[error("{1}")]
    File(List, FileError),
    #[error("There is no page or sample deck at this address.")]
    Address,
    #[error("This browser has no saved deck called “{0}”. To share a deck, use Copy link.")]
    NotSaved(String),
    #[error("This saved deck cannot be opened: {0}.")]
    Saved(ShareError),
    #[error("Your saved list cannot be opened: {0}. If you enter a new list, the old one moves to {key} in this browser’s storage.", key = storage::SET_ASIDE)]
    Draft(ShareError),
    #[error(
        "This browser did not save your changes, so a reload would lose them. Copy the link or the list to keep them."
    )]
    Unsaved,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileError {
    #[error("Only one file can be opened at a time.")]
    Several,
    #[error("The browser could not read {0}.")]
    Unreadable(String),
    #[error("{0} was not opened. {1}")]
    Refused(String, Refusal),
}
