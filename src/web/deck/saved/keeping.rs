//! Changes to the saved decks. Each deck has its own key, and each change reads storage afresh, so
//! one tab never writes over what another has just saved.

use crate::{
    share::{ShareError, Sheet, Shelf},
    web::{export::download_text, format::counted, storage},
};

pub enum Change {
    Save(String, Sheet),
    Rename(String, String),
    Delete(String),
    /// With the text that a change removed.
    Restore(Removed),
    Import(Result<Shelf, String>),
    Export,
}

#[derive(Clone, PartialEq)]
pub struct Removed {
    name: String,
    stored: String,
}

#[derive(Clone, PartialEq)]
pub struct Success {
    pub message: String,
    pub removed: Option<Removed>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("Give the deck a name.")]
    Nameless,
    #[error("Another deck is called “{0}”.")]
    Taken(String),
    #[error("“{0}” is no longer there. Another tab may have changed it.")]
    Gone(String),
    #[error(
        "Nothing was saved: this browser’s storage is full or blocked. Copy the link to keep this deck."
    )]
    NoRoom,
    #[error("Only {done} of {all} decks were imported: this browser’s storage is full or blocked.")]
    PartlyImported { done: usize, all: usize },
    #[error("{0}")]
    File(String),
}

/// Every saved deck in the order of the names, also those that this release cannot open.
pub fn decks() -> Vec<(String, Result<Sheet, ShareError>)> {
    let mut names = storage::deck_names();
    names.sort_by_cached_key(|name| name.to_lowercase());
    let open = |name: String| Some((name.clone(), Sheet::from_draft(&storage::deck(&name)?)));
    names.into_iter().filter_map(open).collect()
}

impl Change {
    pub fn make(self) -> Result<Success, Failure> {
        let (message, removed) = match self {
            Self::Save(name, sheet) => {
                let name = tidy(&name)?;
                let removed = put(name, &sheet.to_draft())?;
                let verb = if removed.is_some() { "Replaced" } else { "Saved" };
                (format!("{verb} “{name}”."), removed)
            }
            Self::Rename(old, new) => (rename(old, tidy(&new)?)?, None),
            Self::Delete(name) => {
                let stored = storage::deck(&name).ok_or_else(|| Failure::Gone(name.clone()))?;
                storage::remove_deck(&name);
                (format!("Deleted “{name}”."), Some(Removed { name, stored }))
            }
            Self::Restore(Removed { name, stored }) => {
                (format!("Restored “{name}”."), put(&name, &stored)?)
            }
            Self::Import(shelf) => (import(shelf.map_err(Failure::File)?)?, None),
            Self::Export => (export(), None),
        };
        Ok(Success { message, removed })
    }
}

fn tidy(name: &str) -> Result<&str, Failure> {
    Some(name.trim()).filter(|name| !name.is_empty()).ok_or(Failure::Nameless)
}

/// Returns any other deck that had the name.
fn put(name: &str, text: &str) -> Result<Option<Removed>, Failure> {
    let before = storage::deck(name).filter(|stored| stored != text);
    storage::set_deck(name, text).then_some(()).ok_or(Failure::NoRoom)?;
    Ok(before.map(|stored| Removed { name: name.to_owned(), stored }))
}

fn rename(old: String, new: &str) -> Result<String, Failure> {
    if old != new {
        if storage::deck(new).is_some() {
            return Err(Failure::Taken(new.to_owned()));
        }
        put(new, &storage::deck(&old).ok_or_else(|| Failure::Gone(old.clone()))?)?;
        storage::remove_deck(&old);
    }
    Ok(format!("Renamed it “{new}”."))
}

fn import(file: Shelf) -> Result<String, Failure> {
    // A deck that cannot be opened still holds its name.
    let mut shelf =
        Shelf(decks().into_iter().map(|(name, sheet)| (name, sheet.unwrap_or_default())).collect());
    let (all, mut added) = (file.0.len(), 0);
    for (done, (name, sheet)) in file.0.into_iter().enumerate() {
        if let Some(name) = shelf.add(&name, sheet.clone()) {
            put(&name, &sheet.to_draft()).or(Err(Failure::PartlyImported { done, all }))?;
            added += 1;
        }
    }
    let known = if added < all { format!(" {} already here.", all - added) } else { String::new() };
    Ok(format!("Imported {}.{known}", counted(added as u32, "deck")))
}

fn export() -> String {
    let decks = decks();
    let all = decks.len();
    let shelf =
        Shelf(decks.into_iter().filter_map(|(name, sheet)| Some((name, sheet.ok()?))).collect());
    download_text("curveout-decks.json", "application/json", &shelf.to_file());
    let left_out = if shelf.0.len() < all { ", without any that cannot be opened" } else { "" };
    format!("Exported {}{left_out}.", counted(shelf.0.len() as u32, "deck"))
}
