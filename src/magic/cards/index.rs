//! The card index, and the file that stores it.
//!
//! The file is gzipped text: a heading with the version, then a card a line.
//!
//! ```text
//! curveout-cards 1
//! name <tab> costs <tab> colour identity, or "?" <tab> land notation, or nothing [ <tab> traits
//!     [ <tab> ramp notation ] ]
//! ```

use std::{
    borrow::Cow,
    io::{self, Read, Write},
    sync::OnceLock,
};

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use rustc_hash::FxHashMap;

use super::{
    Card, Cost, OtherNames, Ramp,
    aliases::Aliases,
    card::FACE_SEPARATOR,
    colour::{letters, parse_letters},
    embedded,
    name::NameKey,
    scryfall,
    spelling::Speller,
    traits,
};

const HEADING: &str = "curveout-cards ";
const VERSION: &str = "1";
/// Several times Scryfall's file of Oracle cards.
const MOST_MEGABYTES: u64 = 1000;

/// Every known card, by name.
#[derive(Debug, Default)]
pub struct CardIndex {
    cards: Vec<Card>,
    by_name: FxHashMap<NameKey, usize>,
    /// Asked second, so that a face never hides a whole card of the same name.
    by_face: FxHashMap<NameKey, usize>,
    /// Asked last.
    pub(crate) aliases: Aliases,
    /// Made for the first unknown name.
    speller: OnceLock<Speller>,
}

/// Why a file of cards could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CardFileError {
    /// The compression is broken.
    #[error("the gzip data is damaged or cut short ({0})")]
    Gzip(io::Error),
    /// The file is past the size limit.
    #[error("the file holds more than {MOST_MEGABYTES} MB")]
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
    /// The file is sound but empty.
    #[error("the file holds no card")]
    NoCards,
    /// The file is empty, or is not a file of names.
    #[error(
        "the file holds no other names: neither Scryfall’s printings, nor a table in UTF-8 with \
         tabs and the columns alt_name and oracle_name"
    )]
    NoNames,
    /// The file, or its compression, broke off.
    #[error("the file cannot be read to its end ({0})")]
    Unreadable(io::Error),
}

impl From<serde_json::Error> for CardFileError {
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error.to_string())
    }
}

impl CardIndex {
    /// The cards that ship with the source.
    pub fn embedded() -> Self {
        let mut index = Self::default();
        index.insert_all(embedded::cards());
        index
    }

    /// The full index if there was one at build time, and otherwise [`CardIndex::embedded`].
    pub fn built_in() -> Self {
        #[cfg(full_cards)]
        {
            let file = include_bytes!(concat!(env!("OUT_DIR"), "/full"));
            let rows = super::packed::rows(file, |columns| parse_row(&format!("\t{columns}")).ok());
            let rows = rows.expect("`./dev cards` writes a sound index").into_iter();
            let mut index = Self::default();
            index.insert_all(rows.map(|(name, card)| Card { name, ..card }).collect());
            index
        }
        #[cfg(not(full_cards))]
        Self::embedded()
    }

    /// Adds the cards in an index, or in Scryfall's JSON or JSON Lines, gzipped or not. They
    /// replace cards of the same name. Returns a sentence for each card that had to be left out.
    pub fn import(&mut self, file: &[u8]) -> Result<Vec<String>, CardFileError> {
        let file = gunzip(file)?;
        let text = str::from_utf8(&file).map_err(|_| CardFileError::UnknownFormat)?;
        let text = text.trim_start_matches('\u{feff}');
        let (cards, left_out) = match text.strip_prefix(HEADING) {
            Some(rest) => (parse_rows(rest)?, Vec::new()),
            None => scryfall::read(text)?,
        };
        if cards.is_empty() && left_out.is_empty() {
            return Err(CardFileError::NoCards);
        }
        self.insert_all(cards);
        Ok(left_out)
    }

    /// Lets the known cards be found by these names too. An English name always comes first.
    pub fn add_other_names(&mut self, other_names: &OtherNames) {
        other_names.by_card().for_each(|(card, names)| self.aliases.add(card, names));
    }

    /// Writes the index as a file that [`CardIndex::import`] reads.
    pub fn write(&self, file: impl Write) -> io::Result<()> {
        let mut rows: Vec<_> = self.cards.iter().map(row).collect();
        rows.sort_unstable();
        let mut file = GzEncoder::new(file, Compression::best());
        writeln!(file, "{HEADING}{VERSION}\n{}", rows.join("\n"))?;
        file.finish().map(drop)
    }

    /// How many cards there are.
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    /// Finds a card by its full name, the name of one face, or another name that is its alone.
    pub(crate) fn find(&self, name: &str) -> Option<&Card> {
        let key = NameKey::new(name);
        let place = self.place_of(&key).or_else(|| {
            // Some differ only in their accents, such as Relámpago and Relâmpago.
            let (mut all, typed) = (self.meanings(&key), name.to_lowercase());
            only_card(&all).or_else(|| {
                all.retain(|(_, printed)| printed.to_lowercase() == typed);
                only_card(&all)
            })
        })?;
        Some(&self.cards[place])
    }

    /// The card with exactly this full name.
    pub(crate) fn get(&self, name: &str) -> Option<&Card> {
        self.by_name.get(&NameKey::new(name)).map(|&place| &self.cards[place])
    }

    fn place_of(&self, name: &NameKey) -> Option<usize> {
        self.by_name.get(name).or_else(|| self.by_face.get(name)).copied()
    }

    /// The known cards that have this as another name, each with the name as printed.
    fn meanings(&self, name: &NameKey) -> Vec<(usize, &str)> {
        let known = |[printed, card]: [_; 2]| Some((self.place_of(&NameKey::new(card))?, printed));
        self.aliases.matching(name).filter_map(known).collect()
    }

    /// As [`CardIndex::find`], where `//` after a name starts its other face or else a comment.
    pub(crate) fn find_typed(&self, name: &str) -> Option<&Card> {
        self.find(name).or_else(|| {
            let (front, rest) = name.split_once("//")?;
            let card = self.find(front)?;
            self.find(rest).is_none_or(|other| other == card).then_some(card)
        })
    }

    #[cfg(any(feature = "web", test))]
    pub(crate) fn has_name_starting_with(&self, typed: &str) -> bool {
        let typed = NameKey::new(typed);
        let mut names = self.by_name.keys().chain(self.by_face.keys());
        names.any(|name| name.as_str().starts_with(typed.as_str()))
    }

    /// The few names that a misspelt or unfinished one most likely means.
    pub(crate) fn similar(&self, typed: &str) -> Vec<&str> {
        const MOST: usize = 4;
        let typed = NameKey::new(typed);
        let meanings = self.meanings(&typed);
        if !meanings.is_empty() {
            let mut names: Vec<_> =
                meanings.iter().map(|&(place, _)| &*self.cards[place].name).collect();
            names.dedup();
            return names;
        }
        let speller =
            self.speller.get_or_init(|| Speller::new(self.by_name.iter().chain(&self.by_face)));
        // A whole card comes before one that has a face of the same name.
        let near = speller.candidates(&typed).map(|(rank, place)| {
            let name = &*self.cards[place].name;
            (rank, name.contains(FACE_SEPARATOR), name)
        });
        let mut near: Vec<_> = near.collect();
        near.sort_unstable();
        let mut names = Vec::new();
        for (.., name) in near {
            if names.len() < MOST && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    pub(super) fn insert_all(&mut self, cards: Vec<Card>) {
        self.speller.take();
        self.by_name.reserve(cards.len());
        for card in cards {
            let end = self.cards.len();
            let place = *self.by_name.entry(NameKey::new(&card.name)).or_insert(end);
            if card.front_name().len() < card.name.len() {
                for face in card.face_names() {
                    self.by_face.entry(NameKey::new(face)).or_insert(place);
                }
            }
            match self.cards.get_mut(place) {
                Some(known) => *known = card,
                None => self.cards.push(card),
            }
        }
    }
}

fn only_card(meanings: &[(usize, &str)]) -> Option<usize> {
    let mut places = meanings.iter().map(|&(place, _)| place);
    places.next().filter(|first| places.all(|other| other == *first))
}

pub(super) fn gunzip(file: &[u8]) -> Result<Cow<'_, [u8]>, CardFileError> {
    let most_bytes = MOST_MEGABYTES * 1_000_000;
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

pub(super) fn row(card: &Card) -> String {
    let text = |cost: &Option<Cost>| cost.as_ref().map(Cost::to_string).unwrap_or_default();
    let costs = card.costs.iter().map(text).collect::<Vec<_>>().join(FACE_SEPARATOR);
    let identity = card.identity.map_or("?".to_owned(), letters);
    let land = card.land.as_ref().map(ToString::to_string).unwrap_or_default();
    let traits: Vec<_> = card.traits.iter().copied().map(traits::words).collect();
    let ramp = card.ramp.as_ref().map(ToString::to_string).unwrap_or_default();
    let optional = format!("\t{}\t{ramp}", traits.join(FACE_SEPARATOR));
    format!("{}\t{costs}\t{identity}\t{land}{}", card.name, optional.trim_end())
}

pub(super) fn check_version(version: &str) -> Result<(), CardFileError> {
    match version.trim() {
        VERSION => Ok(()),
        other => Err(CardFileError::Version(other.to_owned())),
    }
}

fn parse_rows(text: &str) -> Result<Vec<Card>, CardFileError> {
    let mut lines = text.lines();
    check_version(lines.next().unwrap_or_default())?;
    (2..)
        .zip(lines)
        .filter(|(_, row)| !row.trim().is_empty())
        .map(|(line, row)| parse_row(row).map_err(|cause| CardFileError::Line { line, cause }))
        .collect()
}

pub(super) fn parse_row(row: &str) -> Result<Card, String> {
    let mut columns = row.split('\t');
    let [Some(name), Some(costs), Some(identity), Some(land)] = [(); 4].map(|()| columns.next())
    else {
        return Err("expected four columns with tabs between them".to_owned());
    };
    let costs: Result<_, _> = costs.split(FACE_SEPARATOR).map(Cost::parse_optional).collect();
    let traits = columns.next().filter(|traits| !traits.trim().is_empty());
    let ramp = columns.next().filter(|ramp| !ramp.trim().is_empty()).map(str::parse::<Ramp>);
    Ok(Card {
        name: name.to_owned(),
        ramp: ramp.transpose().map_err(|error| error.to_string())?.map(Box::new),
        traits: traits
            .iter()
            .flat_map(|all| all.split(FACE_SEPARATOR))
            .map(traits::named)
            .collect(),
        costs: costs.map_err(|error| error.to_string())?,
        land: match land {
            "" => None,
            _ => Some(land.parse().map_err(|error| format!("{error}"))?),
        },
        identity: match identity {
            "?" => None,
            _ => Some(parse_letters(identity).ok_or(format!("“{identity}” is not a colour"))?),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_card_is_suggested_before_a_face_of_the_same_name() {
        let mut cards = CardIndex::default();
        cards.insert_all(["Adept // Shock", "Shock"].map(Card::named).into());
        assert_eq!(cards.similar("Shokc"), ["Shock", "Adept // Shock"]);
    }
}
