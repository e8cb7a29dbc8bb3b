//! Named decks, and the file that carries them from one browser to another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deck_document::DeckDocument;
use crate::stored::{ShareError, StoredFormat, invalid, only_adds};

const FILE: StoredFormat = StoredFormat { migrations: &[only_adds] };

/// Decks by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedDecks(pub BTreeMap<String, DeckDocument>);

#[derive(Serialize, Deserialize)]
struct File<T> {
    #[serde(rename = "curveout-decks")]
    version: u32,
    decks: T,
}

#[derive(Serialize, Deserialize)]
struct Named<T> {
    name: String,
    #[serde(rename = "sheet")]
    document: T,
}

impl SavedDecks {
    /// The largest file that [`SavedDecks::from_file`] reads: more than a browser will store.
    pub const MAX_BYTES: usize = 10_000_000;

    /// JSON that holds every list exactly as typed.
    pub fn to_file(&self) -> String {
        let decks = self.0.iter().map(|(name, document)| Named { name: name.clone(), document });
        let file = File { version: FILE.version(), decks: decks.collect::<Vec<_>>() };
        serde_json::to_string_pretty(&file).expect("documents are plain data")
    }

    /// Opens what [`SavedDecks::to_file`] made, in this release or an earlier one.
    pub fn from_file(text: &str) -> Result<Self, ShareError> {
        if text.len() > Self::MAX_BYTES {
            return Err(ShareError::Invalid("it is past the limit of 10 MB".to_owned()));
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains("\"curveout-decks\"") {
            return Err(ShareError::Invalid("it was not made by Export all".to_owned()));
        }
        let file: File<serde::de::IgnoredAny> = serde_json::from_str(text).map_err(invalid)?;
        let text = &FILE.upgrade(file.version, text)?;
        let file: File<Vec<Named<DeckDocument>>> = serde_json::from_str(text).map_err(invalid)?;
        let mut saved = Self::default();
        for Named { name, document } in file.decks {
            saved.add(&name, document);
        }
        Ok(saved)
    }

    /// Adds a deck without replacing another, and returns the name that it got: "Jund (2)" if
    /// "Jund" is taken. Returns `None` if an identical deck already has that name.
    pub fn add(&mut self, name: &str, document: DeckDocument) -> Option<String> {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Untitled");
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let name = names.find(|name| self.0.get(name).is_none_or(|there| *there == document))?;
        self.0.insert(name.clone(), document).is_none().then_some(name)
    }
}
