//! One line of text, as players type it and as most programs export it.
//!
//! ```text
//! line    = blank | heading | remark | card
//! remark  = ( "//" | "#" | "NAME:" | "AUTHOR:" | "LAYOUT " ) anything
//! card    = [ bullet ] [ section ( ":" | "-" ) ]
//!           ( count [ "[" printing "]" ] name | name [ count ] ) { suffix }
//! bullet  = "-" | "*" | "+" | "•" | ">" | number "." before a count
//! count   = number | number "x" | "x" number
//! ```
//!
//! A spreadsheet's separator may stand between a count and a name. A bare number after a name is a
//! count only if a separator or a dash comes before it, since some names end in a number.

use std::borrow::Cow;

use super::{
    Item, Section, heading, markup,
    suffix::{self, SuffixKind},
};
use crate::magic::decklist::prose::is_sentence;

const REMARKS: [&str; 5] = ["//", "#", "NAME:", "AUTHOR:", "LAYOUT "];
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// The longest line that can be a card. The longest card name has 141 bytes.
const MAX_BYTES: usize = 500;

struct CardLine<'a> {
    /// The section's prefix, as typed.
    prefix: &'a str,
    count: Option<u32>,
    name: &'a str,
    suffixes: Vec<(&'a str, SuffixKind)>,
    is_like_a_total: bool,
}

pub(crate) fn read(line: &str) -> Item {
    match parse(&unmarked(line)) {
        Ok(card) => {
            let mut item = Item::card(card.section(), card.count, card.name);
            if let Item::Card { is_like_a_total, .. } = &mut item {
                *is_like_a_total = card.is_like_a_total;
            }
            item
        }
        Err(other) => other,
    }
}

pub(crate) fn without_printing(line: &str) -> String {
    let unmarked = unmarked(line);
    let Ok(CardLine { prefix, count, name, suffixes, .. }) = parse(&unmarked) else {
        return line.to_owned();
    };
    let kept = suffixes.iter().rev().filter(|(_, meaning)| *meaning != SuffixKind::Printing);
    let count = count.map(|count| count.to_string()).unwrap_or_default();
    let parts = [prefix, &count, name].into_iter().chain(kept.map(|(text, _)| *text));
    let shorter = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if shorter.len() < line.len() && read(&shorter) == read(line) {
        shorter
    } else {
        line.to_owned()
    }
}

/// Reads `4`, `4x` or `x4`. A number that overflows becomes `u32::MAX`, which the limit on cards
/// then refuses.
pub(crate) fn count(word: &str) -> Option<u32> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let digits = word.strip_suffix(TIMES).or(word.strip_prefix(TIMES)).unwrap_or(word);
    // Spreadsheets may show a whole number with decimals.
    let digits = [".0", ".00", ",0", ",00"]
        .iter()
        .find_map(|end| digits.strip_suffix(end))
        .unwrap_or(digits);
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// The line without its markup. A very long line is left alone, since it cannot be a card anyway.
fn unmarked(line: &str) -> Cow<'_, str> {
    if line.len() > 4 * MAX_BYTES { line.into() } else { markup::plain(line) }
}

fn parse(line: &str) -> Result<CardLine<'_>, Item> {
    let line = line.trim_matches(|letter| is_padding(letter) || SEPARATORS.contains(&letter));
    let line = line.trim_start_matches(['>', ' ']);
    if let Some(other) = not_a_card(line) {
        return Err(other);
    }
    let line = without_bullet(line);
    let prefix_end = [":", " - "].iter().find_map(|mark| {
        let (words, _) = line.split_once(mark)?;
        heading::section(words).map(|_| words.len() + mark.len())
    });
    let (prefix, rest) = line.split_at(prefix_end.unwrap_or(0));
    let rest = rest.trim_start();

    if let Some((count, rest)) = leading_count(rest) {
        let printed = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (name, suffixes) = suffix::peel(printed.map_or(rest, |(_, name)| name.trim_start()));
        return Ok(CardLine { prefix, count: Some(count), name, suffixes, is_like_a_total: false });
    }
    // The count may follow the suffixes, or come before them.
    let ending = rest.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let (last, rest) = trailing_count(rest);
    let is_like_a_total = last.is_some() && ending.ends_with([')', '-']);
    let (name, suffixes) = suffix::peel(rest);
    let (count, name) = if last.is_some() { (last, name) } else { trailing_count(name) };
    Ok(CardLine { prefix, count, name, suffixes, is_like_a_total })
}

fn without_bullet(line: &str) -> &str {
    // The 4 in "4. Opt" may be a count, so a number is a bullet only if a count follows it.
    let numbered = || {
        let (number, rest) = line.split_once(". ")?;
        count(number).and(leading_count(rest)).map(|_| rest)
    };
    let marked = ["- ", "* ", "+ ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet));
    marked.or_else(numbered).map_or(line, str::trim_start)
}

fn not_a_card(line: &str) -> Option<Item> {
    let is_rule = line.chars().all(|letter| "-=`*".contains(letter));
    if is_rule {
        return Some(Item::Blank);
    }
    let is_remark = REMARKS.iter().any(|start| line.starts_with(start));
    if line.len() > MAX_BYTES {
        return Some(if is_remark {
            Item::Remark
        } else if is_sentence(line) {
            Item::Prose
        } else {
            Item::skipped("No card has so long a name")
        });
    }
    if ["http://", "https://", "www."].iter().any(|start| line.starts_with(start)) {
        let cause = "A web address cannot be read. Export the deck there as text, and paste that.";
        return Some(Item::Unreadable(cause.to_owned()));
    }
    let lead_in = || heading::in_lead_in(line).map(Item::Heading);
    heading::read(line).or(is_remark.then_some(Item::Remark)).or_else(lead_in)
}

/// Spaces, and the invisible marks that editors and web pages leave around text.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(&letter)
}

fn leading_count(text: &str) -> Option<(u32, &str)> {
    let (word, rest) = text.split_once(is_gap).unwrap_or((text, ""));
    let rest = rest.trim_start_matches(is_gap);
    let rest = ["x ", "× ", "- "].iter().find_map(|times| rest.strip_prefix(times)).unwrap_or(rest);
    Some((count(word.trim_matches('"'))?, rest))
}

fn trailing_count(text: &str) -> (Option<u32>, &str) {
    let numbered = [" copies)", " copies", " cards)"].iter().find_map(|end| text.strip_suffix(end));
    let ending_in_a_number = numbered.unwrap_or(text);
    let found = ending_in_a_number.rsplit_once(is_gap).and_then(|(name, word)| {
        let before = text[..ending_in_a_number.len() - word.len()].trim_end_matches(' ');
        let bare = word.bytes().all(|digit| digit.is_ascii_digit());
        let count = count(word.trim_matches(['"', '(', ')']))?;
        let name = name.trim_end_matches(is_gap);
        let dashed = name.strip_suffix(" -");
        (!bare || before.ends_with(SEPARATORS) || dashed.is_some())
            .then(|| (count, dashed.unwrap_or(name)))
    });
    found.map_or((None, text), |(count, name)| (Some(count), name))
}

impl CardLine<'_> {
    fn section(&self) -> Option<Section> {
        let has = |wanted| self.suffixes.iter().any(|(_, meaning)| *meaning == wanted);
        let marked = self.suffixes.iter().find_map(|(_, meaning)| match meaning {
            SuffixKind::Section(section) => Some(*section),
            _ => None,
        });
        // Archidekt sorts its categories alphabetically, so cards of the main deck may come after
        // its maybeboard.
        let in_category =
            (has(SuffixKind::Category) && has(SuffixKind::Printing)).then_some(Section::Main);
        marked.or(heading::section(self.prefix.trim_end_matches([':', '-', ' ']))).or(in_category)
    }
}
