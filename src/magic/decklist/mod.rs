//! Reading a list's text into entries, each in its section.

mod commanders;
mod formats;
mod ids;
mod prose;
mod remark;
mod sections;
mod sideboard;
mod style;
mod tokens;

use std::borrow::Cow;

pub use self::remark::{Fix, Note, Problem};
use self::{
    formats::Item,
    style::{Line, LineKind, Style},
};
pub(crate) use self::{
    formats::{condensed, stated_name},
    remark::quoted,
    sections::{COMMANDER_DECK, Section, is_usual_size},
};
use super::{
    cards::Card,
    refusal::{MAX_BYTES, MAX_CARDS, MAX_PROBLEMS, Refusal},
};

/// How many items are sampled to tell how a list is written.
const ITEMS_SAMPLED: usize = 300;

/// What was understood, together with what was not.
#[derive(Debug, Default)]
pub(crate) struct Decklist<'c> {
    pub entries: Vec<Entry<'c>>,
    /// Lines that give no entry.
    pub problems: Vec<Problem>,
    pub notes: Vec<Note>,
    /// Unknown names without a count, in a list whose cards have counts.
    pub doubtful: Vec<Entry<'c>>,
    /// The numbers of the lines that are prose.
    prose: Vec<usize>,
    /// Whether some name was not found, even if its line was then read as a heading or as prose.
    pub missed_a_name: bool,
    no_commander: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry<'c> {
    pub line: usize,
    /// `None` where the line is a bare name, which stands for one copy.
    pub count: Option<u32>,
    pub name: String,
    /// `None` where no card has that name.
    pub card: Option<&'c Card>,
    pub section: Section,
    block: Block,
    /// Whether the entry is under a "Tokens" heading, which may mean the tokens themselves or the
    /// cards that make them.
    under_tokens: bool,
}

/// The lines between two blank ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Block {
    number: usize,
    /// Whether a category or a comment heads the block.
    titled: bool,
    /// Whether a heading says that the block is in the main deck.
    stated: bool,
}

impl<'c> Entry<'c> {
    /// A new entry for the main deck, which is not yet on any line of the text.
    pub(crate) fn in_library(card: &'c Card, count: u32) -> Self {
        let name = card.front_name().to_owned();
        Self {
            line: 0,
            count: Some(count),
            name,
            card: Some(card),
            section: Section::Main,
            block: Block::default(),
            under_tokens: false,
        }
    }

    pub(crate) fn copies(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    pub(crate) fn is_land(&self) -> bool {
        self.card.is_some_and(|card| card.land.is_some())
    }

    /// Whether it is a land with no spell on its front.
    fn is_plain_land(&self) -> bool {
        self.is_land() && !self.card.is_some_and(Card::is_spell_land)
    }
}

impl<'c> Decklist<'c> {
    pub(crate) fn parse(
        text: &str,
        find: impl Fn(&str) -> Option<&'c Card>,
    ) -> Result<Self, Refusal> {
        let text = readable(text)?;
        let mut list = Self::default();
        let sample: Vec<_> = formats::read(&text).take(ITEMS_SAMPLED).collect();
        ids::check(&sample)?;
        list.gather(&text, Style::of(&sample), find)?;
        prose::set_aside(&mut list);
        sections::settle(&mut list);
        Ok(list)
    }

    fn gather(
        &mut self,
        text: &str,
        style: Style,
        find: impl Fn(&str) -> Option<&'c Card>,
    ) -> Result<(), Refusal> {
        let (mut current, mut block, mut cards) = (Section::Main, Block::default(), 0_u32);
        let mut under_tokens = false;
        for (line, item) in formats::read(text) {
            let opens_block =
                self.entries.last().is_none_or(|last| last.block.number != block.number);
            under_tokens &= match item {
                Item::Heading(_) | Item::Category => false,
                Item::Blank => !self.entries.last().is_some_and(|last| last.under_tokens),
                _ => true,
            };
            if self.prose.len() + self.problems.len() >= MAX_PROBLEMS
                && matches!(item, Item::Unreadable(_) | Item::Prose | Item::Card { .. })
            {
                return Err(Refusal::TooManyProblems { line });
            }
            match item {
                Item::NoCommander => self.no_commander = true,
                Item::Prose => self.prose.push(line),
                Item::IdRow => return Err(Refusal::IdsForCounts { line }),
                Item::Heading(Section::Tokens) => {
                    under_tokens = true;
                    block.titled |= opens_block;
                    if current.holds_few_cards() {
                        current = Section::Main;
                    }
                }
                Item::Heading(section) => {
                    current = section;
                    block.stated |= section == Section::Main && opens_block;
                }
                Item::Category if current.holds_few_cards() && !opens_block => {
                    current = Section::Main
                }
                Item::Category | Item::Remark => block.titled |= opens_block,
                Item::Blank => {
                    let has_cards = self.entries.last().is_some_and(|last| last.section == current);
                    if current == Section::About || current.holds_few_cards() && has_cards {
                        current = Section::Main;
                    }
                    if !opens_block {
                        block = Block { number: block.number + 1, ..Block::default() };
                    }
                }
                Item::Unreadable(cause) => self.problems.push(Problem::new(line, cause)),
                Item::Card { count: None, .. } if current == Section::About => {}
                Item::Card { count, name, section, is_like_a_total } => {
                    let meaning = style.meaning(
                        Line {
                            text: &name,
                            count,
                            is_like_a_total,
                            section: section.unwrap_or(current),
                            follows_cards: !opens_block,
                        },
                        &find,
                    );
                    self.missed_a_name |= !matches!(meaning, LineKind::Card(_, Some(_)));
                    let LineKind::Card(name, card) = meaning else {
                        self.prose.extend(matches!(meaning, LineKind::Prose).then_some(line));
                        block.titled |= opens_block;
                        continue;
                    };
                    if current == Section::About {
                        current = Section::Main;
                    }
                    cards = cards.saturating_add(count.unwrap_or(1));
                    if cards > MAX_CARDS {
                        return Err(Refusal::TooManyCards { line });
                    }
                    let under_tokens = under_tokens || section == Some(Section::Tokens);
                    let section = match section {
                        Some(Section::Tokens) => Section::Main,
                        other => other.unwrap_or(current),
                    };
                    let name = name.to_owned();
                    self.entries.push(Entry {
                        line,
                        count,
                        name,
                        card,
                        section,
                        block,
                        under_tokens,
                    });
                }
            }
        }
        Ok(())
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

/// The text with every line ending as `\n`, unless it is too long to read, or is binary or JSON.
pub(crate) fn readable(text: &str) -> Result<Cow<'_, str>, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Refusal::TooLong);
    }
    let text = formats::normalised(text);
    match text.split_once('\0') {
        Some((before, _)) => Err(Refusal::Binary { line: before.split('\n').count() }),
        None if formats::is_json(&text) => Err(Refusal::Json),
        None => Ok(text),
    }
}

/// Whether the text lists enough cards for the smallest legal deck.
pub(crate) fn is_whole_deck(text: &str) -> bool {
    lists_at_least(sections::SMALLEST_DECK, text)
}

/// Whether it lists enough to be such a deck's spells.
pub(crate) fn is_deck_without_lands(text: &str) -> bool {
    lists_at_least(sections::SMALLEST_DECK / 2, text)
}

fn lists_at_least(wanted: u32, text: &str) -> bool {
    let text = formats::normalised(text);
    let mut cards = 0_u32;
    formats::read(&text).any(|(_, item)| {
        if let Item::Card { count, name, .. } = item
            && !prose::is_sentence(&name)
        {
            cards = cards.saturating_add(count.unwrap_or(1));
        }
        cards >= wanted
    })
}

/// Whatever the text gives as a card's name, known or not.
pub(crate) fn names(text: &str) -> Vec<String> {
    let text = formats::normalised(text);
    let names = formats::read(&text).filter_map(|(_, item)| match item {
        Item::Card { name, .. } => Some([formats::bare(&name).to_owned(), name]),
        _ => None,
    });
    names.flatten().collect()
}
