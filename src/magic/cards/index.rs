//! Finding cards by name.

use std::{iter::once, sync::OnceLock};

use rustc_hash::FxHashMap;

use super::{
    Card, OtherNames,
    aliases::Aliases,
    card::{FACE_SEPARATOR, without_repeat},
    date::CardDate,
    embedded,
    name::NameKey,
    spelling::Speller,
};
use crate::sorting::sort_by;

/// Every known card, by name.
#[derive(Debug, Default)]
pub struct CardIndex {
    cards: Vec<Card>,
    /// For each key, the indices of the cards with that name or face name. There is nearly always
    /// just one.
    by_key: FxHashMap<NameKey, Vec<usize>>,
    /// Other names, such as translations. They are searched only if no English name matches.
    pub(crate) aliases: Aliases,
    /// How recent the cards are. `None` if the files that they came from do not say.
    pub(crate) date: Option<CardDate>,
    /// Suggests spellings. It is built when the first unknown name needs it.
    speller: OnceLock<Speller>,
}

impl CardIndex {
    /// The cards that ship with the source.
    pub fn embedded() -> Self {
        Self { date: CardDate::parse(embedded::DATE), ..Self::of(embedded::cards()) }
    }

    /// The full index if there was one at build time, and otherwise [`CardIndex::embedded`].
    pub fn built_in() -> Self {
        #[cfg(full_cards)]
        {
            let mut index = Self::default();
            let file = include_bytes!("../../../data/full.idx");
            index.import(file).expect("`./dev cards` writes a sound index");
            index
        }
        #[cfg(not(full_cards))]
        Self::embedded()
    }

    pub(super) fn of(cards: Vec<Card>) -> Self {
        let mut index = Self::default();
        index.insert_all(cards);
        index
    }

    /// Lets the known cards be found by these names too. An English name always comes first.
    pub fn add_other_names(&mut self, other_names: &OtherNames) {
        other_names.by_card().for_each(|(card, names)| self.aliases.add(card, names));
    }

    /// How many cards there are.
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    pub(crate) fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Finds a card by its full name, the name of one face, or another name that no other card
    /// shares.
    pub(crate) fn find(&self, name: &str) -> Option<&Card> {
        let position = self.position_of(name).or_else(|| {
            // Some other names differ only in their accents, such as Relámpago and Relâmpago.
            let (mut all, typed) = (self.meanings(&NameKey::new(name)), name.to_lowercase());
            only_card(&all).or_else(|| {
                all.retain(|(_, printed)| printed.to_lowercase() == typed);
                only_card(&all)
            })
        })?;
        Some(&self.cards[position])
    }

    /// The card with this full name, letter for letter.
    pub(crate) fn exactly(&self, name: &str) -> Option<&Card> {
        let positions = self.by_key.get(&NameKey::new(name))?;
        positions.iter().map(|&position| &self.cards[position]).find(|card| card.name == name)
    }

    /// The card with this full name, ignoring case, accents, spacing and the like. See [`NameKey`].
    pub(crate) fn get(&self, name: &str) -> Option<&Card> {
        let card = &self.cards[self.position_of(name)?];
        (NameKey::new(&card.name) == NameKey::new(name)).then_some(card)
    }

    /// The index of the card with this English name. If several match, the closest spelling wins,
    /// so that "Lava Axe" is never the joke card "Lava, Axe". Ties go to a real card, then to a
    /// match on the full name, then to a match on the front face.
    fn position_of(&self, name: &str) -> Option<usize> {
        let name = without_repeat(name);
        let key = NameKey::new(name);
        let positions = self.by_key.get(&key)?;
        if let [only] = positions[..] {
            return Some(only);
        }
        let typed = name.trim().to_lowercase();
        positions.iter().copied().min_by_key(|&position| {
            let card = &self.cards[position];
            let names = once(&*card.name).chain(card.face_names()).enumerate();
            let alike = names.filter(|(_, name)| NameKey::new(name) == key);
            let rank = |(face, name): (usize, &str)| {
                (strsim::osa_distance(&typed, &name.to_lowercase()), !card.is_real(), face)
            };
            (alike.map(rank).min(), &card.name)
        })
    }

    /// The known cards that have this as another name, each with the name as printed.
    fn meanings(&self, name: &NameKey) -> Vec<(usize, &str)> {
        let known = |[printed, card]: [_; 2]| Some((self.position_of(card)?, printed));
        self.aliases.matching(name).filter_map(known).collect()
    }

    /// As [`CardIndex::find`], but `//` after a name may start either its other face or a comment.
    pub(crate) fn find_typed(&self, name: &str) -> Option<&Card> {
        self.find(name).or_else(|| {
            // Try the second `//` too, for a two-faced name that is followed by a comment.
            name.match_indices("//").take(2).find_map(|(start, slashes)| {
                let card = self.find(&name[..start])?;
                let rest = self.find(&name[start + slashes.len()..]);
                rest.is_none_or(|other| other == card).then_some(card)
            })
        })
    }

    pub(crate) fn has_name_starting_with(&self, typed: &str) -> bool {
        self.speller().has_name_starting_with(&NameKey::new(typed))
    }

    fn speller(&self) -> &Speller {
        self.speller.get_or_init(|| {
            let names = self.by_key.iter();
            Speller::new(
                names.flat_map(|(key, all)| all.iter().map(move |position| (key, position))),
            )
        })
    }

    /// The few names that a misspelt or unfinished one most likely means.
    pub(crate) fn similar(&self, typed: &str) -> Vec<&str> {
        const MAX: usize = 4;
        let typed = NameKey::new(typed);
        let meanings = self.meanings(&typed);
        if !meanings.is_empty() {
            let mut names: Vec<_> =
                meanings.iter().map(|&(position, _)| &*self.cards[position].name).collect();
            names.dedup();
            return names;
        }
        // Among equally close names, real cards come before jokes, and a one-faced card before a
        // card with a face of that name.
        let near = self.speller().candidates(&typed).map(|(rank, position)| {
            let card = &self.cards[position];
            (rank, !card.is_real(), card.name.contains(FACE_SEPARATOR), &*card.name)
        });
        let mut near: Vec<_> = near.collect();
        sort_by(&mut near, Ord::cmp);
        let mut names = Vec::new();
        for (.., name) in near {
            if names.len() < MAX && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Adds cards. Each replaces any card of exactly its name, unless the old card is real and the
    /// new one is not.
    pub(super) fn insert_all(&mut self, cards: Vec<Card>) {
        self.speller.take();
        self.by_key.reserve(cards.len());
        for mut card in cards {
            let end = self.cards.len();
            let positions = self.by_key.entry(NameKey::new(&card.name)).or_default();
            if let Some(&position) = positions.iter().find(|&&at| self.cards[at].name == card.name)
            {
                if card.is_real() || !self.cards[position].is_real() {
                    card.keep_mechanics_of(&self.cards[position]);
                    self.cards[position] = card;
                }
                continue;
            }
            positions.push(end);
            // Index each face's name too, except for "X // X", where X is a card of its own.
            if card.front_name() != card.name && without_repeat(&card.name) == card.name {
                for face in card.face_names() {
                    self.by_key.entry(NameKey::new(face)).or_default().push(end);
                }
            }
            self.cards.push(card);
        }
    }
}

fn only_card(meanings: &[(usize, &str)]) -> Option<usize> {
    let mut positions = meanings.iter().map(|&(position, _)| position);
    positions.next().filter(|first| positions.all(|other| other == *first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_card_is_suggested_before_a_face_of_the_same_name() {
        let cards = CardIndex::of(["Adept // Shock", "Shock"].map(Card::named).into());
        assert_eq!(cards.similar("Shokc"), ["Shock", "Adept // Shock"]);
    }
}
