//! Reading the files that the user names.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use curveout::magic::{CardIndex, OtherNames, Refusal, encoding_of};
use encoding_rs::Encoding;

use crate::complain;

/// A megabyte of text in its widest encoding: beyond this the file is not read on.
const MOST_LIST_BYTES: u64 = 2_000_002;
/// One past what an import accepts, which then names the limit.
pub const MOST_CARD_BYTES: u64 = 1_000_000_001;

/// A decklist in UTF-8, UTF-16 with its mark, or Windows-1252.
pub fn list(path: &Path) -> Result<String> {
    let bytes = bytes(path, MOST_LIST_BYTES + 1)?;
    ensure!(bytes.len() as u64 <= MOST_LIST_BYTES, Refusal::TooLong);
    let encoding = Encoding::for_label(encoding_of(&bytes).as_bytes());
    Ok(encoding.expect("the label is a standard one").decode(&bytes).0.into_owned())
}

/// Adds a file's cards to an index.
pub fn import_file(cards: &mut CardIndex, path: &Path) -> Result<()> {
    let imported = bytes(path, MOST_CARD_BYTES).and_then(|file| import(cards, &file));
    imported.with_context(|| path.display().to_string())
}

pub fn import(cards: &mut CardIndex, file: &[u8]) -> Result<()> {
    cards.import(file)?.iter().for_each(complain);
    Ok(())
}

pub fn other_names(path: &Path) -> Result<OtherNames> {
    let read = || anyhow::Ok(OtherNames::read(File::open(path)?)?);
    read().with_context(|| path.display().to_string())
}

/// Where an index has its other names.
pub fn names_beside(index: &Path) -> PathBuf {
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
