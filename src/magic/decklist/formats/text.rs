//! One line of text, as players type it and as most programs export it.
//!
//! ```text
//! line    = blank | heading | remark | card
//! remark  = ( "//" | "#" | "NAME:" | "AUTHOR:" | "LAYOUT " ) anything
//! card    = [ bullet ] [ section ":" ] ( count [ "[" printing "]" ] name | name [ count ] ) { suffix }
//! count   = number | number "x" | "x" number
//! ```
//!
//! Between a count and a name may stand a spreadsheet's separator. After a name a bare number needs
//! one, since some names end in a number.

use super::{
    Item, Section, heading,
    suffix::{self, Meaning},
};

const REMARKS: [&str; 5] = ["//", "#", "NAME:", "AUTHOR:", "LAYOUT "];
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// The longest card name has 141.
const MOST_BYTES: usize = 500;

struct CardLine<'a> {
    /// The section's prefix, as typed.
    prefix: &'a str,
    count: Option<u32>,
    name: &'a str,
    suffixes: Vec<(&'a str, Meaning)>,
}

pub fn read(line: &str) -> Item {
    match parse(line) {
        Ok(card) => Item::card(card.section(), card.count, card.name),
        Err(other) => other,
    }
}

pub fn without_printing(line: &str) -> String {
    let Ok(CardLine { prefix, count, name, suffixes }) = parse(line) else {
        return line.to_owned();
    };
    let kept = suffixes.iter().rev().filter(|(_, meaning)| *meaning != Meaning::Printing);
    let count = count.map(|count| count.to_string()).unwrap_or_default();
    let parts = [prefix, &count, name].into_iter().chain(kept.map(|(text, _)| *text));
    let shorter = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if shorter.len() < line.len() && read(&shorter) == read(line) {
        shorter
    } else {
        line.to_owned()
    }
}

/// `4`, `4x` or `x4`. One too large to hold is past the limit on cards all the same.
pub fn count(word: &str) -> Option<u32> {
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

fn parse(line: &str) -> Result<CardLine<'_>, Item> {
    let line = line.trim_matches(|letter| is_padding(letter) || SEPARATORS.contains(&letter));
    if let Some(other) = not_a_card(line) {
        return Err(other);
    }
    let line =
        ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    let colon = line.find(':').filter(|&colon| heading::section(&line[..colon]).is_some());
    let (prefix, rest) = line.split_at(colon.map_or(0, |colon| colon + 1));
    let rest = rest.trim_start();

    if let Some((count, rest)) = leading_count(rest) {
        let printed = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (name, suffixes) = suffix::peel(printed.map_or(rest, |(_, name)| name.trim_start()));
        return Ok(CardLine { prefix, count: Some(count), name, suffixes });
    }
    // The count may follow the suffixes, or come before them.
    let (last, rest) = trailing_count(rest);
    let (name, suffixes) = suffix::peel(rest);
    let (count, name) = if last.is_some() { (last, name) } else { trailing_count(name) };
    Ok(CardLine { prefix, count, name, suffixes })
}

fn not_a_card(line: &str) -> Option<Item> {
    let is_rule = line.chars().all(|letter| "-=`".contains(letter));
    if is_rule {
        return Some(Item::Blank);
    }
    let is_remark = REMARKS.iter().any(|start| line.starts_with(start));
    if line.len() > MOST_BYTES {
        return Some(if is_remark {
            Item::Remark
        } else {
            Item::skipped("No card has so long a name")
        });
    }
    if ["http://", "https://", "www."].iter().any(|start| line.starts_with(start)) {
        let cause = "A web address cannot be read. Export the deck there as text, and paste that.";
        return Some(Item::Unreadable(cause.to_owned()));
    }
    heading::read(line).or(is_remark.then_some(Item::Remark))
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
    let rest = ["x ", "× "].iter().find_map(|times| rest.strip_prefix(times)).unwrap_or(rest);
    Some((count(word.trim_matches('"'))?, rest))
}

fn trailing_count(text: &str) -> (Option<u32>, &str) {
    let found = text.rsplit_once(is_gap).and_then(|(name, word)| {
        let before = text[..text.len() - word.len()].trim_end_matches(' ');
        let bare = word.bytes().all(|digit| digit.is_ascii_digit());
        let count = count(word.trim_matches(['"', '(', ')']))?;
        (!bare || before.ends_with(SEPARATORS)).then(|| (count, name.trim_end_matches(is_gap)))
    });
    found.map_or((None, text), |(count, name)| (Some(count), name))
}

impl CardLine<'_> {
    fn section(&self) -> Option<Section> {
        let has = |wanted| self.suffixes.iter().any(|(_, meaning)| *meaning == wanted);
        let marked = self.suffixes.iter().find_map(|(_, meaning)| match meaning {
            Meaning::Section(section) => Some(*section),
            _ => None,
        });
        // Archidekt lists its categories by the alphabet, so they may follow its maybeboard.
        let in_category =
            (has(Meaning::Category) && has(Meaning::Printing)).then_some(Section::Main);
        marked.or(heading::section(self.prefix.trim_end_matches(':'))).or(in_category)
    }
}
