//! Cards that the built-in data lacks, which travel with a list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Card, CardIndex,
    index::{parse_row, row},
};

/// Stored as rows of the card index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Additions(BTreeMap<String, Card>);

impl Additions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Only the cards that these names mean.
    pub fn named(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let index = self.to_index();
        names.into_iter().filter_map(|name| index.find_typed(name.as_ref()).cloned()).collect()
    }

    pub fn to_index(&self) -> CardIndex {
        let mut index = CardIndex::default();
        index.insert_all(self.0.values().cloned().collect());
        index
    }

    #[cfg(feature = "web")]
    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Reads Scryfall's reply to `POST /cards/collection`.
    #[cfg(feature = "web")]
    pub fn from_collection(reply: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Collection {
            data: Vec<super::scryfall::Object>,
        }
        let objects = serde_json::from_str::<Collection>(reply).ok()?.data;
        Some(super::scryfall::cards(&objects).0.into_iter().collect())
    }
}

impl FromIterator<Card> for Additions {
    fn from_iter<T: IntoIterator<Item = Card>>(cards: T) -> Self {
        Self(cards.into_iter().map(|card| (card.name.clone(), card)).collect())
    }
}

impl From<Additions> for Vec<String> {
    fn from(additions: Additions) -> Self {
        additions.0.values().map(row).collect()
    }
}

impl TryFrom<Vec<String>> for Additions {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        rows.iter().map(|row| parse_row(row)).collect()
    }
}
