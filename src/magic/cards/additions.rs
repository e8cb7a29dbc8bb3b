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

    /// Only the cards that these names mean. Without cards, the names are not asked for.
    pub fn named(&self, names: impl FnOnce() -> Vec<String>) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        let index = self.to_index();
        names().iter().filter_map(|name| index.find_typed(name).cloned()).collect()
    }

    /// The cards that take precedence over `known`. An addition only fills in what is missing
    /// there, while a description overrules it.
    #[cfg(any(feature = "web", test))]
    pub fn over(
        &self,
        known: &CardIndex,
        described: &BTreeMap<String, super::Description>,
    ) -> CardIndex {
        let filled = self.0.values().map(|added| match known.get(&added.name) {
            Some(card) => card.completed_by(added),
            None => added.clone(),
        });
        let mut index = CardIndex::default();
        index.insert_all(filled.collect());
        let described = described.iter().map(|(name, description)| {
            description.card(name, index.get(name).or_else(|| known.get(name)))
        });
        index.insert_all(described.collect());
        index
    }

    fn to_index(&self) -> CardIndex {
        let mut index = CardIndex::default();
        index.insert_all(self.0.values().cloned().collect());
        index
    }

    /// Whether it has the card of this full name, from a record that gave its types.
    #[cfg(feature = "web")]
    pub fn has_types_of(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|card| !card.traits.is_empty())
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
