//! The parts of a list, and guessing them where no heading says.

use super::{Decklist, Entry, Fix, Note, commanders, sideboard, tokens};

pub(crate) const SMALLEST_DECK: u32 = 40;
pub(crate) const COMMANDER_DECK: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Main,
    Sideboard,
    Commander,
    Companion,
    /// The maybeboard, and anything else that is listed but not played.
    Maybeboard,
    /// Only ever a heading: the cards under it end up in the maybeboard or in the enclosing
    /// section.
    Tokens,
    /// Arena's preamble, which holds the deck's name.
    About,
}

impl Section {
    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Main => "Deck",
            Self::Sideboard => "Sideboard",
            Self::Commander => "Commander",
            Self::Companion => "Companion",
            Self::Maybeboard => "Maybeboard",
            Self::Tokens => "Tokens",
            Self::About => "About",
        }
    }

    /// Whether it holds a card or two, so that the main deck may follow without a heading.
    pub(super) fn holds_few_cards(self) -> bool {
        matches!(self, Self::Commander | Self::Companion)
    }
}

/// Whether this is the deck size of some format, counting any commanders. 80 is for Yorion decks.
pub(crate) fn is_usual_size(cards: u32) -> bool {
    matches!(cards, SMALLEST_DECK | 60 | 80 | COMMANDER_DECK)
}

pub(crate) fn settle(list: &mut Decklist) {
    find_unheaded_deck(list);
    tokens::settle(list);
    commanders::settle_headed(list);
    commanders::guess_by_layout(list);
    if !list.has(Section::Sideboard) {
        sideboard::guess(list);
    }
    commanders::guess_by_content(list);
}

/// Finds the main deck in a list that starts with "Sideboard" and has no "Deck" heading. Only a
/// blank line ends the sideboard there.
fn find_unheaded_deck(list: &mut Decklist) {
    let is_outside =
        |entry: &&Entry| matches!(entry.section, Section::Sideboard | Section::Maybeboard);
    let Some(top) = list.entries.iter().find(is_outside).filter(|_| !list.has(Section::Main))
    else {
        return;
    };
    let (section, number) = (top.section, top.block.number);
    let is_below = |entry: &Entry| entry.section == section && entry.block.number > number;
    if list.copies(is_below) >= SMALLEST_DECK {
        let line = list.move_to(Section::Main, is_below);
        let message = format!(
            "No heading says where the deck starts, so it is taken to start at line {line}."
        );
        list.notes
            .push(Note { message, fix: Some(Fix::prefix("Add the heading", line, "Deck\n")) });
    }
}

impl Decklist<'_> {
    pub(super) fn has(&self, section: Section) -> bool {
        self.entries.iter().any(|entry| entry.section == section)
    }

    pub(super) fn copies(&self, counts: impl Fn(&Entry) -> bool) -> u32 {
        self.entries.iter().filter(|entry| counts(entry)).map(Entry::copies).sum()
    }

    /// The main deck with any commanders.
    pub(super) fn deck_size(&self) -> u32 {
        self.copies(|entry| matches!(entry.section, Section::Main | Section::Commander))
    }

    /// Moves the matching entries to `section`. Returns the first line moved, or 0 if there is
    /// none.
    pub(super) fn move_to(&mut self, section: Section, moves: impl Fn(&Entry) -> bool) -> usize {
        let moved = self.entries.iter_mut().filter(|entry| moves(entry)).map(|entry| {
            entry.section = section;
            entry.line
        });
        moved.min().unwrap_or_default()
    }
}
