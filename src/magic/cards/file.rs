//! Reading cards from a file, and writing the index as one.
//!
//! The index is gzipped text: the heading `curveout-cards 2`, then one [`row`] on each line. The
//! date of its cards is stored as the gzip header's comment.

use std::{
    borrow::Cow,
    io::{self, Read, Write},
};

use flate2::{Compression, GzBuilder, read::MultiGzDecoder};

use super::{Card, CardIndex, date::CardDate, row, scryfall};
use crate::stored::{StoredFormat, only_adds};

const HEADING: &str = "curveout-cards ";
const FORMAT: StoredFormat = StoredFormat { migrations: &[only_adds] };
const VERSION: u32 = FORMAT.version();
/// The limit on an unpacked file: several times the size of Scryfall's file of Oracle cards.
const MAX_MEGABYTES: u64 = 1000;

/// Why a file of cards could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CardFileError {
    /// The compression is broken.
    #[error("the gzip data is damaged or cut short ({0})")]
    Gzip(io::Error),
    /// The file is past the size limit.
    #[error("the file holds more than {MAX_MEGABYTES} MB")]
    TooLarge,
    /// The file is some other kind of file.
    #[error(
        "this is neither a card index nor Scryfall card objects as JSON or JSON Lines in UTF-8"
    )]
    UnknownFormat,
    /// The index comes from a later release.
    #[error("this index has version {0}, and this release reads version {VERSION}")]
    Version(String),
    /// A line of an index is wrong.
    #[error("line {line}: {cause}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The JSON is broken, or its objects are not cards.
    #[error("not Scryfall card objects: {0}")]
    Json(String),
    /// The file is valid but holds no cards.
    #[error("the file holds no card")]
    NoCards,
    /// The file is empty, or is not a file of names.
    #[error(
        "the file holds no other names: neither Scryfall’s printings, nor a table in UTF-8 with \
         tabs and the columns alt_name and oracle_name"
    )]
    NoNames,
    /// The file, or its gzip stream, ends too early or cannot be read.
    #[error("the file cannot be read to its end ({0})")]
    Unreadable(io::Error),
}

impl From<serde_json::Error> for CardFileError {
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error.to_string())
    }
}

impl CardIndex {
    /// Adds the cards in an index, or in Scryfall's JSON or JSON Lines, gzipped or not. They
    /// replace cards of the same name, except that a card in no format never replaces one that is
    /// in some format. Returns a sentence for each card that had to be left out.
    pub fn import(&mut self, file: &[u8]) -> Result<Vec<String>, CardFileError> {
        let plain = gunzip(file)?;
        let text = str::from_utf8(&plain).map_err(|_| CardFileError::UnknownFormat)?;
        let text = text.trim_start_matches('\u{feff}');
        let (cards, left_out, date) = match text.strip_prefix(HEADING) {
            Some(rest) => (parse_rows(rest)?, Vec::new(), date_in_header(file)),
            None => {
                let objects = scryfall::read(text)?;
                let (cards, left_out) = scryfall::cards(&objects);
                (cards, left_out, scryfall::newest_release(&objects))
            }
        };
        if cards.is_empty() && left_out.is_empty() {
            return Err(CardFileError::NoCards);
        }
        self.insert_all(cards);
        self.date = self.date.take().max(date);
        Ok(left_out)
    }

    /// Writes the index as a file that [`CardIndex::import`] reads.
    pub fn write(&self, file: impl Write) -> io::Result<()> {
        let date = self.date.as_ref().map(ToString::to_string).unwrap_or_default();
        let mut file = GzBuilder::new().comment(date).write(file, Compression::best());
        writeln!(file, "{HEADING}{VERSION}\n{}", self.sorted_rows().join("\n"))?;
        file.finish().map(drop)
    }

    pub(super) fn sorted_rows(&self) -> Vec<String> {
        let mut rows: Vec<_> = self.cards().iter().map(row::write).collect();
        rows.sort_unstable();
        rows
    }
}

fn date_in_header(file: &[u8]) -> Option<CardDate> {
    CardDate::parse(str::from_utf8(MultiGzDecoder::new(file).header()?.comment()?).ok()?)
}

pub(crate) fn gunzip(file: &[u8]) -> Result<Cow<'_, [u8]>, CardFileError> {
    let most_bytes = MAX_MEGABYTES * 1_000_000;
    let plain = if file.starts_with(&[0x1f, 0x8b]) {
        let mut plain = Vec::new();
        let mut limited = MultiGzDecoder::new(file).take(most_bytes + 1);
        limited.read_to_end(&mut plain).map_err(CardFileError::Gzip)?;
        Cow::Owned(plain)
    } else {
        Cow::Borrowed(file)
    };
    if plain.len() as u64 > most_bytes {
        return Err(CardFileError::TooLarge);
    }
    Ok(plain)
}

/// Migrates a file's rows to the current version of `format`. `version` is the text after the
/// heading on the file's first line.
pub(crate) fn upgrade<'a>(
    format: StoredFormat,
    version: &str,
    rows: &'a str,
) -> Result<Cow<'a, str>, CardFileError> {
    let version = version.trim();
    let upgraded = version.parse().ok().and_then(|version| format.upgrade(version, rows).ok());
    upgraded.ok_or_else(|| CardFileError::Version(version.to_owned()))
}

fn parse_rows(text: &str) -> Result<Vec<Card>, CardFileError> {
    let (version, rows) = text.split_once('\n').unwrap_or((text, ""));
    (2..)
        .zip(upgrade(FORMAT, version, rows)?.lines())
        .filter(|(_, row)| !row.trim().is_empty())
        .map(|(line, row)| row::parse(row).map_err(|cause| CardFileError::Line { line, cause }))
        .collect()
}
