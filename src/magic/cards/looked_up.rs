//! Cards looked up on Scryfall because the built-in data lacks them. They are stored with a list.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Card, CardIndex, Tag, row};
use crate::sorting::in_order;

/// Stored as rows of the card index, each followed by any other names as further columns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub(crate) struct LookedUpCards(BTreeMap<String, LookedUpCard>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct LookedUpCard {
    card: Card,
    /// The other names that the card was looked up by, such as its name on Arena.
    other_names: BTreeSet<String>,
}

impl LookedUpCards {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Only the cards that these names refer to. `names` is not called if there are no cards.
    pub(crate) fn named(&self, names: impl FnOnce() -> Vec<String>) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        let index = self.to_index(Card::clone);
        let names = names();
        let cards = names.iter().filter_map(|name| index.find_typed(name));
        Self(in_order(cards.map(|card| (card.name.clone(), self.0[&card.name].clone()))))
    }

    /// An index of the cards that take precedence over `known`. A looked-up card only fills in what
    /// `known` is missing, while a player's description overrides it.
    pub(crate) fn over(
        &self,
        known: &CardIndex,
        described: &BTreeMap<String, super::Description>,
    ) -> CardIndex {
        let mut index = self.to_index(|added| match known.get(&added.name) {
            Some(card) => card.completed_by(added),
            None => added.clone(),
        });
        let described = described.iter().map(|(name, description)| {
            description.card(name, index.get(name).or_else(|| known.get(name)))
        });
        index.insert_all(described.collect());
        index
    }

    fn to_index(&self, card: impl Fn(&Card) -> Card) -> CardIndex {
        let mut index = CardIndex::of(self.0.values().map(|added| card(&added.card)).collect());
        for (name, added) in self.0.iter().filter(|(_, added)| !added.other_names.is_empty()) {
            index.aliases.add(name, added.other_names.iter().map(String::as_str));
        }
        index
    }
}

/// The methods that a look-up on Scryfall uses.
impl LookedUpCards {
    /// The names that still need looking up: those with no card here, or whose card has no types
    /// or was stored before its mechanics were read.
    pub(crate) fn lacking(&self, names: &[String]) -> Vec<String> {
        let index = self.to_index(Card::clone);
        let is_lacking = |name: &&String| index.find_typed(name).is_none_or(Card::lacks_text);
        names.iter().filter(is_lacking).cloned().collect()
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for (name, mut added) in other.0 {
            added
                .other_names
                .extend(self.0.remove(&name).into_iter().flat_map(|it| it.other_names));
            self.0.insert(name, added);
        }
    }

    /// The cards among Scryfall's objects that the `asked` names mean.
    pub(crate) fn found(objects: &[super::scryfall::ScryfallCard], asked: &[String]) -> Self {
        use super::{card::front_of, name::NameKey, scryfall};
        let mut all = Self::default();
        let best = CardIndex::of(scryfall::cards(objects).0);
        for object in objects {
            let Some(card) = best.get(object.name()) else { continue };
            let is_printed = |name: &&String| {
                let key = NameKey::new(front_of(name));
                object.other_names().any(|printed| NameKey::new(printed) == key)
            };
            all.merge(Self::one(card.clone(), asked.iter().filter(is_printed)));
        }
        all.named(|| asked.to_vec())
    }

    /// The card in this object, recorded under `name` too, which Scryfall has matched to it.
    pub(crate) fn found_as(object: &super::scryfall::ScryfallCard, name: &String) -> Self {
        let card = super::scryfall::cards(std::slice::from_ref(object)).0.pop();
        card.map(|card| Self::one(card, [name])).unwrap_or_default()
    }

    fn one<'a>(mut card: Card, other_names: impl IntoIterator<Item = &'a String>) -> Self {
        // Even without text this is all that Scryfall has, so it is not worth asking again.
        card.tags |= Tag::TextRead;
        // Tabs separate the columns of a stored row, so a name must not contain one.
        let other_names = other_names.into_iter().map(|name| name.replace('\t', " ")).collect();
        Self([(card.name.clone(), LookedUpCard { card, other_names })].into())
    }
}

impl From<LookedUpCards> for Vec<String> {
    fn from(additions: LookedUpCards) -> Self {
        let write = |LookedUpCard { card, other_names }: &LookedUpCard| {
            let row = row::write(card);
            let mut columns: Vec<_> = row.split('\t').collect();
            if !other_names.is_empty() {
                columns.resize(row::COLUMNS, "");
                columns.extend(other_names.iter().map(String::as_str));
            }
            columns.join("\t")
        };
        additions.0.values().map(write).collect()
    }
}

impl TryFrom<Vec<String>> for LookedUpCards {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let parse = |row: &String| {
            let card = row::parse(row)?;
            let other_names = in_order(row.split('\t').skip(row::COLUMNS).map(str::to_owned));
            Ok((card.name.clone(), LookedUpCard { card, other_names }))
        };
        rows.iter().map(parse).collect::<Result<Vec<_>, _>>().map(in_order).map(Self)
    }
}
