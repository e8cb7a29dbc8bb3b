//! The names that cards go by in other languages, on Arena and in themed printings.
//!
//! They are many and seldom needed, so they have a file of their own. It is gzipped text:
//!
//! ```text
//! curveout-names 1
//! Oracle name { <tab> other name }
//! ```

mod printings;
pub(super) mod reader;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, BufRead, BufReader, Read, Write},
};

use flate2::{Compression, bufread::MultiGzDecoder, write::GzEncoder};

use super::{CardFileError, file::upgrade};
use crate::stored::StoredFormat;

const HEADING: &str = "curveout-names ";
const FORMAT: StoredFormat = StoredFormat { migrations: &[] };
/// The limit on an unpacked file: several times the size of Scryfall's file of every printing,
/// which is streamed rather than held in memory.
const MAX_BYTES: u64 = 10_000_000_000;
/// The limit on a table of names, which is held in memory: many times the size of the real one.
const MAX_TABLE_BYTES: u64 = 200_000_000;

/// For each card, the other names that it has been printed under.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct OtherNames(BTreeMap<String, BTreeSet<String>>);

impl OtherNames {
    /// Reads what [`OtherNames::write`] wrote, Scryfall's printings as JSON or JSON Lines, or a
    /// table with the columns `alt_name` and `oracle_name`. Each may be gzipped.
    pub fn read(file: impl Read) -> Result<Self, CardFileError> {
        let mut file = BufReader::new(file);
        let plain: Box<dyn Read> = match start_of(&mut file)? {
            [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(file)),
            _ => Box::new(file),
        };
        let mut plain = BufReader::new(plain.take(MAX_BYTES));
        if start_of(&mut plain)?.starts_with("\u{feff}".as_bytes()) {
            plain.consume('\u{feff}'.len_utf8());
        }
        let mut names = Self::default();
        match start_of(&mut plain)?.trim_ascii_start().first() {
            Some(b'[') => printings::read_array(plain, &mut names)?,
            Some(b'{') => printings::read_lines(plain, &mut names)?,
            _ => names.read_table(plain)?,
        }
        if names.0.is_empty() { Err(CardFileError::NoNames) } else { Ok(names) }
    }

    /// The names that were built beside the full index, if there were any at build time.
    pub fn built_in() -> Option<Self> {
        #[cfg(full_names)]
        return Self::read(&include_bytes!("../../../data/full.names")[..]).ok();
        #[cfg(not(full_names))]
        None
    }

    /// Writes the names as a file that [`OtherNames::read`] reads.
    pub fn write(&self, file: impl Write) -> io::Result<()> {
        let mut text = format!("{HEADING}{}\n", FORMAT.version());
        for (card, names) in &self.0 {
            text.push_str(card);
            text.extend(names.iter().flat_map(|name| ["\t", name]).chain(["\n"]));
        }
        let mut file = GzEncoder::new(file, Compression::best());
        file.write_all(text.as_bytes())?;
        file.finish().map(drop)
    }

    /// How many other names there are.
    pub fn count(&self) -> usize {
        self.0.values().map(BTreeSet::len).sum()
    }

    /// Each Oracle name with its other names.
    pub(super) fn by_card(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.0.iter().map(|(card, names)| (card.as_str(), names.iter().map(String::as_str)))
    }

    fn add<'a>(&mut self, card: &str, names: impl IntoIterator<Item = &'a str>) {
        // Tabs and line ends are the file's separators, so a name must not contain them.
        let tidy = |name: &str| name.trim().replace(['\t', '\n', '\r'], " ");
        let names = names.into_iter().map(tidy).filter(|name| !name.is_empty() && name != card);
        let mut names = names.peekable();
        if names.peek().is_some() {
            self.0.entry(tidy(card)).or_default().extend(names);
        }
    }

    fn read_table(&mut self, file: impl Read) -> Result<(), CardFileError> {
        let mut bytes = Vec::new();
        file.take(MAX_TABLE_BYTES).read_to_end(&mut bytes).map_err(CardFileError::Unreadable)?;
        let text = str::from_utf8(&bytes).or(Err(CardFileError::NoNames))?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if let Some(rest) = text.strip_prefix(HEADING) {
            let (version, rows) = rest.split_once('\n').unwrap_or((rest, ""));
            for row in upgrade(FORMAT, version, rows)?.lines() {
                let (card, names) = row.split_once('\t').unwrap_or_default();
                self.add(card, names.split('\t'));
            }
            return Ok(());
        }
        let mut rows = text.lines().map(|row| row.split('\t').collect::<Vec<_>>());
        let heading = rows.next().unwrap_or_default();
        let column = |title| {
            heading
                .iter()
                .position(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(title))
        };
        let (other, card) =
            column("alt_name").zip(column("oracle_name")).ok_or(CardFileError::NoNames)?;
        for (line, row) in (2..).zip(rows).filter(|(_, row)| !row.concat().trim().is_empty()) {
            if row.len() != heading.len() {
                let cause = format!("expected {} columns, and found {}", heading.len(), row.len());
                return Err(CardFileError::Line { line, cause });
            }
            self.add(row[card], [row[other]]);
        }
        Ok(())
    }
}

fn start_of(file: &mut impl BufRead) -> Result<&[u8], CardFileError> {
    file.fill_buf().map_err(CardFileError::Unreadable)
}
