//! The deck on screen, and where it came from.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Address, EditorError, Effect};
use crate::magic::{
    analysis::Analysis,
    document::{
        deck_document::DeckDocument,
        samples::{SAMPLES, Sample},
        storage::Storage,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenDeck {
    pub document: Rc<DeckDocument>,
    pub origin: Origin,
    /// The name that the deck was saved under.
    pub saved_as: Option<String>,
    /// The address that opens exactly this document. `None` once it has been changed.
    pub(super) address: Option<Address>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Draft,
    Sample,
    Link,
    File,
    /// Typed or pasted in place of a deck that was not the draft.
    Typed,
    Saved,
    /// A saved deck that has since been deleted.
    Deleted,
}

impl OpenDeck {
    /// The deck that an address names. `None` for the home address if there is no draft.
    pub(super) fn at(
        address: Address,
        storage: &impl Storage,
    ) -> Result<Option<Self>, EditorError> {
        let (document, origin, saved_as) = match &address {
            Address::Home => match storage.draft().map_err(EditorError::Draft)? {
                Some(draft) => (draft, Origin::Draft, None),
                None => return Ok(None),
            },
            Address::Unknown => return Err(EditorError::Address),
            Address::Link(code) => {
                (DeckDocument::from_link(code).map_err(EditorError::Link)?, Origin::Link, None)
            }
            Address::Edited { code, record } => {
                let resumed = Self::from_record(record, storage);
                return resumed.map_or_else(
                    || Self::at(Address::Link(code.clone()), storage),
                    |deck| Ok(Some(deck)),
                );
            }
            Address::Sample(slug) => {
                let sample = SAMPLES.iter().find(|sample| sample.slug == slug);
                (sample.ok_or(EditorError::Address)?.document(), Origin::Sample, None)
            }
            Address::Saved(name) => {
                let text =
                    storage.saved_deck(name).ok_or_else(|| EditorError::NotSaved(name.clone()))?;
                let document = DeckDocument::from_draft(&text).map_err(EditorError::Saved)?;
                (document, Origin::Saved, Some(name.clone()))
            }
        };
        Ok(Some(Self { document: Rc::new(document), origin, saved_as, address: Some(address) }))
    }

    /// What the home address shows when there is no draft.
    pub(super) fn first_sample() -> Self {
        let document = Rc::new(SAMPLES[0].document());
        Self { document, origin: Origin::Sample, saved_as: None, address: Some(Address::Home) }
    }

    /// The sample deck whose text is exactly this list, if there is one.
    pub(crate) fn sample(&self) -> Option<&'static Sample> {
        SAMPLES.iter().find(|sample| sample.list == self.document.list)
    }

    /// The name that the player or the sample gave the deck. The list's own text may state another.
    pub(crate) fn given_name(&self) -> Option<&str> {
        let typed = Some(&*self.document.name).filter(|name| !name.trim().is_empty());
        typed.or(self.saved_as.as_deref()).or(self.sample().map(|sample| sample.name))
    }

    /// The document for a link, which has no other way to tell the deck's name.
    pub(crate) fn for_sharing(&self, analysis: Option<&Analysis>) -> DeckDocument {
        let name = self.given_name().unwrap_or_default().to_owned();
        DeckDocument { name, ..self.document.for_sharing(analysis) }
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.address.is_none()
    }

    /// What the browser must do so that a reload shows this deck.
    pub(super) fn effect(&self) -> Effect {
        match &self.address {
            _ if self.origin == Origin::Draft => Effect::SaveDraft(self.document.clone()),
            Some(address) => Effect::Show(address.clone()),
            None => Effect::ShowLink(self.clone()),
        }
    }

    /// For a saved deck, finds out whether it is still saved, and whether as it is here.
    pub(super) fn compare_with_saved(&mut self, storage: &impl Storage) {
        let (Origin::Saved | Origin::Deleted, Some(name)) = (self.origin, &self.saved_as) else {
            return;
        };
        let saved = storage.saved_deck(name).map(|text| DeckDocument::from_draft(&text));
        self.origin = if saved.is_some() { Origin::Saved } else { Origin::Deleted };
        let is_same = matches!(&saved, Some(Ok(saved)) if *saved == *self.document);
        self.address = is_same.then(|| Address::Saved(name.clone()));
    }

    /// What a link leaves out: the deck's origin, its saved name and the list exactly as typed. The
    /// browser tab keeps this for a reload. See [`Address::Edited`].
    pub(crate) fn to_record(&self) -> String {
        let record = (self.origin, &self.saved_as, self.document.to_draft());
        serde_json::to_string(&record).expect("a record is plain data")
    }

    fn from_record(record: &str, storage: &impl Storage) -> Option<Self> {
        let (origin, saved_as, draft): (_, _, String) = serde_json::from_str(record).ok()?;
        let document = Rc::new(DeckDocument::from_draft(&draft).ok()?);
        let mut deck = Self { document, origin, saved_as, address: None };
        deck.compare_with_saved(storage);
        Some(deck)
    }
}
