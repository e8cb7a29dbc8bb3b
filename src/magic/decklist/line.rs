//! One line of a plain, Arena or MTGO list.
//!
//! ```text
//! line     = blank | heading | comment | card
//! heading  = [ "//" | "#" ] word [ ":" ] [ number | "(" number ")" ]
//! comment  = ( "//" | "#" ) anything
//! card     = [ "SB:" | "Commander:" ] [ number [ "x" ] ] name [ printing ] [ foil ]
//! printing = "(" set code ")" [ collector number ] | "[" set code ":" collector number "]"
//! foil     = "*F*" | "*E*" | "[foil]"
//! ```

use super::Section;

#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    Blank,
    Comment,
    Heading(Section),
    /// A heading such as "Creatures", which groups cards within a section.
    Category,
    Card {
        prefix: Option<Section>,
        count: Option<u32>,
        name: &'a str,
        without_printing: &'a str,
    },
    Unreadable(&'static str),
    Binary,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Self {
        let text = text.trim_matches(is_padding);
        if text.is_empty() {
            return Self::Blank;
        }
        if text.contains('\0') {
            return Self::Binary;
        }
        if let Some(heading) = heading(text) {
            return heading;
        }
        if text.starts_with("//") || text.starts_with('#') {
            return Self::Comment;
        }
        if text.starts_with("http://") || text.starts_with("https://") {
            return Self::Unreadable(
                "A web address cannot be read. Export the deck there as text, and paste that.",
            );
        }
        let without_printing = strip_printing(text);
        let (prefix, rest) = split_prefix(without_printing);
        match split_count(rest) {
            (Some(0), _) => Self::Unreadable("The count is 0, so this line is skipped."),
            (_, "") => Self::Unreadable("No card name follows the count, so this line is skipped."),
            (count, name) => Self::Card { prefix, count, name, without_printing },
        }
    }
}

/// Spaces, and the invisible marks that editors and web pages leave around text.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')
}

fn heading(text: &str) -> Option<Line<'static>> {
    let word = text
        .trim_start_matches(['/', '#', ' '])
        .trim_end_matches(|letter: char| letter.is_ascii_digit() || " :()".contains(letter))
        .to_ascii_lowercase();
    match word.strip_suffix('s').unwrap_or(&word) {
        "creature" | "instant" | "sorcery" | "sorcerie" | "artifact" | "enchantment"
        | "planeswalker" | "battle" | "land" | "spell" | "other" => Some(Line::Category),
        singular => Section::named(singular).map(Line::Heading),
    }
}

fn split_prefix(text: &str) -> (Option<Section>, &str) {
    let prefixed = text.split_once(':').and_then(|(word, rest)| {
        Some((Some(Section::named(&word.to_ascii_lowercase())?), rest.trim_start()))
    });
    prefixed.unwrap_or((None, text))
}

fn split_count(text: &str) -> (Option<u32>, &str) {
    let (word, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let digits = word.strip_suffix(['x', 'X', '×']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return (None, text);
    }
    // A count too large to hold is past the limit on cards all the same.
    (Some(digits.parse().unwrap_or(u32::MAX)), name.trim_start())
}

fn strip_printing(text: &str) -> &str {
    let foils = ["*F*", "*E*", "[foil]"];
    let text = foils.iter().find_map(|foil| text.strip_suffix(foil)).unwrap_or(text).trim_end();
    let arena = || {
        let (name, printing) = text.rsplit_once('(')?;
        let (code, number) = printing.split_once(')')?;
        Some((name, code, number.trim()))
    };
    // The colon tells a printing from a tag such as "[SB]", which must not vanish.
    let bracketed = || {
        let (name, printing) = text.strip_suffix(']')?.rsplit_once('[')?;
        let (code, number) = printing.split_once(':')?;
        Some((name, code, number))
    };
    let printed = bracketed().or_else(arena).filter(|(name, code, number)| {
        name.ends_with(char::is_whitespace) && is_set_code(code) && !number.contains([' ', '['])
    });
    printed.map_or(text, |(name, ..)| name.trim_end())
}

/// A code is in one case, which tells it from the end of "Hazmat Suit (Used)".
fn is_set_code(code: &str) -> bool {
    let has = |test: fn(&u8) -> bool| code.as_bytes().iter().any(test);
    code.len() <= 8
        && code.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
        && !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase))
}
