//! A list with its names looked up.

mod arena;
mod rewrite;

use std::{collections::BTreeSet, fmt};

use super::{
    CardIndex, Fix, Note, Problem, Ramp, Refusal,
    cards::{COLOURS, Card, Mana, land::Land},
    decklist::{Decklist, Entry, Section, quoted},
    mana::Zone,
};

/// Each search goes through every name, so only the first unknown ones get suggestions.
const MOST_SEARCHES: usize = 20;

/// A list's cards, together with every line that was not understood.
#[derive(Debug)]
pub struct Deck<'a> {
    /// The known cards of the library, each once, in the order of the list.
    pub(super) library: Vec<Copies<'a>>,
    pub(super) commanders: Vec<Commander<'a>>,
    /// Unknown cards in the library, which count as blanks.
    pub(super) blanks: u32,
    pub(super) sideboard: u32,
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
pub(super) struct Copies<'a> {
    pub card: &'a Card,
    pub count: u32,
}

#[derive(Debug)]
pub(super) struct Commander<'a> {
    pub name: String,
    /// `None` if unknown: Commander's rules apply all the same.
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
            Some(card) => self.additions.and_then(|added| added.get(&card.name)).or(Some(card)),
            None => self.additions?.find_typed(name),
        }
    }

    fn read(self, text: &str) -> Result<Deck<'a>, Refusal> {
        Deck::read_with(text, self.cards, self.additions)
    }
}

/// Without every card that there is.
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
        let Decklist { entries, problems, notes, prose, missed_a_name, .. } =
            Decklist::parse(text, |name| lookup.find(name))?;
        let mut deck = Self {
            library: Vec::new(),
            commanders: Vec::new(),
            blanks: 0,
            sideboard: 0,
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
        deck.unknown_names = unknown.iter().map(|(entry, _)| entry.name.clone()).collect();
        let skipped = "is not a known card or heading, so it is skipped.";
        unknown.extend(prose.iter().map(|entry| (entry, skipped.to_owned())));

        for (searches, (Entry { line, name, .. }, cause)) in unknown.into_iter().enumerate() {
            let similar = if searches < MOST_SEARCHES { cards.similar(name) } else { Vec::new() };
            let fixes = similar.into_iter().map(|card| Fix::rename(*line, name, card)).collect();
            deck.problems.push(Problem {
                line: *line,
                message: format!("{} {cause}", quoted(name)),
                fixes,
            });
        }
        deck.problems.sort_by_key(|problem| problem.line);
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

    /// Whether some line may be a card that goes by another name: see [`CardIndex::add_other_names`].
    pub fn has_doubts(&self) -> bool {
        self.missed_a_name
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

    /// The full name of the library's land that `name` means.
    pub fn land_named(&self, name: &str) -> Option<&'a str> {
        let card = self.find(name)?;
        self.lands().any(|(copies, _)| copies.card == card).then_some(&card.name)
    }

    /// The full name of the commander, or the library's spell, that `name` means.
    pub fn spell_named(&self, name: &str) -> Option<&'a str> {
        let card = self.find(name)?;
        self.spells().any(|(spell, _)| spell == card).then_some(&card.name)
    }

    /// Each spell's full name and copies, with whatever the card data says of it as ramp.
    pub fn spells_with_ramp(&self) -> impl Iterator<Item = (&'a str, u32, Option<&'a Ramp>)> {
        self.spells().map(|(card, zone)| (&*card.name, zone.copies(), card.ramp.as_deref()))
    }

    #[cfg(feature = "web")]
    pub(crate) fn has_basics(&self) -> bool {
        self.lands().any(|(_, land)| land.is_basic())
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

    /// `None` without a commander. Where the card data lacks a colour identity it is taken from the
    /// costs: it can reach past the commander's own, and in a legal deck it covers every spell.
    pub(super) fn commander_colours(&self) -> Option<Mana> {
        let commanders = self.commanders.iter().map(|commander| commander.card);
        let known: Option<Mana> = commanders.clone().map(|card| card?.identity).collect();
        let cards = commanders.flatten().chain(self.library.iter().map(|copies| copies.card));
        let colours =
            known.unwrap_or_else(|| cards.map(Card::cost_types).collect::<Mana>() & COLOURS);
        (!self.commanders.is_empty()).then_some(colours)
    }

    /// Whether [`Deck::commander_colours`] has some that only the library's costs suggest.
    pub(super) fn guesses_commander_colours(&self) -> bool {
        let commanders = || self.commanders.iter().map(|commander| commander.card);
        let is_known = commanders().all(|card| card.is_some_and(|card| card.identity.is_some()));
        let in_costs: Mana = commanders().flatten().map(Card::cost_types).collect();
        !is_known && self.commander_colours().is_some_and(|mana| !mana.is_subset(in_costs))
    }

    /// The cards in the library.
    pub(super) fn size(&self) -> u32 {
        self.blanks + self.library.iter().map(|copies| copies.count).sum::<u32>()
    }

    pub(super) fn lands(&self) -> impl Iterator<Item = (Copies<'a>, &'a Land)> {
        self.library.iter().filter_map(|&copies| Some((copies, copies.card.land.as_ref()?)))
    }

    /// The commanders that are known, and then the library's cards that are not lands.
    pub(super) fn spells(&self) -> impl Iterator<Item = (&'a Card, Zone)> {
        let commanders = self.commanders.iter().filter_map(|one| Some((one.card?, Zone::Command)));
        let library = self.library.iter().filter(|copies| copies.card.land.is_none());
        commanders.chain(library.map(|one| (one.card, Zone::Library { copies: one.count })))
    }

    /// The names of the cards whose types or land text the card data lacks.
    #[cfg(any(feature = "web", test))]
    pub(crate) fn incomplete_names(&self) -> impl Iterator<Item = &str> {
        let unread = self.lands().filter(|(_, land)| **land == Land::unread());
        self.untyped_spells().chain(unread.map(|(copies, _)| copies.card)).map(|card| &*card.name)
    }

    pub(super) fn untyped_spells(&self) -> impl Iterator<Item = &'a Card> {
        self.spells().map(|(card, _)| card).filter(|card| card.traits.is_empty())
    }

    fn add(&mut self, entry: &Entry<'a>) {
        let card = entry.card;
        match entry.section {
            Section::Main => self.add_to_library(card, entry.copies()),
            Section::Commander => {
                let name = card.map_or(&entry.name, |card| &card.name).clone();
                self.commanders.push(Commander { name, card });
            }
            Section::Sideboard | Section::Companion => self.sideboard += entry.copies(),
            Section::Maybeboard | Section::About => {}
        }
    }

    fn add_to_library(&mut self, card: Option<&'a Card>, count: u32) {
        let Some(card) = card else {
            self.blanks += count;
            return;
        };
        match self.library.iter_mut().find(|copies| std::ptr::eq(copies.card, card)) {
            Some(copies) => copies.count += count,
            None => self.library.push(Copies { card, count }),
        }
    }
}

/// What becomes of an unknown card there, unless that is not worth a message.
fn consequence(section: Section) -> Option<&'static str> {
    match section {
        Section::Main => Some("It counts as a blank: no land, and not rated."),
        Section::Commander => Some("It counts as a commander, and is not rated."),
        Section::Sideboard | Section::Companion => {
            Some("It is in the sideboard, so no figure changes.")
        }
        Section::Maybeboard | Section::About => None,
    }
}
