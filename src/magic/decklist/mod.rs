//! Reading a list's text into entries, each in its section.

mod line;
mod sections;

use serde::{Deserialize, Serialize};

use self::line::Line;
pub use self::sections::Section;
use super::{
    CardIndex,
    cards::Card,
    refusal::{MOST_BYTES, MOST_CARDS, Refusal},
};

/// What was understood, together with what was not.
#[derive(Debug, Default)]
pub struct Decklist<'a, 'c> {
    pub entries: Vec<Entry<'a, 'c>>,
    pub problems: Vec<Problem>,
    /// A sentence for each guess about sections.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a, 'c> {
    pub line: usize,
    /// `None` where the line is a bare name, which stands for one copy.
    pub count: Option<u32>,
    pub name: &'a str,
    /// `None` where no card has that name.
    pub card: Option<&'c Card>,
    pub section: Section,
    /// Rises at each blank line.
    block: usize,
}

/// A line that was not understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// The cause, and what became of the line.
    pub message: String,
}

impl Entry<'_, '_> {
    pub fn copies(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    fn is_land(&self) -> bool {
        self.card.is_some_and(|card| card.land.is_some())
    }
}

impl<'a, 'c> Decklist<'a, 'c> {
    pub fn parse(text: &'a str, index: &'c CardIndex) -> Result<Self, Refusal> {
        if text.len() > MOST_BYTES {
            return Err(Refusal::TooLong);
        }
        let mut list = Self::default();
        let (mut section, mut block, mut cards) = (Section::Main, 0, 0_u32);
        for (line, text) in (1..).zip(lines(text)) {
            match Line::parse(text) {
                Line::Binary => return Err(Refusal::Binary { line }),
                Line::Comment => {}
                Line::Heading(next) => section = next,
                Line::Category if section.is_short() => section = Section::Main,
                Line::Category => {}
                Line::Blank => {
                    block += 1;
                    let has_cards = list.entries.last().is_some_and(|last| last.section == section);
                    if section == Section::About || section.is_short() && has_cards {
                        section = Section::Main;
                    }
                }
                Line::Card { count: None, .. } if section == Section::About => {}
                Line::Unreadable(cause) => {
                    list.problems.push(Problem { line, message: cause.to_owned() })
                }
                Line::Card { count, name, prefix, .. } => {
                    if section == Section::About {
                        section = Section::Main;
                    }
                    let entry = Entry {
                        line,
                        count,
                        name,
                        card: index.find(name),
                        section: prefix.unwrap_or(section),
                        block,
                    };
                    cards = cards.saturating_add(entry.copies());
                    if cards > MOST_CARDS {
                        return Err(Refusal::TooManyCards { line });
                    }
                    list.entries.push(entry);
                }
            }
        }
        list.drop_prose();
        sections::settle(&mut list);
        Ok(list)
    }

    /// Where most lines have a count, an unknown name without one is not a card.
    fn drop_prose(&mut self) {
        let counted = self.entries.iter().filter(|entry| entry.count.is_some()).count();
        if counted * 2 < self.entries.len() {
            return;
        }
        let is_prose = |entry: &mut Entry| entry.count.is_none() && entry.card.is_none();
        for Entry { line, name, .. } in self.entries.extract_if(.., is_prose) {
            let message =
                format!("{} is not a known card or heading, so it is skipped.", quoted(name));
            self.problems.push(Problem { line, message });
        }
    }
}

/// The same list, line for line, without set codes and collector numbers.
pub fn without_printings(text: &str) -> String {
    let plain = lines(text).map(|text| match Line::parse(text) {
        Line::Card { without_printing, .. } => without_printing,
        _ => text,
    });
    plain.collect::<Vec<_>>().join("\n")
}

/// A user's words for a message, cut to a readable length.
pub fn quoted(words: &str) -> String {
    match words.char_indices().nth(60) {
        Some((end, _)) => format!("“{}…”", &words[..end]),
        None => format!("“{words}”"),
    }
}

/// Splits at any line ending.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}
