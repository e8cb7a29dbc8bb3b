//! Which lands a deck may add, and how many of each.

use super::{Cycle, search_space::LandSearchSpace};
use crate::magic::{
    cards::{
        COLOURS, Card, Tag,
        land::{EntryRule, LandFace, LandType},
    },
    deck::Deck,
    rules::Format,
};

/// A list with this many different cards, and no second copy of any, is singleton by design.
const SINGLETON_CARDS: usize = 30;

impl<'a> LandSearchSpace<'a> {
    /// The lands of these cycles that the card data has.
    pub(super) fn lands_of(&self, cycles: impl IntoIterator<Item = Cycle>) -> Vec<&'a Card> {
        cycles.into_iter().flat_map(Cycle::lands).filter_map(|name| self.deck.find(name)).collect()
    }

    /// The lands that the format offers: those of every cycle, or in Limited those of the pool.
    pub(super) fn lands_on_offer(&self) -> Vec<&'a Card> {
        let mut lands = match self.rules.format {
            Format::Limited => self.deck.sideboard_cards.iter().map(|it| it.card).collect(),
            _ => self.lands_of(Cycle::all().filter(|cycle| !self.left_out.contains(cycle))),
        };
        lands.retain(|card| {
            card.land.is_some() && !card.is_spell_land() && self.most_copies(card) > 0
        });
        lands
    }

    /// The most copies of a land that the main deck may have, as played.
    pub(super) fn most_copies(&self, card: &Card) -> u32 {
        let (deck, format) = (self.deck, self.rules.format);
        let listed = deck.library.iter().find(|it| it.card == card).map_or(0, |it| it.count);
        match format {
            _ if card.is_basic() => deck.size(),
            Format::Limited => listed + deck.sideboard_copies(card),
            _ if !is_legal(card, format) || !self.is_in_identity(card) => 0,
            _ if format.has_command_zone() || is_singleton(deck) => 1,
            _ => format.copy_limit(card).saturating_sub(deck.sideboard_copies(card)),
        }
    }

    /// Whether a land is worth trying: it offers a choice of the deck's colours, and is within the
    /// commander's colour identity if there is a commander.
    pub(super) fn suits(&self, card: &Card) -> bool {
        let Some(front) = land_face(card) else { return false };
        // Half of a hybrid symbol is no reason for a third colour.
        let strict =
            Some(self.strictly_needed()).filter(|it| self.settings.as_played && it.len() > 1);
        let needed = strict.unwrap_or(self.needed() & COLOURS) | self.sideboard_colours;
        let useful = match front.search {
            Some(search) if !search.types.is_empty() => {
                search.types.iter().map(LandType::mana).collect()
            }
            None if front.colours_from.is_none() && !front.chooses_type => card.land_mana(),
            _ => COLOURS,
        };
        let least = if front.search.is_some() { 1 } else { 2 };
        self.is_in_identity(card) && needed.len() > 1 && (useful & needed).len() >= least
    }

    /// A sentence, if lands are left out because their legality is not known.
    pub(super) fn legality_caution(&self) -> Option<String> {
        let format = self.rules.format;
        let is_known = self.lands_of(Cycle::all().take(1)).iter().any(|it| !it.legal.is_empty());
        match format {
            Format::Constructed => Some(
                "The format is not known, so only lands that are legal in Pioneer are added."
                    .to_owned(),
            ),
            Format::Standard | Format::Brawl | Format::Duel if !is_known => Some(format!(
                "The card data does not say which lands are legal in {}, so only basics are added.",
                format.name()
            )),
            _ => None,
        }
    }

    fn is_in_identity(&self, card: &Card) -> bool {
        // A five-colour land says "any color" instead of printing mana symbols, so its mana adds
        // nothing to its colour identity.
        let own = Some(card.land_mana() & COLOURS).filter(|own| *own != COLOURS);
        let identity = card.identity.or(own).unwrap_or_default();
        self.deck.commander_colours().is_none_or(|allowed| identity.is_subset(allowed))
    }
}

/// The first side that is a land.
pub(super) fn land_face(card: &Card) -> Option<&LandFace> {
    card.land.as_ref().map(|land| &land.faces[0])
}

/// A land counts as legal only where that is known.
fn is_legal(card: &Card, format: Format) -> bool {
    match (card.legal.is_empty(), format) {
        (true, _) => Cycle::of(&card.name).is_some_and(|cycle| cycle.formats().contains(format)),
        (false, Format::Constructed) => card.legal.contains(Format::Pioneer),
        (false, _) => card.legal.contains(format),
    }
}

pub(super) fn is_singleton(deck: &Deck) -> bool {
    let is_limited = |card: &Card| !card.is_basic() && !card.tags.contains(Tag::ManyCopies);
    let mut cards = deck.library.iter().filter(|it| is_limited(it.card));
    cards.clone().count() >= SINGLETON_CARDS && cards.all(|it| it.count == 1)
}

/// Whether the land, or the one that it fetches, enters tapped in most early turns.
pub(super) fn enters_tapped(card: &Card, format: Format) -> bool {
    let Some(front) = land_face(card) else { return false };
    [Some(front.entry), front.search.map(|it| it.entry)].into_iter().flatten().any(|entry| {
        match entry {
            EntryRule::Tapped => true,
            EntryRule::OthersAtLeast(others) => others > 2,
            EntryRule::InMultiplayer => !format.is_multiplayer(),
            _ => false,
        }
    })
}
