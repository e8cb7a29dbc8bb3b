//! The site's file of cards: the index's rows, packed tightly because the first result waits for
//! this download. Each build of the site writes and reads its own, so the format has no version.
//!
//! It has several parts, each ending in a NUL. They are compressed separately with bzip2, which
//! does a fifth better than gzip on them. A number n is stored as the character with code n + 1.
//!
//! 1. For each row, the number of bytes that its name shares with the one before.
//! 2. For each row, a line with the rest of its name.
//! 3. Two parts for each of the four pieces of a row. The first has, for each row, the number
//!    of a line in the second, which has each distinct piece, commonest first.

pub(crate) use self::writing::write;
use super::{Card, CardIndex, row};

/// Unpacks the cards. `None` unless the file is one that `write` wrote.
pub(crate) fn read(file: &[u8]) -> Option<CardIndex> {
    let text = std::io::read_to_string(bzip2::bufread::MultiBzDecoder::new(file)).ok()?;
    let mut parts = text.split('\0');
    let (shared, endings) = (parts.next()?, parts.next()?);
    let mut cards = Vec::<Card>::with_capacity(shared.len());
    let (positions, nameless) = piece(&mut parts, "\t")?;
    for ((shared, ending), position) in
        numbers(shared).zip(endings.split('\n')).zip(numbers(positions))
    {
        let start = cards.last().map_or("", |card| &card.name).get(..shared)?;
        cards.push(Card { name: [start, ending].concat(), ..nameless.get(position)?.clone() });
    }
    for _ in ["tags and formats", "mechanics", "behaviour"] {
        let (positions, only_that) = piece(&mut parts, "\t\t?\t\t\t\t")?;
        for (card, position) in cards.iter_mut().zip(numbers(positions)) {
            let Card { tags, legal, mechanics, behaviour, .. } = only_that.get(position)?;
            (card.tags, card.legal) = (card.tags | *tags, card.legal | *legal);
            card.mechanics.extend_from_slice(mechanics);
            card.behaviour.clone_from(behaviour);
        }
    }
    Some(CardIndex::of(cards))
}

/// The next two parts. Each distinct piece is read as a row that starts with the blank `columns`.
fn piece<'a>(parts: &mut std::str::Split<'a, char>, columns: &str) -> Option<(&'a str, Vec<Card>)> {
    let (positions, distinct) = (parts.next()?, parts.next()?);
    let cards = distinct.split('\n').map(|piece| row::parse(&[columns, piece].concat()).ok());
    Some((positions, cards.collect::<Option<_>>()?))
}

fn numbers(letters: &str) -> impl Iterator<Item = usize> {
    letters.chars().map(|letter| letter as usize - 1)
}

mod writing {
    use std::{
        cmp::Reverse,
        collections::BTreeMap,
        io::{self, Write},
    };

    use bzip2::{Compression, write::BzEncoder};

    use super::{CardIndex, row};

    pub(crate) fn write(cards: &CardIndex, mut file: impl Write) -> io::Result<()> {
        let rows = cards.sorted_rows();
        let (names, columns): (Vec<_>, Vec<_>) =
            rows.iter().filter_map(|row| row.split_once('\t')).unzip();

        let earlier = [""].iter().chain(&names);
        let shared: Vec<_> =
            names.iter().zip(earlier).map(|(one, other)| shared(one, other)).collect();
        let endings: Vec<_> =
            names.iter().zip(&shared).map(|(name, &start)| &name[start..]).collect();
        let mut parts = vec![letters(shared)?, endings.join("\n")];
        for piece in 0..4 {
            let each: Vec<_> = columns.iter().map(|columns| pieces(columns)[piece]).collect();
            let distinct = commonest_first(&each);
            let positions: BTreeMap<_, _> = distinct.iter().zip(0..).collect();
            parts.push(letters(each.iter().map(|text| positions[text]))?);
            parts.push(distinct.join("\n"));
        }

        for part in parts {
            let mut packed = BzEncoder::new(&mut file, Compression::best());
            write!(packed, "{part}\0")?;
            packed.finish()?;
        }
        Ok(())
    }

    /// The columns up to ramp, the tags and formats, the mechanics, and the behaviour. They vary
    /// independently, so there are far fewer distinct pieces than distinct rows.
    fn pieces(columns: &str) -> [&str; 4] {
        let last = columns.match_indices('\t').nth(row::COLUMNS - 3);
        let (first, last) =
            last.map_or((columns, ""), |(at, _)| (&columns[..at], &columns[at + 1..]));
        let (last, behaviour) =
            last.split_at(last.find(row::BEFORE_BEHAVIOUR).unwrap_or(last.len()));
        let (words, clauses) = last.split_at(last.find(';').unwrap_or(last.len()));
        [first, words, clauses, behaviour]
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

    fn letters(numbers: impl IntoIterator<Item = usize>) -> io::Result<String> {
        let letters = numbers.into_iter().map(|number| char::from_u32(number as u32 + 1));
        letters.collect::<Option<_>>().ok_or(io::Error::other("there are too many kinds of card"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_card_and_a_damaged_file_gives_none() {
        for cards in [CardIndex::embedded()].into_iter().chain(crate::reference::cards()) {
            let mut file = Vec::new();
            write(&cards, &mut file).unwrap();
            assert_eq!(read(&file).unwrap().sorted_rows(), cards.sorted_rows());
            assert!(read(&file[..file.len() / 2]).is_none());
        }
        assert!(read(b"<html>").is_none());
    }
}
