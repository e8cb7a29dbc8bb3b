//! A deck as the text that Arena imports.

use super::Deck;
use crate::magic::{
    cards::{Card, Trait},
    decklist::{Entry, Section},
};

const SECTIONS: [(Section, &str); 4] = [
    (Section::Commander, "Commander"),
    (Section::Companion, "Companion"),
    (Section::Main, "Deck"),
    (Section::Sideboard, "Sideboard"),
];

impl Deck<'_> {
    /// The list in Arena's format and English names. Unknown names stay as they were typed.
    pub fn to_arena(&self) -> String {
        text(&self.entries)
    }
}

pub fn text(entries: &[Entry]) -> String {
    let block = |&(section, heading): &(Section, &str)| {
        let mut rows: Vec<(&str, u32)> = Vec::new();
        for entry in entries.iter().filter(|entry| entry.section == section) {
            let name = entry.card.map_or(&*entry.name, |card| arena_name(card, entries));
            match rows.iter_mut().find(|(listed, _)| *listed == name) {
                Some((_, copies)) => *copies += entry.copies(),
                None => rows.push((name, entry.copies())),
            }
        }
        let lines: String =
            rows.iter().map(|(name, copies)| format!("{copies} {name}\n")).collect();
        (!rows.is_empty()).then(|| format!("{heading}\n{lines}"))
    };
    SECTIONS.iter().filter_map(block).collect::<Vec<_>>().join("\n")
}

/// Arena knows a split card by both halves, and any other card by its front.
fn arena_name<'a>(card: &'a Card, entries: &[Entry]) -> &'a str {
    let has_both_names = |entry: &Entry| entry.card == Some(card) && entry.name.contains('/');
    let is_split = match card.traits.first() {
        Some(traits) => traits.contains(Trait::Split),
        None => card.castable_faces().count() > 1 && entries.iter().any(has_both_names),
    };
    if is_split { &card.name } else { card.front_name() }
}
