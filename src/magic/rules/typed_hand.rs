//! Reading the cards of a hand as a player types them: "2 Island, bolt, Sheoldred, the Apocalypse".

use super::{BadHand, Library, OPENING_HAND};
use crate::magic::cards::{NameKey, front_of};

const SEPARATORS: [char; 3] = ['|', ';', '\n'];
/// No card's name has more commas than this.
const MAX_COMMAS: usize = 4;
/// Each is a card of its own, so "Island" never stands for Volcanic Island.
const BASIC_LANDS: [&str; 6] = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"];

/// Gives the full name of the card that one typed name means.
type Find<'a> = &'a dyn Fn(&str) -> Result<String, BadHand>;

/// The full name of each copy that `text` lists.
pub(crate) fn cards_in(text: &str, find: Find) -> Result<Vec<String>, BadHand> {
    let mut entries = Vec::new();
    for part in text.split(SEPARATORS) {
        entries.extend(between_commas(part, find).or_else(
            |fault| match text.contains(SEPARATORS) {
                // Here a comma is more likely part of a name, which the message should give whole.
                true => entry(part.trim(), find).map(|entry| vec![entry]),
                false => Err(fault),
            },
        )?);
    }
    let copies = entries.iter().fold(0, |sum: u32, (copies, _)| sum.saturating_add(*copies));
    if copies > OPENING_HAND {
        return Err(BadHand::Size(copies));
    }
    Ok(entries.into_iter().flat_map(|(copies, name)| vec![name; copies as usize]).collect())
}

/// A comma may be part of a name, so the longest run of pieces that is one comes first.
fn between_commas(text: &str, find: Find) -> Result<Vec<(u32, String)>, BadHand> {
    let pieces: Vec<_> = text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
    let (mut entries, mut rest) = (Vec::new(), &pieces[..]);
    while !rest.is_empty() {
        let run = |length: usize| Ok((length, entry(&rest[..length].join(", "), find)?));
        let mut longer = (2..=rest.len().min(MAX_COMMAS + 1)).rev();
        let (length, entry) = longer.find_map(|it| run(it).ok()).map_or_else(|| run(1), Ok)?;
        entries.push(entry);
        rest = &rest[length..];
    }
    Ok(entries)
}

/// A name, with any count before it or after it, as in "2 Islands" or "Opt x2".
fn entry(text: &str, find: Find) -> Result<(u32, String), BadHand> {
    let count = |word: &str| word.trim_matches(['x', 'X', '×']).parse().ok();
    let before =
        text.split_once(char::is_whitespace).and_then(|(word, name)| Some((count(word)?, name)));
    let after = || {
        text.rsplit_once(char::is_whitespace).and_then(|(name, word)| Some((count(word)?, name)))
    };
    match (find(text), before.or_else(after)) {
        (Err(_), Some((copies, name))) => {
            let singular = name.trim().strip_suffix('s').filter(|_| copies > 1);
            let found = find(name.trim())
                .or_else(|fault| singular.and_then(|it| find(it).ok()).ok_or(fault));
            Ok((copies, found?))
        }
        (found, _) => Ok((1, found?)),
    }
}

impl Library {
    /// The full name of the card with this name, or else of the only one that has a word starting
    /// with it.
    pub(crate) fn card_meant_by(&self, typed: &str) -> Result<String, BadHand> {
        let key = NameKey::new(typed);
        let is_it = |name: &str| NameKey::new(name) == key;
        let names = self.cards.iter().map(|card| &card.name);
        if let Some(name) = names.clone().find(|name| is_it(name) || name.split(" // ").any(is_it))
        {
            return Ok(name.clone());
        }
        let may_be_short = !key.as_str().is_empty() && !BASIC_LANDS.into_iter().any(is_it);
        let fits = |name: &&String| {
            let mut starts = name.match_indices([' ', '-']).map(|(at, _)| at + 1).chain([0]);
            may_be_short
                && starts.any(|at| NameKey::new(&name[at..]).as_str().starts_with(key.as_str()))
        };
        match names.filter(fits).collect::<Vec<_>>()[..] {
            [] => Err(BadHand::NotInDeck(typed.to_owned())),
            [name] => Ok(name.clone()),
            ref names => Err(BadHand::Ambiguous {
                typed: typed.to_owned(),
                names: names.iter().map(|name| front_of(name).to_owned()).collect(),
            }),
        }
    }
}
