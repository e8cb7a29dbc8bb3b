//! Reading the file of other names a few cards at a time, so that a worker can answer requests in
//! between.

use std::str::Lines;

use super::{FORMAT, HEADING};
use crate::magic::cards::aliases::Aliases;

/// An incremental reader of the unpacked file.
pub(crate) struct NameReader<'a> {
    lines: Lines<'a>,
    pub aliases: Aliases,
}

impl<'a> NameReader<'a> {
    /// `None` unless the text is one that [`super::OtherNames::write`] packed.
    pub(crate) fn open(text: &'a str) -> Option<Self> {
        let mut lines = text.lines();
        // The site's file is written by the same build, so it needs no migration.
        let version: u32 = lines.next()?.strip_prefix(HEADING)?.parse().ok()?;
        (version == FORMAT.version()).then(|| Self { lines, aliases: Aliases::default() })
    }

    /// Reads the names of up to this many cards. Returns whether there may be more.
    pub(crate) fn read(&mut self, cards: usize) -> bool {
        for _ in 0..cards {
            let Some(line) = self.lines.next() else { return false };
            let (card, names) = line.split_once('\t').unwrap_or_default();
            self.aliases.add(card, names.split('\t'));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::cards::{OtherNames, name::NameKey};

    fn read_whole(text: &str) -> Option<Aliases> {
        let mut reader = NameReader::open(text)?;
        while reader.read(1) {}
        Some(reader.aliases)
    }

    #[test]
    fn it_reads_what_was_written_and_nothing_else() {
        let table = "alt_name\toracle_name\nSchock\tShock\n島\tIsland\nInsel\tIsland";
        let mut file = Vec::new();
        OtherNames::read(table.as_bytes()).unwrap().write(&mut file).unwrap();
        let text = std::io::read_to_string(flate2::read::GzDecoder::new(&file[..])).unwrap();
        let aliases = read_whole(&text).unwrap();
        for [name, card] in [["Schock", "Shock"], ["島", "Island"], ["Insel", "Island"]] {
            assert_eq!(Vec::from_iter(aliases.matching(&NameKey::new(name))), [[name, card]]);
        }
        assert!(read_whole(table).is_none());
    }
}
