//! A list with its names looked up.

use super::{
    CardIndex, Problem, Refusal,
    cards::{Card, land::Land},
    decklist::{Decklist, Entry, Section, quoted},
};

/// A list's cards, together with every line that was not understood.
#[derive(Debug, Default)]
pub struct Deck<'a> {
    /// The known cards of the library, each once, in the order of the list.
    pub(super) library: Vec<Copies<'a>>,
    pub(super) commanders: Vec<Commander<'a>>,
    /// Unknown cards in the library, which count as blanks.
    pub(super) blanks: u32,
    pub(super) sideboard: u32,
    problems: Vec<Problem>,
    notes: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Copies<'a> {
    pub card: &'a Card,
    pub count: u32,
}

#[derive(Debug)]
pub(super) struct Commander<'a> {
    pub name: String,
    /// `None` if unknown: Commander's rules apply all the same.
    pub card: Option<&'a Card>,
}

impl<'a> Deck<'a> {
    /// Reads plain, Arena or MTGO text. Only input past a limit is refused.
    pub fn read(text: &str, cards: &'a CardIndex) -> Result<Self, Refusal> {
        let Decklist { entries, problems, notes } = Decklist::parse(text, cards)?;
        let mut deck = Self { problems, notes, ..Self::default() };
        for entry in &entries {
            let in_sideboard =
                |other: &Entry| other.section == Section::Sideboard && other.card == entry.card;
            // Arena lists a companion in the sideboard as well.
            if entry.section != Section::Companion || !entries.iter().any(in_sideboard) {
                deck.add(entry);
            }
        }
        deck.problems.sort_by_key(|problem| problem.line);
        Ok(deck)
    }

    /// The lines that were not understood, in order.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// A sentence for each guess about where a section starts.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The cards in the library.
    pub(super) fn size(&self) -> u32 {
        self.blanks + self.library.iter().map(|copies| copies.count).sum::<u32>()
    }

    pub(super) fn lands(&self) -> impl Iterator<Item = (Copies<'a>, &'a Land)> {
        self.library.iter().filter_map(|&copies| Some((copies, copies.card.land.as_ref()?)))
    }

    fn add(&mut self, entry: &Entry<'_, 'a>) {
        let (card, count) = (entry.card, entry.copies());
        let consequence = match entry.section {
            Section::Main => {
                self.add_to_library(card, count);
                "It counts as a blank: no land, and not rated."
            }
            Section::Commander => {
                let name = card.map_or(entry.name, |card| &card.name).to_owned();
                self.commanders.push(Commander { name, card });
                "It counts as a commander, and is not rated."
            }
            Section::Sideboard | Section::Companion => {
                self.sideboard += count;
                "It is in the sideboard, so no figure changes."
            }
            Section::Maybeboard | Section::About => return,
        };
        if card.is_none() {
            let name = quoted(entry.name);
            let message = format!("{name} is misspelt or newer than the card data. {consequence}");
            self.problems.push(Problem { line: entry.line, message });
        }
    }

    fn add_to_library(&mut self, card: Option<&'a Card>, count: u32) {
        let Some(card) = card else {
            self.blanks += count;
            return;
        };
        match self.library.iter_mut().find(|copies| std::ptr::eq(copies.card, card)) {
            Some(copies) => copies.count += count,
            None => self.library.push(Copies { card, count }),
        }
    }
}
