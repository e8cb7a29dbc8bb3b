//! Named decks, and the file that carries them from one browser to another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ShareError, Sheet, VERSION, check_version, invalid};

/// Decks by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf(pub BTreeMap<String, Sheet>);

#[derive(Serialize, Deserialize)]
struct File<T> {
    #[serde(rename = "curveout-decks")]
    version: u32,
    decks: T,
}

#[derive(Serialize, Deserialize)]
struct Named<T> {
    name: String,
    sheet: T,
}

impl Shelf {
    /// The largest file that [`Shelf::from_file`] reads: more than a browser will store.
    pub const MOST_BYTES: usize = 10_000_000;

    /// JSON that holds every list exactly as typed.
    pub fn to_file(&self) -> String {
        let decks = self.0.iter().map(|(name, sheet)| Named { name: name.clone(), sheet });
        let file = File { version: VERSION, decks: decks.collect::<Vec<_>>() };
        serde_json::to_string_pretty(&file).expect("sheets are plain data")
    }

    /// Opens what [`Shelf::to_file`] made, in this release or an earlier one.
    pub fn from_file(text: &str) -> Result<Self, ShareError> {
        if text.len() > Self::MOST_BYTES {
            return Err(ShareError::Invalid("it is past the limit of 10 MB".to_owned()));
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains("\"curveout-decks\"") {
            return Err(ShareError::Invalid("it was not made by Export all".to_owned()));
        }
        let file: File<serde::de::IgnoredAny> = serde_json::from_str(text).map_err(invalid)?;
        check_version(file.version)?;
        let file: File<Vec<Named<Sheet>>> = serde_json::from_str(text).map_err(invalid)?;
        let mut shelf = Self::default();
        for Named { name, sheet } in file.decks {
            shelf.add(&name, sheet);
        }
        Ok(shelf)
    }

    /// Adds a deck without replacing another, and returns the name that it got: "Jund (2)" if
    /// "Jund" is taken. Returns `None` if that very deck is there already.
    pub fn add(&mut self, name: &str, sheet: Sheet) -> Option<String> {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Untitled");
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let name = names.find(|name| self.0.get(name).is_none_or(|there| *there == sheet))?;
        self.0.insert(name.clone(), sheet).is_none().then_some(name)
    }
}
