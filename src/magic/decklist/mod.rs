//! Reading a list's text into entries, each in its section.

mod formats;
mod remark;
mod sections;

use std::borrow::Cow;

use self::formats::Item;
pub use self::{
    formats::condensed,
    remark::{Fix, Note, Problem, quoted},
    sections::Section,
};
use super::{
    cards::Card,
    refusal::{MOST_BYTES, MOST_CARDS, MOST_PROBLEMS, Refusal},
};

/// What was understood, together with what was not.
#[derive(Debug, Default)]
pub struct Decklist<'c> {
    pub entries: Vec<Entry<'c>>,
    /// Lines that give no entry.
    pub problems: Vec<Problem>,
    pub notes: Vec<Note>,
    /// Unknown names without a count, in a list whose cards have counts.
    pub prose: Vec<Entry<'c>>,
    /// Some name was not found, whatever it was then taken for.
    pub missed_a_name: bool,
    no_commander: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<'c> {
    pub line: usize,
    /// `None` where the line is a bare name, which stands for one copy.
    pub count: Option<u32>,
    pub name: String,
    /// `None` where no card has that name.
    pub card: Option<&'c Card>,
    pub section: Section,
    block: Block,
}

/// The lines between two blank ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Block {
    number: usize,
    /// A category or a comment heads it.
    titled: bool,
    /// A heading says that it is in the main deck.
    stated: bool,
}

impl<'c> Entry<'c> {
    /// One that stands on no line yet.
    pub fn in_library(card: &'c Card, count: u32) -> Self {
        let name = card.front_name().to_owned();
        Self {
            line: 0,
            count: Some(count),
            name,
            card: Some(card),
            section: Section::Main,
            block: Block::default(),
        }
    }

    pub fn copies(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    pub fn is_land(&self) -> bool {
        self.card.is_some_and(|card| card.land.is_some())
    }
}

impl<'c> Decklist<'c> {
    pub fn parse(text: &str, find: impl Fn(&str) -> Option<&'c Card>) -> Result<Self, Refusal> {
        let text = readable(text)?;
        let mut list = Self::default();
        list.gather(&text, find)?;
        list.drop_titles_and_prose();
        sections::settle(&mut list);
        Ok(list)
    }

    fn gather(
        &mut self,
        text: &str,
        find: impl Fn(&str) -> Option<&'c Card>,
    ) -> Result<(), Refusal> {
        let (mut current, mut block, mut cards) = (Section::Main, Block::default(), 0_u32);
        for (line, item) in formats::read(text) {
            let opens_block =
                self.entries.last().is_none_or(|last| last.block.number != block.number);
            match item {
                Item::NoCommander => self.no_commander = true,
                Item::Heading(section) => {
                    current = section;
                    block.stated |= section == Section::Main && opens_block;
                }
                Item::Category if current.is_short() && !opens_block => current = Section::Main,
                Item::Category | Item::Remark => block.titled |= opens_block,
                Item::Blank => {
                    let has_cards = self.entries.last().is_some_and(|last| last.section == current);
                    if current == Section::About || current.is_short() && has_cards {
                        current = Section::Main;
                    }
                    if !opens_block {
                        block = Block { number: block.number + 1, ..Block::default() };
                    }
                }
                Item::Unreadable(_) if self.problems.len() == MOST_PROBLEMS => {
                    return Err(Refusal::TooManyProblems { line });
                }
                Item::Unreadable(cause) => self.problems.push(Problem::new(line, cause)),
                Item::Card { count: None, .. } if current == Section::About => {}
                Item::Card { count, name, section } => {
                    if current == Section::About {
                        current = Section::Main;
                    }
                    cards = cards.saturating_add(count.unwrap_or(1));
                    if cards > MOST_CARDS {
                        return Err(Refusal::TooManyCards { line });
                    }
                    let (card, section) = (find(&name), section.unwrap_or(current));
                    self.missed_a_name |= card.is_none();
                    self.entries.push(Entry { line, count, name, card, section, block });
                }
            }
        }
        Ok(())
    }

    /// Where most lines have a count, a line without one may be no card at all.
    fn drop_titles_and_prose(&mut self) {
        let counted = self.entries.iter().filter(|entry| entry.count.is_some()).count();
        if counted * 2 < self.entries.len() {
            return;
        }
        let blocks = self.entries.chunk_by(|one, next| one.block.number == next.block.number);
        let heads = blocks.filter_map(|block| match block {
            [head, next, ..] if head.count.is_none() && next.count.is_some() => Some(head),
            _ => None,
        });
        let heads: Vec<_> = heads.filter(|head| head.section != Section::Commander).collect();
        // Among headings of the player's own, "Burn" and "Greed" are headings too.
        let all = heads.iter().filter(|head| head.card.is_none()).count() >= 2;
        let titles: Vec<_> =
            heads.into_iter().filter(|head| all || head.card.is_none()).cloned().collect();

        if !titles.is_empty() {
            let names: Vec<_> = titles.iter().map(|title| quoted(&title.name)).collect();
            let message =
                format!("Taken as headings, since they have no count: {}.", names.join(", "));
            self.notes.push(Note { message, fix: None });
        }
        self.entries.retain(|entry| !titles.contains(entry));
        for entry in &mut self.entries {
            entry.block.titled |=
                titles.iter().any(|title| title.block.number == entry.block.number);
        }
        self.prose = self
            .entries
            .extract_if(.., |entry| entry.count.is_none() && entry.card.is_none())
            .collect();
    }
}

/// The encoding of a list's file, by its label in the WHATWG Encoding Standard.
pub fn encoding_of(file: &[u8]) -> &'static str {
    match file {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        _ if str::from_utf8(file).is_ok() => "utf-8",
        _ => "windows-1252",
    }
}

/// The text with every line ending as `\n`, unless it is too long to read or is not text.
pub fn readable(text: &str) -> Result<Cow<'_, str>, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::TooLong);
    }
    let text = formats::normalised(text);
    match text.split_once('\0') {
        Some((before, _)) => Err(Refusal::Binary { line: before.split('\n').count() }),
        None => Ok(text),
    }
}

/// Whether the text lists enough cards for the smallest legal deck.
#[cfg(feature = "web")]
pub fn is_whole_deck(text: &str) -> bool {
    let text = formats::normalised(text);
    let mut cards = 0_u32;
    formats::read(&text).any(|(_, item)| {
        if let Item::Card { count, .. } = item {
            cards = cards.saturating_add(count.unwrap_or(1));
        }
        cards >= sections::SMALLEST_DECK
    })
}

/// Whatever the text gives as a card's name, known or not.
pub fn names(text: &str) -> Vec<String> {
    let text = formats::normalised(text);
    let names = formats::read(&text).filter_map(|(_, item)| match item {
        Item::Card { name, .. } => Some(name),
        _ => None,
    });
    names.collect()
}
