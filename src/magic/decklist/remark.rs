//! What the reader tells the player about a list, and the edits that it offers.

use serde::{Deserialize, Serialize};

use super::formats::{condensed, is_text, normalised};

/// A line that was not understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The line number, counted from 1.
    pub line: usize,
    /// The cause, and what became of the line.
    pub message: String,
    /// For an unknown name, the cards that it may mean, likeliest first.
    pub fixes: Vec<Fix>,
    /// The name, where the trouble is only that the card data lacks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unknown_card: Option<String>,
}

/// A guess that the reader made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// What was guessed, and why.
    pub message: String,
    /// An edit that overrules the guess.
    pub fix: Option<Fix>,
}

/// An edit to a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    /// A few words for its button.
    pub label: String,
    line: usize,
    edit: Edit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Edit {
    /// Replaces this text with the fix's label.
    Replace(String),
    Prefix(String),
}

impl Problem {
    pub(crate) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), fixes: Vec::new(), unknown_card: None }
    }
}

impl Fix {
    pub(crate) fn rename(line: usize, typed: &str, name: &str) -> Self {
        Self { label: name.to_owned(), line, edit: Edit::Replace(typed.to_owned()) }
    }

    /// A fix that inserts text at the start of a line. For XML or a table it works only at line 1,
    /// and converts the list to plain text.
    pub(super) fn prefix(label: impl Into<String>, line: usize, text: &str) -> Self {
        Self { label: label.into(), line, edit: Edit::Prefix(text.to_owned()) }
    }

    /// The list with this edit, or `None` if the edit does not fit it.
    pub fn apply(&self, list: &str) -> Option<String> {
        let mut list = normalised(list).into_owned();
        if matches!(self.edit, Edit::Prefix(_)) && !is_text(&list) {
            list = Some(condensed(&list)).filter(|text| self.line == 1 && is_text(text))?;
        }
        let mut lines: Vec<_> = list.split('\n').map(str::to_owned).collect();
        let line = lines.get_mut(self.line.checked_sub(1)?)?;
        match &self.edit {
            Edit::Prefix(text) => line.insert_str(0, text),
            Edit::Replace(typed) => {
                let start = line.rfind(typed)?;
                line.replace_range(start..start + typed.len(), &self.label);
            }
        }
        Some(lines.join("\n"))
    }
}

/// A user's words for a message, cut to a readable length.
pub(crate) fn quoted(words: &str) -> String {
    match words.char_indices().nth(60) {
        Some((end, _)) => format!("“{}…”", &words[..end]),
        None => format!("“{words}”"),
    }
}
