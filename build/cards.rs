//! Packs a sorted table of cards so that gzip does a quarter better on it.
//!
//! There are four parts, with a NUL between them. A number is the letter whose code is one more.
//!
//! 1. For each row, the number of bytes that its name shares with the one before.
//! 2. For each row, a line with the rest of its name.
//! 3. For each row, the number of its line in the last part.
//! 4. What follows the name, once for all the rows that share it, and the commonest first.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs::File,
    io::{self, Write},
};

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};

/// The file is gzipped, with a heading and then a row a line.
pub fn pack(file: &str, heading: &str) -> io::Result<Vec<u8>> {
    let table = io::read_to_string(MultiGzDecoder::new(File::open(file)?))?;
    let mut lines = table.lines();
    if lines.next() != Some(heading) {
        return Err(io::Error::other(format!("{file} does not start with {heading:?}")));
    }
    let rows = lines.filter_map(|row| row.split_once('\t'));
    let (names, columns): (Vec<_>, Vec<_>) = rows.unzip();

    let earlier = [""].iter().chain(&names);
    let shared: Vec<_> = names.iter().zip(earlier).map(|(one, other)| shared(one, other)).collect();
    let endings: Vec<_> = names.iter().zip(&shared).map(|(name, &start)| &name[start..]).collect();
    let distinct = commonest_first(&columns);
    let places: BTreeMap<_, _> = distinct.iter().zip(0..).collect();
    let parts = [
        shared.into_iter().map(letter).collect(),
        endings.join("\n"),
        columns.iter().map(|columns| letter(places[columns])).collect(),
        distinct.join("\n"),
    ];

    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    for part in parts {
        write!(packed, "{part}\0")?;
        // Gives each part a code of its own.
        packed.flush()?;
    }
    packed.finish()
}

fn shared(one: &str, other: &str) -> usize {
    let pairs = one.chars().zip(other.chars());
    pairs.take_while(|(one, other)| one == other).map(|(letter, _)| letter.len_utf8()).sum()
}

fn commonest_first<'a>(texts: &[&'a str]) -> Vec<&'a str> {
    let mut counts = BTreeMap::<_, u32>::new();
    texts.iter().for_each(|&text| *counts.entry(text).or_default() += 1);
    let mut distinct: Vec<_> = counts.keys().copied().collect();
    distinct.sort_by_key(|text| Reverse(counts[text]));
    distinct
}

fn letter(number: usize) -> char {
    char::from_u32(number as u32 + 1).expect("fewer than 55,000 rows differ after their names")
}
