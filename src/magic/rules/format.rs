//! Guessing a deck's format, and the rules of each that change a figure.

use super::settings::Settings;
use crate::magic::{
    cards::{Card, Format, Formats, Tag, Trait},
    deck::Deck,
    decklist::{COMMANDER_DECK, is_usual_size},
};

/// Smaller decks are nearer to Limited's 40 cards than to 60.
const SMALLEST_CONSTRUCTED: u32 = 51;
/// A guessed format may forbid one name in this many, so that a list with a banned card is told so
/// rather than moved to a larger format.
const NAMES_PER_ILLEGAL: usize = 8;

impl Format {
    pub(crate) fn new(has_commander: bool, is_duel: bool) -> Self {
        match (has_commander, is_duel) {
            (false, _) => Self::Constructed,
            (true, false) => Self::Commander,
            (true, true) => Self::Duel,
        }
    }

    /// The format that the player chose, or else the likeliest.
    pub(crate) fn of(deck: &Deck, settings: &Settings) -> Self {
        Self::at_size(deck, settings, deck.size())
    }

    /// For a list that lands will fill to a library of this size.
    pub(crate) fn at_size(deck: &Deck, settings: &Settings, size: u32) -> Self {
        settings.format.unwrap_or_else(|| match deck.commanders.len() {
            0 => Self::without_commander(deck, size),
            _ if settings.duel => Self::Duel,
            2 if deck.known_commanders().any(Card::is_signature_spell) => Self::Oathbreaker,
            2 if size == 58 => Self::Oathbreaker,
            // Brawl's rules change figures that are released, so printed costs never guess it.
            1 if settings.as_played && is_brawl(deck, size) => Self::Brawl,
            _ => Self::Commander,
        })
    }

    fn without_commander(deck: &Deck, size: u32) -> Self {
        if size < SMALLEST_CONSTRUCTED {
            return Self::Limited;
        }
        let cards = deck.library.iter().chain(&deck.sideboard_cards);
        let legal: Vec<_> = cards.map(|it| it.card.legal).filter(|it| !it.is_empty()).collect();
        let fits = |format: &Self| {
            let illegal = legal.iter().filter(|legal| !legal.contains(*format)).count();
            illegal * NAMES_PER_ILLEGAL <= legal.len()
        };
        let is_known = 2 * legal.len() > deck.library.len();
        let mut sixty = Formats::all().iter().take_while(|format| *format != Self::Limited);
        sixty.find(fits).filter(|_| is_known).unwrap_or(Self::Constructed)
    }

    pub(crate) fn has_command_zone(self) -> bool {
        matches!(self, Self::Commander | Self::Duel | Self::Brawl | Self::Oathbreaker)
    }

    /// Whether its decks have up to 15 cards to bring in between games.
    pub(crate) fn has_sideboard(self) -> bool {
        !self.has_command_zone() && self != Self::Limited
    }

    pub(crate) fn is_multiplayer(self) -> bool {
        matches!(self, Self::Commander | Self::Oathbreaker)
    }

    pub(crate) fn has_free_mulligan(self) -> bool {
        self.is_multiplayer() || self == Self::Brawl
    }

    pub(crate) fn everyone_draws_on_turn_one(self) -> bool {
        self.is_multiplayer()
    }

    /// Of any card but a basic land.
    pub(crate) fn max_copies(self) -> u32 {
        if self.has_command_zone() { 1 } else { 4 }
    }

    /// A warning if no format has decks of this size: cards may have been read into the wrong
    /// section, or the list may be unfinished.
    pub(crate) fn size_warning(library: u32, commanders: u32) -> Option<String> {
        match (library + commanders, commanders) {
            (COMMANDER_DECK, 0) => Some(
                "100 cards and no commander. For Commander’s rules, write “Commander:” before its line.".to_owned(),
            ),
            (size, 0) if is_usual_size(size) => None,
            (size, 0) => Some(format!("The deck has {size} cards. The usual sizes are 40, 60 and 100.")),
            (60 | COMMANDER_DECK, _) => None,
            (size, _) => Some(format!(
                "The deck has {size} cards with the command zone. The usual sizes are 60 and 100."
            )),
        }
    }
}

impl Card {
    /// Whether it is an instant or a sorcery, which only Oathbreaker allows in the command zone.
    pub(super) fn is_signature_spell(&self) -> bool {
        self.is_any(Trait::Instant | Trait::Sorcery) == Some(true)
    }
}

fn is_brawl(deck: &Deck, size: u32) -> bool {
    size == 59 || deck.spells().any(|spell| spell.card.tags.contains(Tag::ArenaOnly))
}
