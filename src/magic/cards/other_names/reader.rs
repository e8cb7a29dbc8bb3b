//! Reading the file of other names a few cards at a time, so that a worker can answer requests in
//! between.

use std::io::{BufRead, BufReader, Lines};

use flate2::read::MultiGzDecoder;

use super::{FORMAT, HEADING};
use crate::magic::cards::aliases::Aliases;

/// An incremental reader. Its methods return `None` unless the file is one that
/// [`super::OtherNames::write`] wrote.
pub(crate) struct NameReader<'a> {
    lines: Lines<BufReader<MultiGzDecoder<&'a [u8]>>>,
    pub aliases: Aliases,
}

impl<'a> NameReader<'a> {
    pub(crate) fn open(file: &'a [u8]) -> Option<Self> {
        let mut lines = BufReader::new(MultiGzDecoder::new(file)).lines();
        // The site's file is written by the same build, so it needs no migration.
        let version: u32 = lines.next()?.ok()?.strip_prefix(HEADING)?.parse().ok()?;
        (version == FORMAT.version()).then(|| Self { lines, aliases: Aliases::default() })
    }

    /// Reads the names of up to this many cards. Returns whether there may be more.
    pub(crate) fn read(&mut self, cards: usize) -> Option<bool> {
        for _ in 0..cards {
            let Some(line) = self.lines.next().transpose().ok()? else { return Some(false) };
            let mut names = line.split('\t');
            self.aliases.add(names.next()?, names);
        }
        Some(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::cards::{OtherNames, name::NameKey};

    fn read_whole(file: &[u8]) -> Option<Aliases> {
        let mut reader = NameReader::open(file)?;
        while reader.read(1)? {}
        Some(reader.aliases)
    }

    #[test]
    fn it_reads_what_was_written_and_nothing_cut_short() {
        let table = "alt_name\toracle_name\nSchock\tShock\n島\tIsland\nInsel\tIsland";
        let mut file = Vec::new();
        OtherNames::read(table.as_bytes()).unwrap().write(&mut file).unwrap();
        let aliases = read_whole(&file).unwrap();
        for [name, card] in [["Schock", "Shock"], ["島", "Island"], ["Insel", "Island"]] {
            assert_eq!(Vec::from_iter(aliases.matching(&NameKey::new(name))), [[name, card]]);
        }
        assert!((0..file.len()).all(|length| read_whole(&file[..length]).is_none()));
        assert!(read_whole(table.as_bytes()).is_none());
    }
}
