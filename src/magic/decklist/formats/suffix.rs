//! What programs write after a card's name.
//!
//! ```text
//! suffix   = printing | "*" word "*" | "(" section ")" | "-" section
//!          | "[" category { "," category } "]"
//!          | "^" label "^" | "<" variant ">" | "#" tags or comment
//! printing = "(" set code ")" [ collector number ] | "[" set code [ ":" collector number ] "]"
//!          | "|" set code [ "|" number ]
//! ```

use super::{Section, heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SuffixKind {
    /// Which printing of the card it is. Links leave this out.
    Printing,
    /// An Archidekt category, for a card that is in the deck.
    Category,
    Section(Section),
    Remark,
}

/// Splits off the suffixes. Returns the text before them, and the suffixes from last to first.
pub(crate) fn peel(mut text: &str) -> (&str, Vec<(&str, SuffixKind)>) {
    let mut suffixes = Vec::new();
    while let Some((start, meaning)) = last(text) {
        suffixes.push((&text[start..], meaning));
        text = text[..start].trim_end();
    }
    (text, suffixes)
}

/// A name without what shops and forums add: "Swamp (275) - Full Art", "_Opt_ $0.25". A few real
/// names have such parts, so this is for a name that is not found as it stands.
pub(crate) fn bare(name: &str) -> &str {
    let ends = [" (", " [", " - ", " – ", " — ", " $", " €", " £"].map(|start| name.find(start));
    let bare = &name[..ends.into_iter().flatten().min().unwrap_or(name.len())];
    Some(without_emphasis(peel(bare).0)).filter(|bare| !bare.is_empty()).unwrap_or(name)
}

pub(crate) fn without_emphasis(name: &str) -> &str {
    name.trim_matches(['*', '_', ' '])
}

/// Where the last suffix starts.
fn last(text: &str) -> Option<(usize, SuffixKind)> {
    let enclosed = |open: char, close: char| {
        let (before, inside) = text.strip_suffix(close)?.rsplit_once(open)?;
        Some((before.len(), inside))
    };
    let labelled = || enclosed('^', '^').map(|(start, _)| (start, SuffixKind::Remark));
    let bracketed = || enclosed('[', ']').map(|(start, inside)| (start, in_brackets(inside)));
    let starred =
        || enclosed('*', '*').map(|(start, word)| (start, section_or(word, SuffixKind::Printing)));
    let sectioned = || {
        let dashed = || {
            text.rfind("- ").filter(|&at| text[..at].ends_with(' ')).map(|at| (at, &text[at + 1..]))
        };
        let (start, inside) = enclosed('(', ')').or_else(dashed)?;
        Some((start, SuffixKind::Section(heading::section(inside)?)))
    };
    let variant = || enclosed('<', '>').map(|(start, _)| (start, SuffixKind::Remark));
    // Archidekt's labels hold a colour, whose "#" has no space before it.
    let tags = || text.find(" #").map(|start| (start + 1, in_tags(&text[start..])));
    let forge = || {
        text.find('|')
            .filter(|&start| !text[start..].contains(' '))
            .map(|start| (start, SuffixKind::Printing))
    };
    let found = tags().or_else(labelled).or_else(bracketed).or_else(starred).or_else(variant);
    found.or_else(sectioned).or_else(|| arena(text)).or_else(forge).filter(|&(start, _)| start > 0)
}

fn arena(text: &str) -> Option<(usize, SuffixKind)> {
    let (name, printing) = text.rsplit_once('(')?;
    let (code, number) = printing.split_once(')')?;
    let is_printing = name.ends_with(char::is_whitespace) && is_set_code(code);
    (is_printing && !number.trim().contains(char::is_whitespace))
        .then_some((name.len(), SuffixKind::Printing))
}

/// The meaning of a suffix in square brackets. If it lists several Archidekt categories, only the
/// first gives the card's section.
fn in_brackets(inside: &str) -> SuffixKind {
    let first = inside.split(',').next().unwrap_or_default();
    let code = inside.split([':', '#']).next().unwrap_or_default();
    if first.contains("{noDeck}") && !first.starts_with("Sideboard") || inside == "token" {
        return SuffixKind::Section(Section::Maybeboard);
    }
    let plain = if is_set_code(code) { SuffixKind::Printing } else { SuffixKind::Category };
    section_or(first.split('{').next().unwrap_or_default(), plain)
}

fn in_tags(tags: &str) -> SuffixKind {
    let is_commander = |tag: &str| tag.trim().eq_ignore_ascii_case("!commander");
    if tags.split('#').any(is_commander) {
        SuffixKind::Section(Section::Commander)
    } else {
        SuffixKind::Remark
    }
}

fn section_or(word: &str, otherwise: SuffixKind) -> SuffixKind {
    heading::section(word).map_or(otherwise, SuffixKind::Section)
}

/// A set code is all upper case or all lower case, unlike the end of "Hazmat Suit (Used)".
fn is_set_code(code: &str) -> bool {
    let has = |test: fn(&u8) -> bool| code.as_bytes().iter().any(test);
    code.len() <= 8
        && code.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
        && !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase))
}
