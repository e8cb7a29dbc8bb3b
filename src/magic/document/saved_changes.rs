//! Changes to the saved decks. Each deck has its own key, and each change reads storage afresh, so
//! one tab never writes over what another has just saved.

use std::rc::Rc;

use super::{deck_document::DeckDocument, saved_decks::SavedDecks, storage::Storage};
use crate::{
    history::{Direction, History},
    sorting::in_order,
    words::counted,
};

pub(crate) enum SavedChange {
    Save(String, Rc<DeckDocument>),
    Rename(String, String),
    Delete(String),
    Import(Result<SavedDecks, String>),
    Export,
    /// Undo or Redo.
    Retrace(Direction),
}

/// One side of a change: what each name that it touched held, if anything.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedState {
    message: String,
    decks: Vec<(String, Option<String>)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChangeMade {
    pub message: String,
    /// The old and new names, if a deck was renamed.
    pub renamed: Option<[String; 2]>,
    /// The text of a file for the player to download.
    pub export: Option<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SaveError {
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

impl SavedChange {
    pub(crate) fn make(
        self,
        storage: &mut impl Storage,
        history: &mut History<SavedState>,
    ) -> Result<ChangeMade, SaveError> {
        let before = storage.saved_texts();
        let direction = if let Self::Retrace(direction) = self { Some(direction) } else { None };
        let message = match self {
            Self::Save(name, document) => save(storage, &name, &document),
            Self::Rename(old, new) => rename(storage, old, trimmed(&new)?),
            Self::Delete(name) => delete(storage, name),
            Self::Import(saved) => import(storage, saved.map_err(SaveError::File)?),
            Self::Export => return Ok(export(storage)),
            Self::Retrace(direction) => {
                let Some(state) = history.next(direction) else { return Ok(ChangeMade::default()) };
                restore(storage, state)?;
                let verb = if direction == Direction::Undo { "Undone" } else { "Redone" };
                Ok(format!("{verb}: {}", state.message))
            }
        };
        // An import that failed half way is a step too.
        let decks = changed(before, &storage.saved_texts());
        let renamed = match &decks[..] {
            [(new, None), (old, Some(_))] => Some([old.clone(), new.clone()]),
            _ => None,
        };
        if let Some(direction) = direction {
            history.step(direction, |state| SavedState { decks, ..state });
        } else if !decks.is_empty() {
            let message = message.clone().unwrap_or_else(|_| "Imported some decks.".to_owned());
            history.record(SavedState { message, decks });
        }
        Ok(ChangeMade { message: message?, renamed, export: None })
    }
}

/// What each name held `before`, if it holds something else `after`. New names come first.
fn changed(
    before: Vec<(String, String)>,
    after: &[(String, String)],
) -> Vec<(String, Option<String>)> {
    let added = after.iter().filter(|(name, _)| before.iter().all(|(old, _)| old != name));
    let mut decks: Vec<_> = added.map(|(name, _)| (name.clone(), None)).collect();
    let gone = before.into_iter().filter(|deck| !after.contains(deck));
    decks.extend(gone.map(|(name, text)| (name, Some(text))));
    decks
}

fn restore(storage: &mut impl Storage, state: &SavedState) -> Result<(), SaveError> {
    // Remove nothing until every write has succeeded.
    for (name, text) in &state.decks {
        text.iter().try_for_each(|text| put(storage, name, text))?;
    }
    for (name, _) in state.decks.iter().filter(|(_, text)| text.is_none()) {
        storage.remove_saved_deck(name);
    }
    Ok(())
}

fn save(storage: &mut impl Storage, name: &str, deck: &DeckDocument) -> Result<String, SaveError> {
    let name = trimmed(name)?;
    let verb = if storage.saved_deck(name).is_some() { "Replaced" } else { "Saved" };
    put(storage, name, &deck.to_draft())?;
    Ok(format!("{verb} “{name}”."))
}

fn delete(storage: &mut impl Storage, name: String) -> Result<String, SaveError> {
    storage.saved_deck(&name).ok_or_else(|| SaveError::Gone(name.clone()))?;
    storage.remove_saved_deck(&name);
    Ok(format!("Deleted “{name}”."))
}

fn trimmed(name: &str) -> Result<&str, SaveError> {
    Some(name.trim()).filter(|name| !name.is_empty()).ok_or(SaveError::Nameless)
}

fn put(storage: &mut impl Storage, name: &str, text: &str) -> Result<(), SaveError> {
    storage.set_saved_deck(name, text).then_some(()).ok_or(SaveError::NoRoom)
}

fn rename(storage: &mut impl Storage, old: String, new: &str) -> Result<String, SaveError> {
    if old != new {
        if storage.saved_deck(new).is_some() {
            return Err(SaveError::Taken(new.to_owned()));
        }
        let stored = storage.saved_deck(&old).ok_or_else(|| SaveError::Gone(old.clone()))?;
        put(storage, new, &stored)?;
        storage.remove_saved_deck(&old);
    }
    Ok(format!("Renamed “{old}” to “{new}”."))
}

fn import(storage: &mut impl Storage, file: SavedDecks) -> Result<String, SaveError> {
    // A deck that cannot be opened still occupies its name, so that no import overwrites it.
    let decks = storage.saved_decks().into_iter();
    let mut saved =
        SavedDecks(in_order(decks.map(|(name, document)| (name, document.unwrap_or_default()))));
    let (all, mut added) = (file.0.len(), 0);
    for (done, (name, document)) in file.0.into_iter().enumerate() {
        if let Some(name) = saved.add(&name, document.clone()) {
            put(storage, &name, &document.to_draft())
                .or(Err(SaveError::PartlyImported { done, all }))?;
            added += 1;
        }
    }
    let known = if added < all { format!(" {} already here.", all - added) } else { String::new() };
    Ok(format!("Imported {}.{known}", counted(added as u32, "deck")))
}

fn export(storage: &impl Storage) -> ChangeMade {
    let decks = storage.saved_decks();
    let all = decks.len();
    let opened = decks.into_iter().filter_map(|(name, document)| Some((name, document.ok()?)));
    let saved = SavedDecks(in_order(opened));

    let left_out = if saved.0.len() < all { ", without any that cannot be opened" } else { "" };
    let message = format!("Exported {}{left_out}.", counted(saved.0.len() as u32, "deck"));
    ChangeMade { message, renamed: None, export: Some(saved.to_file()) }
}

#[cfg(test)]
mod tests {
    use super::{SavedChange::*, *};
    use crate::magic::document::storage::MemoryStorage;

    fn storage_with(decks: &[(&str, &str)]) -> MemoryStorage {
        let mut storage = MemoryStorage::default();
        for &(name, list) in decks {
            Save(name.into(), DeckDocument::new(list).into())
                .make(&mut storage, &mut History::default())
                .unwrap();
        }
        storage
    }

    fn contents(storage: &MemoryStorage) -> Vec<String> {
        let decks = storage.saved_decks().into_iter();
        decks.map(|(name, deck)| format!("{name}: {}", deck.unwrap().list)).collect()
    }

    #[test]
    fn every_change_can_be_undone_and_redone() {
        let mut storage = storage_with(&[("Burn", "4 Shock"), ("Jund", "4 Duress")]);
        let file = SavedDecks([("Control".into(), DeckDocument::new("4 Negate"))].into());
        let (mut history, mut seen) = (History::default(), vec![contents(&storage)]);
        let replace = || Save(" Jund ".into(), DeckDocument::new("4 Opt").into());
        let changes =
            [Delete("Burn".into()), Rename("Jund".into(), "Burn".into()), Import(Ok(file))];
        for change in [replace()].into_iter().chain(changes) {
            change.make(&mut storage, &mut history).unwrap();
            seen.push(contents(&storage));
            // Saving the same deck again changes nothing, so it is no step.
            if seen.len() == 2 {
                replace().make(&mut storage, &mut history).unwrap();
            }
        }
        for (direction, states) in
            [(Direction::Undo, [3, 2, 1, 0]), (Direction::Redo, [1, 2, 3, 4])]
        {
            for state in states {
                Retrace(direction).make(&mut storage, &mut history).unwrap();
                assert_eq!(contents(&storage), seen[state]);
            }
        }
    }

    #[test]
    fn an_undo_that_finds_no_room_loses_nothing_and_can_be_tried_again() {
        let (mut storage, mut history) =
            (storage_with(&[("Jund", "4 Duress")]), History::default());
        Rename("Jund".into(), "Rock".into()).make(&mut storage, &mut history).unwrap();
        storage.is_full = true;
        assert_eq!(
            Retrace(Direction::Undo).make(&mut storage, &mut history),
            Err(SaveError::NoRoom)
        );
        assert_eq!(contents(&storage), ["Rock: 4 Duress"]);
        storage.is_full = false;
        let made = Retrace(Direction::Undo).make(&mut storage, &mut history).unwrap();
        assert_eq!(made.renamed, Some(["Rock".into(), "Jund".into()]));
    }

    #[test]
    fn a_rename_that_fails_loses_no_deck() {
        let mut storage = storage_with(&[("burn", "4 Shock"), ("Jund", "4 Duress")]);
        storage.is_full = true;
        for (new, error) in [
            ("burn", SaveError::Taken("burn".into())),
            (" ", SaveError::Nameless),
            ("Rock", SaveError::NoRoom),
        ] {
            assert_eq!(
                Rename("Jund".into(), new.into()).make(&mut storage, &mut History::default()),
                Err(error)
            );
            assert_eq!(contents(&storage), ["burn: 4 Shock", "Jund: 4 Duress"]);
        }
    }

    #[test]
    fn an_import_numbers_a_taken_name_and_skips_a_deck_that_is_there() {
        let export = Export.make(
            &mut storage_with(&[("Burn", "4 Shock"), ("Jund", "4 Duress")]),
            &mut History::default(),
        );
        let file = SavedDecks::from_file(&export.unwrap().export.unwrap()).unwrap();
        let mut storage = storage_with(&[("Burn", "4 Shock"), ("Jund", "4 Terminate")]);
        let made = Import(Ok(file)).make(&mut storage, &mut History::default()).unwrap();
        assert_eq!(made.message, "Imported 1 deck. 1 already here.");
        assert_eq!(
            contents(&storage),
            ["Burn: 4 Shock", "Jund: 4 Terminate", "Jund (2): 4 Duress"]
        );
    }
}
