//! Reading the files that the user names.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;

use super::complain;
use crate::magic::{CardIndex, OtherNames, Refusal, encoding_of};

/// The most that is read of a decklist: a million characters in UTF-16, plus a byte-order mark.
const MAX_LIST_BYTES: u64 = 2_000_002;
/// One byte more than an import accepts, so that the import itself reports an oversized file.
pub(crate) const MAX_CARD_BYTES: u64 = 1_000_000_001;

/// Reads a decklist in UTF-8, UTF-16 with a byte-order mark, or Windows-1252.
pub(crate) fn list(path: &Path) -> Result<String> {
    let bytes = bytes(path, MAX_LIST_BYTES + 1)?;
    ensure!(bytes.len() as u64 <= MAX_LIST_BYTES, Refusal::TooLong);
    let encoding = Encoding::for_label(encoding_of(&bytes).as_bytes());
    Ok(encoding.expect("the label is a standard one").decode(&bytes).0.into_owned())
}

/// Adds a file's cards to an index.
pub(crate) fn import_file(cards: &mut CardIndex, path: &Path) -> Result<()> {
    let imported = bytes(path, MAX_CARD_BYTES).and_then(|file| import(cards, &file));
    imported.with_context(|| path.display().to_string())
}

pub(crate) fn import(cards: &mut CardIndex, file: &[u8]) -> Result<()> {
    cards.import(file)?.iter().for_each(complain);
    Ok(())
}

pub(crate) fn other_names(path: &Path) -> Result<OtherNames> {
    let read = || anyhow::Ok(OtherNames::read(File::open(path)?)?);
    read().with_context(|| path.display().to_string())
}

pub(crate) fn other_names_beside(index: &Path) -> Result<Option<OtherNames>> {
    Some(names_beside(index)).filter(|path| path.exists()).as_deref().map(other_names).transpose()
}

/// The path of the file of other names that goes with a card index.
pub(crate) fn names_beside(index: &Path) -> PathBuf {
    match index.extension() {
        Some(extension) if extension == "idx" => index.with_extension("names"),
        _ => index.with_added_extension("names"),
    }
}

fn bytes(path: &Path, most: u64) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
