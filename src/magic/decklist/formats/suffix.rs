//! What programs write after a card's name.
//!
//! ```text
//! suffix   = printing | "*" word "*" | "[" category { "," category } "]"
//!          | "^" label "^" | "<" variant ">" | "#" tags or comment
//! printing = "(" set code ")" [ collector number ] | "[" set code [ ":" collector number ] "]"
//!          | "|" set code [ "|" number ]
//! ```

use super::{Section, heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Which copy of the card it is. A link leaves this behind.
    Printing,
    /// Archidekt's, for a card that is in the deck.
    Category,
    Section(Section),
    Remark,
}

/// The text before its suffixes, and those from last to first.
pub fn peel(mut text: &str) -> (&str, Vec<(&str, Meaning)>) {
    let mut suffixes = Vec::new();
    while let Some((start, meaning)) = last(text) {
        suffixes.push((&text[start..], meaning));
        text = text[..start].trim_end();
    }
    (text, suffixes)
}

/// Where the last suffix starts.
fn last(text: &str) -> Option<(usize, Meaning)> {
    let enclosed = |open: char, close: char| {
        let (before, inside) = text.strip_suffix(close)?.rsplit_once(open)?;
        Some((before.len(), inside))
    };
    let labelled = || enclosed('^', '^').map(|(start, _)| (start, Meaning::Remark));
    let bracketed = || enclosed('[', ']').map(|(start, inside)| (start, in_brackets(inside)));
    let starred =
        || enclosed('*', '*').map(|(start, word)| (start, section_or(word, Meaning::Printing)));
    let variant = || enclosed('<', '>').map(|(start, _)| (start, Meaning::Remark));
    // Archidekt's labels hold a colour, whose "#" has no space before it.
    let tags = || text.find(" #").map(|start| (start + 1, in_tags(&text[start..])));
    let forge = || {
        text.find('|')
            .filter(|&start| !text[start..].contains(' '))
            .map(|start| (start, Meaning::Printing))
    };
    let found = tags().or_else(labelled).or_else(bracketed).or_else(starred).or_else(variant);
    found.or_else(|| arena(text)).or_else(forge).filter(|&(start, _)| start > 0)
}

fn arena(text: &str) -> Option<(usize, Meaning)> {
    let (name, printing) = text.rsplit_once('(')?;
    let (code, number) = printing.split_once(')')?;
    let is_printing = name.ends_with(char::is_whitespace) && is_set_code(code);
    (is_printing && !number.trim().contains(char::is_whitespace))
        .then_some((name.len(), Meaning::Printing))
}

/// Of Archidekt's categories only the first says where the card is.
fn in_brackets(inside: &str) -> Meaning {
    let first = inside.split(',').next().unwrap_or_default();
    let code = inside.split([':', '#']).next().unwrap_or_default();
    if first.contains("{noDeck}") && !first.starts_with("Sideboard") || inside == "token" {
        return Meaning::Section(Section::Maybeboard);
    }
    let plain = if is_set_code(code) { Meaning::Printing } else { Meaning::Category };
    section_or(first.split('{').next().unwrap_or_default(), plain)
}

fn in_tags(tags: &str) -> Meaning {
    let is_commander = |tag: &str| tag.trim().eq_ignore_ascii_case("!commander");
    if tags.split('#').any(is_commander) {
        Meaning::Section(Section::Commander)
    } else {
        Meaning::Remark
    }
}

fn section_or(word: &str, otherwise: Meaning) -> Meaning {
    heading::section(word).map_or(otherwise, Meaning::Section)
}

/// A code is in one case, which tells it from the end of "Hazmat Suit (Used)".
fn is_set_code(code: &str) -> bool {
    let has = |test: fn(&u8) -> bool| code.as_bytes().iter().any(test);
    code.len() <= 8
        && code.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
        && !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase))
}
