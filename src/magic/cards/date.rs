//! How recent a set of cards is.

use std::fmt;

/// A day such as `2026-08-22`, or a month such as `2025-04`. Later dates compare greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardDate(String);

impl CardDate {
    /// Parses an ISO 8601 day or month, dropping any time of day.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let date = text.split('T').next()?;
        let shape = date.replace(|letter: char| letter.is_ascii_digit(), "0");
        matches!(&*shape, "0000-00-00" | "0000-00").then(|| Self(date.to_owned()))
    }
}

impl fmt::Display for CardDate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
