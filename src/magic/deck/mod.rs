//! A list with its names looked up.

mod arena;
mod rewrite;
mod sideboarding;

use std::{collections::BTreeSet, fmt};

pub(crate) use self::sideboarding::SideboardPlan;
use super::{
    cards::{COLOURS, Card, CardTile, CardTiles, Mana, Tag, land::Land},
    decklist::{Decklist, Entry, Section, quoted},
};
use crate::{
    magic::{
        cards::{CardIndex, Ramp},
        decklist::{Fix, Note, Problem},
        refusal::Refusal,
    },
    sorting::{in_order, sort_by_key},
};

/// A search for similar names scans every card, so only this many unknown names get suggestions.
const MAX_SEARCHES: usize = 20;

/// A list's cards, together with every line that was not understood.
#[derive(Clone, Debug)]
pub struct Deck<'a> {
    /// The known cards of the library, each once, in the order of the list.
    pub(super) library: Vec<Copies<'a>>,
    pub(super) commanders: Vec<Commander<'a>>,
    /// Unknown cards in the library, which count as blanks.
    pub(super) unknown_cards: u32,
    pub(super) sideboard: u32,
    /// The known cards of the sideboard, with any companion.
    pub(super) sideboard_cards: Vec<Copies<'a>>,
    text: String,
    lookup: Lookup<'a>,
    entries: Vec<Entry<'a>>,
    problems: Vec<Problem>,
    notes: Vec<Note>,
    unknown_names: BTreeSet<String>,
    missed_a_name: bool,
}

/// The cards in each section of a deck, known or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// In the command zone.
    pub commanders: u32,
    /// In the main deck.
    pub library: u32,
    /// In the sideboard, with any companion.
    pub sideboard: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Copies<'a> {
    pub card: &'a Card,
    pub count: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Commander<'a> {
    pub name: String,
    /// `None` if the card is unknown. Commander's rules apply all the same.
    pub card: Option<&'a Card>,
}

/// Where a deck's cards came from.
#[derive(Clone, Copy)]
struct Lookup<'a> {
    cards: &'a CardIndex,
    additions: Option<&'a CardIndex>,
}

impl<'a> Lookup<'a> {
    fn find(self, name: &str) -> Option<&'a Card> {
        match self.cards.find_typed(name) {
            Some(card) => {
                let added = self.additions.and_then(|added| added.get(&card.name));
                // `get` ignores commas, so check that the addition is this card and not a near
                // namesake.
                added.filter(|added| self.cards.get(&added.name) == Some(card)).or(Some(card))
            }
            None => self.additions?.find_typed(name),
        }
    }

    fn read(self, text: &str) -> Result<Deck<'a>, Refusal> {
        Deck::read_with(text, self.cards, self.additions)
    }
}

/// Leaves out the card indexes, which would print every card there is.
impl fmt::Debug for Lookup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Lookup").finish_non_exhaustive()
    }
}

impl<'a> Deck<'a> {
    /// Reads any format in `docs/decklists.md`. Only input past a limit is refused.
    pub fn read(text: &str, cards: &'a CardIndex) -> Result<Self, Refusal> {
        Self::read_with(text, cards, None)
    }

    /// As [`Deck::read`], where `additions` supply names that `cards` lacks and replace its cards.
    pub(crate) fn read_with(
        text: &str,
        cards: &'a CardIndex,
        additions: Option<&'a CardIndex>,
    ) -> Result<Self, Refusal> {
        let lookup = Lookup { cards, additions };
        let Decklist { entries, problems, notes, doubtful, missed_a_name, .. } =
            Decklist::parse(text, |name| lookup.find(name))?;
        let mut deck = Self {
            library: Vec::new(),
            commanders: Vec::new(),
            unknown_cards: 0,
            sideboard: 0,
            sideboard_cards: Vec::new(),
            text: text.to_owned(),
            lookup,
            entries: Vec::new(),
            problems,
            notes,
            unknown_names: BTreeSet::new(),
            missed_a_name,
        };
        let mut unknown = Vec::new();
        for entry in &entries {
            let in_sideboard =
                |other: &Entry| other.section == Section::Sideboard && other.card == entry.card;
            // Arena lists a companion in the sideboard as well.
            if entry.section != Section::Companion || !entries.iter().any(in_sideboard) {
                deck.add(entry);
            }
            if let (None, Some(consequence)) = (entry.card, consequence(entry.section)) {
                unknown.push((
                    entry,
                    format!("is misspelt or newer than the card data. {consequence}"),
                ));
            }
        }
        deck.unknown_names = in_order(unknown.iter().map(|(entry, _)| entry.name.clone()));
        let cards_missed = unknown.len();
        let skipped = "is not a known card or heading, so it is skipped.";
        unknown.extend(doubtful.iter().map(|entry| (entry, skipped.to_owned())));

        for (searches, (Entry { line, name, .. }, cause)) in unknown.into_iter().enumerate() {
            let similar = if searches < MAX_SEARCHES { cards.similar(name) } else { Vec::new() };
            let fixes = similar.into_iter().map(|card| Fix::rename(*line, name, card)).collect();
            deck.problems.push(Problem {
                line: *line,
                message: format!("{} {cause}", quoted(name)),
                fixes,
                unknown_card: (searches < cards_missed).then(|| name.clone()),
            });
        }
        sort_by_key(&mut deck.problems, |problem| problem.line);
        Ok(Self { entries, ..deck })
    }

    /// The lines that were not understood, in order.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The guesses about headings and sections.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The names, as typed, that are taken for cards and are not in the card data.
    pub fn unknown_names(&self) -> impl Iterator<Item = &str> {
        self.unknown_names.iter().map(String::as_str)
    }

    /// Whether some name was not found, so that loading other names might help: see
    /// [`CardIndex::add_other_names`].
    pub fn has_doubts(&self) -> bool {
        self.missed_a_name
    }

    /// A tile for each known card of the deck and its sideboard.
    pub(crate) fn tiles(&self) -> CardTiles {
        let listed = self.library.iter().chain(&self.sideboard_cards).map(|copies| copies.card);
        CardTiles(self.known_commanders().chain(listed).map(CardTile::of).collect())
    }

    /// The cards in the library that the card data lacks.
    pub(crate) fn unknown_count(&self) -> u32 {
        self.unknown_cards
    }

    /// Whether so many cards are unknown that the deck should not be judged by the rest.
    pub(crate) fn is_partial(&self) -> bool {
        is_partial(self.unknown_cards, self.size())
    }

    /// As [`Self::is_partial`], once lands have filled the deck to this size.
    pub(crate) fn is_partial_at(&self, size: u32) -> bool {
        is_partial(self.unknown_cards, size)
    }

    /// How many cards each section has.
    pub fn counts(&self) -> Counts {
        Counts {
            commanders: self.commanders.len() as u32,
            library: self.size(),
            sideboard: self.sideboard,
        }
    }

    /// The lands in the library, counting spells with a modal land back.
    pub fn land_count(&self) -> u32 {
        self.lands().map(|(copies, _)| copies.count).sum()
    }

    /// The full name of the known card in the library that `name` means.
    pub(crate) fn library_card_named(&self, name: &str) -> Option<&'a str> {
        let card = self.find(name)?;
        self.library.iter().any(|copies| copies.card == card).then_some(&card.name)
    }

    /// The full name of the library's land that `name` means.
    pub fn land_named(&self, name: &str) -> Option<&'a str> {
        let card = self.find(name)?;
        self.lands().any(|(copies, _)| copies.card == card).then_some(&card.name)
    }

    /// The full name of the commander, or the library's spell, that `name` means.
    pub fn spell_named(&self, name: &str) -> Option<&'a str> {
        let card = self.find(name)?;
        self.spells().any(|spell| spell.card == card).then_some(&card.name)
    }

    /// Each spell's full name and copies, with whatever the card data says of it as ramp.
    pub fn spells_with_ramp(&self) -> impl Iterator<Item = (&'a str, u32, Option<&'a Ramp>)> {
        self.spells().map(|Copies { card, count }| (&*card.name, count, card.ramp.as_deref()))
    }

    pub(crate) fn has_basics(&self) -> bool {
        self.lands().any(|(_, land)| land.is_basic())
    }

    /// Reads another list with the same cards.
    pub(super) fn read_another(&self, text: &str) -> Result<Self, Refusal> {
        self.lookup.read(text)
    }

    /// Any card of the card data, in the deck or not.
    pub(super) fn find(&self, name: &str) -> Option<&'a Card> {
        self.lookup.find(name)
    }

    pub(super) fn sideboard_copies(&self, card: &Card) -> u32 {
        let is_there =
            |entry: &&Entry| entry.section == Section::Sideboard && entry.card == Some(card);
        self.entries.iter().filter(is_there).map(Entry::copies).sum()
    }

    /// The commanders' colour identity, or `None` without a commander. If the card data lacks it,
    /// it is guessed from the costs of the whole deck: an identity can have colours beyond the
    /// commander's own cost, and in a legal deck it covers every spell.
    pub(super) fn commander_colours(&self) -> Option<Mana> {
        let commanders = self.commanders.iter().map(|commander| commander.card);
        let known: Option<Mana> = commanders.clone().map(|card| card?.identity).collect();
        let cards = commanders.flatten().chain(self.library.iter().map(|copies| copies.card));
        let colours =
            known.unwrap_or_else(|| cards.map(Card::cost_types).collect::<Mana>() & COLOURS);
        (!self.commanders.is_empty()).then_some(colours)
    }

    /// Whether [`Deck::commander_colours`] includes a colour guessed only from the library's costs.
    pub(super) fn guesses_commander_colours(&self) -> bool {
        let commanders = || self.commanders.iter().map(|commander| commander.card);
        let is_known = commanders().all(|card| card.is_some_and(|card| card.identity.is_some()));
        let in_costs: Mana = commanders().flatten().map(Card::cost_types).collect();
        !is_known && self.commander_colours().is_some_and(|mana| !mana.is_subset(in_costs))
    }

    /// The cards in the library.
    pub(super) fn size(&self) -> u32 {
        self.unknown_cards + self.library.iter().map(|copies| copies.count).sum::<u32>()
    }

    pub(super) fn lands(&self) -> impl Iterator<Item = (Copies<'a>, &'a Land)> {
        self.library.iter().filter_map(|&copies| Some((copies, copies.card.land.as_ref()?)))
    }

    pub(super) fn known_commanders(&self) -> impl Iterator<Item = &'a Card> {
        self.commanders.iter().filter_map(|commander| commander.card)
    }

    pub(super) fn library_spells(&self) -> impl Iterator<Item = Copies<'a>> {
        self.library.iter().copied().filter(|copies| copies.card.land.is_none())
    }

    /// The known commanders, and then the library's cards that are not lands.
    pub(super) fn spells(&self) -> impl Iterator<Item = Copies<'a>> {
        self.known_commanders().map(|card| Copies { card, count: 1 }).chain(self.library_spells())
    }

    /// The names of the cards whose types or land text the card data lacks.
    pub(crate) fn incomplete_names(&self) -> impl Iterator<Item = &str> {
        let unread = self.lands().filter(|(_, land)| **land == Land::unread());
        self.untyped_spells().chain(unread.map(|(copies, _)| copies.card)).map(|card| &*card.name)
    }

    /// The spells that the card data gives a printed cost for, and no other way to play.
    pub(crate) fn unread_names(&self) -> impl Iterator<Item = &str> {
        let unread = self.spells().filter(|spell| !spell.card.tags.contains(Tag::TextRead));
        unread.map(|spell| &*spell.card.name)
    }

    pub(super) fn untyped_spells(&self) -> impl Iterator<Item = &'a Card> {
        self.spells().map(|spell| spell.card).filter(|card| card.traits.is_empty())
    }

    fn add(&mut self, entry: &Entry<'a>) {
        let card = entry.card;
        match entry.section {
            Section::Main => self.add_to_library(card, entry.copies()),
            Section::Commander => {
                let name = card.map_or(&entry.name, |card| &card.name).clone();
                self.commanders.push(Commander { name, card });
            }
            Section::Sideboard | Section::Companion => {
                self.sideboard += entry.copies();
                if let Some(card) = card {
                    Copies { card, count: entry.copies() }.add_to(&mut self.sideboard_cards);
                }
            }
            Section::Maybeboard | Section::Tokens | Section::About => {}
        }
    }

    fn add_to_library(&mut self, card: Option<&'a Card>, count: u32) {
        let Some(card) = card else {
            self.unknown_cards += count;
            return;
        };
        Copies { card, count }.add_to(&mut self.library);
    }
}

impl<'a> Copies<'a> {
    /// Adds these to a list that has each card once.
    pub(crate) fn add_to(self, cards: &mut Vec<Self>) {
        match cards.iter_mut().find(|copies| std::ptr::eq(copies.card, self.card)) {
            Some(copies) => copies.count += self.count,
            None => cards.push(self),
        }
    }
}

pub(super) fn is_partial(unknown: u32, deck_size: u32) -> bool {
    unknown * 10 > deck_size
}

/// What to tell the player about an unknown card in this section, if it is worth a message.
fn consequence(section: Section) -> Option<&'static str> {
    match section {
        Section::Main => Some("It counts as a blank: no land, and not rated."),
        Section::Commander => Some("It counts as a commander, and is not rated."),
        Section::Sideboard | Section::Companion => {
            Some("It is in the sideboard, so no figure changes.")
        }
        Section::Maybeboard | Section::Tokens | Section::About => None,
    }
}
