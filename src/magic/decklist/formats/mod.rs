//! The formats that a list may have. Each is recognised by its content, and read as [`Item`]s.

mod deck_name;
mod heading;
mod markup;
mod suffix;
mod table;
mod text;
mod xml;

use std::borrow::Cow;

pub(crate) use self::{
    deck_name::stated_name,
    suffix::{bare, without_emphasis},
};
use super::Section;

/// One line, row or element.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Blank,
    /// A comment, or metadata that a program wrote.
    Remark,
    /// A paragraph that is too long to be anything else.
    Prose,
    Heading(Section),
    /// A heading such as "Creatures", which groups cards within a section.
    Category,
    /// The line "No commander", which turns off guessing the commander.
    NoCommander,
    Card {
        section: Option<Section>,
        count: Option<u32>,
        name: String,
        /// Whether the line looks like a heading with its total, such as "Ramp (10)" or "Ramp -
        /// 10".
        is_like_a_total: bool,
    },
    /// A row of a table whose count column holds ids rather than counts.
    IdRow,
    Unreadable(String),
}

/// The items of a list, each with its line number, counted from 1.
pub(crate) type Items<'a> = Box<dyn Iterator<Item = (usize, Item)> + 'a>;

impl Item {
    fn card(section: Option<Section>, count: Option<u32>, name: &str) -> Self {
        match (count, name.trim()) {
            (_, name) if heading::is_total(name) => Self::Remark,
            (Some(0), _) => Self::skipped("The count is 0"),
            (_, "") => Self::skipped("The card has no name"),
            (count, name) => {
                Self::Card { section, count, name: name.to_owned(), is_like_a_total: false }
            }
        }
    }

    /// A card from a format that gives the count in a field of its own.
    fn counted(section: Section, count: &str, name: &str) -> Self {
        match text::count(count.trim()) {
            None => {
                Self::skipped(&format!("The count {} is not a whole number", super::quoted(count)))
            }
            count => Self::card(Some(section), count, name),
        }
    }

    fn skipped(cause: &str) -> Self {
        Self::Unreadable(format!("{cause}, so this line is skipped."))
    }
}

/// The list without a byte order mark, and with every line ending as `\n`, which the readers
/// expect.
pub(crate) fn normalised(list: &str) -> Cow<'_, str> {
    let list = list.trim_start_matches('\u{feff}');
    if list.contains('\r') {
        list.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        list.into()
    }
}

pub(crate) fn read(list: &str) -> Items<'_> {
    structured(list).unwrap_or_else(|| Box::new((1..).zip(list.split('\n').map(text::read))))
}

fn structured(list: &str) -> Option<Items<'_>> {
    xml::read(list).or_else(|| table::read(list))
}

/// The same deck in less text. A text list keeps its lines and loses its printings. XML or a table
/// is converted to a text list, if it reads without a problem.
pub(crate) fn condensed(list: &str) -> String {
    let list = normalised(list);
    let text = match structured(&list) {
        Some(items) => as_text(items),
        None => Some(list.split('\n').map(text::without_printing).collect::<Vec<_>>().join("\n")),
    };
    text.filter(|text| is_text(text)).unwrap_or_else(|| list.to_string())
}

/// Whether the text starts like a JSON object or array, which no decklist does.
pub(crate) fn is_json(list: &str) -> bool {
    let list = list.trim_start().trim_start_matches("```").trim_start_matches("json");
    let inside = list.trim_start_matches(|it: char| it.is_whitespace() || matches!(it, '[' | '{'));
    inside.starts_with('"') && inside.len() < list.trim_start().len()
}

/// Whether the list is plain text rather than XML or a table, so that a line can be added to it.
pub(crate) fn is_text(list: &str) -> bool {
    structured(list).is_none()
}

fn as_text(items: Items) -> Option<String> {
    let mut lines = Vec::new();
    for (_, item) in items.filter(|(_, item)| *item != Item::Remark) {
        let Item::Card { section: Some(section), count, ref name, .. } = item else { return None };
        let prefix = if section == Section::Main {
            String::new()
        } else {
            format!("{}: ", section.heading())
        };
        let line = format!("{prefix}{} {name}", count.unwrap_or(1));
        let same = matches!(text::read(&line), Item::Card { name: read, .. } if read == *name);
        lines.push((same && !name.contains(['\n', '\r'])).then_some(line)?);
    }
    Some(lines.join("\n"))
}
