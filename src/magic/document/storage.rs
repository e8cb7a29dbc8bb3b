//! What the page keeps between visits, and under which keys.

use super::deck_document::DeckDocument;
use crate::{
    magic::cards::LookedUpCards,
    sorting::sort_by_key,
    stored::{ShareError, StoredFormat, only_adds},
};

const DRAFT: &str = "curveout.draft";
/// Holds a draft that this release cannot open, so that the next draft does not destroy it.
pub(crate) const SET_ASIDE: &str = "curveout.draft.set-aside";
/// The start of a saved deck's key. The deck's name follows.
const SAVED_DECK: &str = "curveout.deck.";
/// The start of the key for looked-up cards. The version of [`CARDS_FORMAT`] follows.
const CARDS: &str = "curveout.cards.";
const CARDS_FORMAT: StoredFormat = StoredFormat { migrations: &[only_adds] };

/// A key-value store of text: the browser's local storage, or a map in a test. Writing takes
/// `&mut`, so code that has only `&` cannot write.
pub(crate) trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn keys(&self) -> Vec<String>;
    /// Returns whether the text was saved, since storage may be full or blocked.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);

    /// The stored draft, if there is one. A draft whose list is blank counts as none.
    fn draft(&self) -> Result<Option<DeckDocument>, ShareError> {
        let draft = self.get(DRAFT).map(|text| DeckDocument::from_draft(&text)).transpose()?;
        Ok(draft.filter(|draft| !draft.list.trim().is_empty()))
    }

    fn has_draft(&self) -> bool {
        matches!(self.draft(), Ok(Some(_)))
    }

    /// The draft as it is stored, whether or not it can be opened.
    fn draft_text(&self) -> Option<String> {
        self.get(DRAFT)
    }

    /// Puts back what [`Storage::draft_text`] gave. Returns whether that succeeded.
    fn restore_draft(&mut self, text: Option<&str>) -> bool {
        let Some(text) = text else {
            self.remove(DRAFT);
            return true;
        };
        self.set(DRAFT, text)
    }

    /// Returns whether the write succeeded.
    fn save_draft(&mut self, draft: &DeckDocument) -> bool {
        let unreadable = self.get(DRAFT).filter(|text| DeckDocument::from_draft(text).is_err());
        unreadable.is_none_or(|text| self.set(SET_ASIDE, &text))
            && self.set(DRAFT, &draft.to_draft())
    }

    /// Every saved deck in the order of the names, including any that this release cannot open.
    fn saved_decks(&self) -> Vec<(String, Result<DeckDocument, ShareError>)> {
        let open = |(name, text): (String, String)| (name, DeckDocument::from_draft(&text));
        self.saved_texts().into_iter().map(open).collect()
    }

    /// The name and stored text of every saved deck, in the order of the names.
    fn saved_texts(&self) -> Vec<(String, String)> {
        let keys = self.keys();
        let mut names: Vec<_> =
            keys.iter().filter_map(|key| key.strip_prefix(SAVED_DECK)).collect();
        sort_by_key(&mut names, |name| name.to_lowercase());
        let read = |name: &str| Some((name.to_owned(), self.saved_deck(name)?));
        names.into_iter().filter_map(read).collect()
    }

    /// The stored text of a saved deck, which [`DeckDocument::from_draft`] opens.
    fn saved_deck(&self, name: &str) -> Option<String> {
        self.get(&format!("{SAVED_DECK}{name}"))
    }

    /// Returns whether the write succeeded.
    fn set_saved_deck(&mut self, name: &str, text: &str) -> bool {
        self.set(&format!("{SAVED_DECK}{name}"), text)
    }

    fn remove_saved_deck(&mut self, name: &str) {
        self.remove(&format!("{SAVED_DECK}{name}"));
    }

    /// The cards looked up on Scryfall so far. They can be fetched again, so losing them is not an
    /// error.
    fn looked_up_cards(&self) -> LookedUpCards {
        let open = |version| {
            let text = self.get(&format!("{CARDS}{version}"))?;
            serde_json::from_str(&CARDS_FORMAT.upgrade(version, &text).ok()?).ok()
        };
        (1..=CARDS_FORMAT.version()).rev().find_map(open).unwrap_or_default()
    }

    fn add_looked_up_cards(&mut self, cards: LookedUpCards) {
        let mut all = self.looked_up_cards();
        all.merge(cards);
        let text = serde_json::to_string(&all).expect("cards are plain data");
        self.set(&format!("{CARDS}{}", CARDS_FORMAT.version()), &text);
    }
}

#[cfg(test)]
#[derive(Default)]
pub(crate) struct MemoryStorage {
    pub texts: std::collections::BTreeMap<String, String>,
    pub is_full: bool,
}

#[cfg(test)]
impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.get(key).cloned()
    }

    fn keys(&self) -> Vec<String> {
        self.texts.keys().cloned().collect()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        if !self.is_full {
            self.texts.insert(key.to_owned(), text.to_owned());
        }
        !self.is_full
    }

    fn remove(&mut self, key: &str) {
        self.texts.remove(key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looked_up_cards_of_version_1_open_and_are_added_to() {
        let mut storage = MemoryStorage::default();
        storage.set("curveout.cards.1", r#"["Opt\t{U}\tU\t\tInstant"]"#);
        storage.add_looked_up_cards(
            vec!["Shock\t{R}\tR\t\tInstant\t\tTextRead".to_owned()].try_into().unwrap(),
        );
        let names = ["Opt", "Shock", "Duress"].map(str::to_owned);
        let cards = storage.looked_up_cards();
        assert_eq!(Vec::from(cards.clone())[0], "Opt\t{U}\tU\t\tInstant");
        // Version 1 has no mechanics, so Opt is worth looking up again.
        assert_eq!(cards.lacking(&names), ["Opt", "Duress"]);
    }
}
