//! What a player makes and keeps: a deck with its settings, the saved decks, and the editor's
//! state. None of it does I/O, so it is all tested without a browser.

mod belonging;
mod deck_document;
pub(crate) mod editor;
pub(crate) mod hand_entry;
pub(crate) mod practice;
pub(crate) mod samples;
pub(crate) mod saved_changes;
mod saved_decks;
pub(crate) mod storage;
pub(crate) mod summary;
pub(crate) mod tab;
pub(crate) mod title;

pub use self::{deck_document::DeckDocument, saved_decks::SavedDecks};
