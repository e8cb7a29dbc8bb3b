//! A deck as the text that Arena imports.

use super::{Deck, Lookup};
use crate::magic::{
    cards::{Card, Tag},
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
        text(&self.entries, |card| arena_name(self.lookup.without_rebalancing(card)))
    }
}

pub(crate) fn text<'a>(entries: &[Entry<'a>], name_of: impl Fn(&'a Card) -> String) -> String {
    let block = |&(section, heading): &(Section, &str)| {
        let mut rows: Vec<(String, u32)> = Vec::new();
        for entry in entries.iter().filter(|entry| entry.section == section) {
            let name = entry.card.map_or_else(|| entry.name.clone(), &name_of);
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

impl<'a> Lookup<'a> {
    /// The original of a rebalanced card, whose name starts with `A-`. Arena has replaced those
    /// cards with their originals.
    fn without_rebalancing(self, card: &'a Card) -> &'a Card {
        card.front_name().strip_prefix("A-").and_then(|name| self.find(name)).unwrap_or(card)
    }
}

/// Arena knows a split card or a room by both halves, and any other card by its front.
pub(crate) fn arena_name(card: &Card) -> String {
    match card.costs[..] {
        _ if !card.tags.contains(Tag::Split) => card.front_name().to_owned(),
        // Aftermath, whose second half is not cast from the hand.
        [_, None] => card.name.replace("//", "///"),
        _ => card.name.clone(),
    }
}
