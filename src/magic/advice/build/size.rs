//! Noticing a list that is waiting for its lands.

use serde::{Deserialize, Serialize};

use crate::magic::{
    advice::candidates::is_singleton,
    deck::Deck,
    rules::{Format, OPENING_HAND, Settings},
};

/// No Limited deck has more spells.
const MOST_LIMITED_SPELLS: u32 = 28;
/// No 60-card deck with a commander has more.
const MOST_BRAWL_SPELLS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    /// The size that it is probably meant to have.
    pub size: u32,
    pub format: Format,
    /// It has a few lands, so that its figures mean something.
    pub has_lands: bool,
}

impl Unfinished {
    /// `None` unless the list has no lands, or has most of its spells and either under a third of the
    /// lands that there is room for, or a large gap where its basics would be.
    pub(crate) fn of(deck: &Deck, settings: &Settings) -> Option<Self> {
        let (size, cards) = (usual_size(deck, settings), deck.size() + deck.counts().commanders);
        let lands: u32 =
            deck.lands().filter(|it| !it.0.card.is_spell_land()).map(|it| it.0.count).sum();
        let room = size.checked_sub(cards).filter(|room| *room > 0 && cards >= OPENING_HAND)?;
        let is_meant = match deck.commanders.len() {
            // Decks of spell-lands, and 40 cards with very few lands, are played as they are.
            0 if [40, 60].contains(&cards) => deck.land_count() == 0 || settings.format.is_some(),
            _ => true,
        };
        let format = Format::at_size(deck, settings, deck.size() + room);
        let spells = cards - lands;
        // An eighth of the deck is missing, and 55% of it is already spells.
        let lacks_basics = !deck.has_basics() && 8 * room >= size && 20 * spells >= 11 * size;
        let lacks_lands = lands == 0 || 2 * lands < room && 2 * spells >= size || lacks_basics;
        (is_meant && lacks_lands && !deck.is_partial_at(size)).then_some(Self {
            size,
            format,
            has_lands: lands > 0,
        })
    }
}

/// The size of deck that a list of spells is for, with its commanders.
pub(crate) fn usual_size(deck: &Deck, settings: &Settings) -> u32 {
    let spells = deck.size() - deck.land_count();
    // A draft deck has few second copies.
    let is_drafted =
        spells <= MOST_LIMITED_SPELLS && spells <= 2 * deck.library_spells().count() as u32;
    match settings.format {
        Some(Format::Limited) => 40,
        Some(Format::Oathbreaker) => 60,
        Some(Format::Commander | Format::Duel) => 100,
        Some(Format::Brawl) if spells <= MOST_BRAWL_SPELLS => 60,
        Some(Format::Brawl) => 100,
        Some(_) => 60,
        None if !deck.commanders.is_empty()
            || is_singleton(deck) && spells > MOST_BRAWL_SPELLS + 10 =>
        {
            100
        }
        None if is_drafted => 40,
        None => 60,
    }
}
