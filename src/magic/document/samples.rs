//! The decks that the page offers.

use super::deck_document::DeckDocument;
use crate::magic::cards::Format;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    /// The sample's id. It is part of an address, so it must never change.
    pub slug: &'static str,
    /// The words on its button.
    pub label: &'static str,
    pub name: &'static str,
    /// Given where card data without legalities could not tell it.
    format: Option<Format>,
    pub list: &'static str,
}

macro_rules! sample {
    ($slug:literal, $label:literal, $name:literal, $format:expr) => {
        Sample {
            slug: $slug,
            label: $label,
            name: $name,
            format: $format,
            list: include_str!(concat!("../../../samples/", $slug, ".txt")),
        }
    };
}

pub(crate) static SAMPLES: [Sample; 5] = [
    sample!("jund-2013", "2013 Jund", "2013 Jund", None),
    sample!("modern", "Modern", "Jeskai Control", Some(Format::Modern)),
    sample!("legacy", "Legacy", "Izzet Delver", Some(Format::Legacy)),
    sample!("limited", "Limited", "Azorius Fliers", None),
    sample!("commander", "Commander", "Muldrotha Value", None),
];

impl Sample {
    pub(super) fn document(&self) -> DeckDocument {
        let mut document = DeckDocument::as_played(self.list);
        document.settings.format = self.format;
        document
    }
}
