//! Where a list breaks its format's rules, as far as the card data can tell.

use crate::{
    magic::{
        cards::{Card, Format, Tag},
        deck::{Copies, Deck},
    },
    words::listed,
};

const MAX_SIDEBOARD: u32 = 15;
/// A note names this many cards, and counts the rest.
const MAX_NAMED: usize = 5;

/// A sentence for each kind of fault but the deck's size.
pub(crate) fn format_notes(deck: &Deck, format: Format) -> Vec<String> {
    let name = format.name();
    // A Commander list's sideboard is a list of ideas.
    let sideboard = deck.sideboard_cards.iter().filter(|_| !format.has_command_zone());
    let commanders = deck.known_commanders().map(|card| Copies { card, count: 1 });
    let mut cards = Vec::<Copies>::new();
    for copies in commanders.chain(deck.library.iter().chain(sideboard).copied()) {
        copies.add_to(&mut cards);
    }
    let naming = |fault: String, is_at_fault: &dyn Fn(&Copies) -> bool| {
        let faulty = cards.iter().filter(|copies| is_at_fault(copies));
        let mut names: Vec<_> = faulty.map(|copies| copies.card.front_name().to_owned()).collect();
        if names.len() > MAX_NAMED + 1 {
            let more = names.drain(MAX_NAMED..).count();
            names.push(format!("{more} more"));
        }
        Some(format!("{fault}: {}.", listed(&names)?))
    };
    let identity: Option<_> = deck.commanders.iter().map(|it| it.card?.identity).collect();
    let identity = identity.filter(|_| format.has_command_zone() && !deck.commanders.is_empty());
    let notes = [
        match (format.has_command_zone(), deck.commanders.is_empty()) {
            (true, true) => {
                Some(format!("{name} needs a commander. Write “Commander:” before its line."))
            }
            (false, false) => {
                Some(format!("{name} has no command zone, and the list names a commander."))
            }
            _ => None,
        },
        (format.has_sideboard() && deck.sideboard > MAX_SIDEBOARD).then(|| {
            format!(
                "The sideboard has {} cards, and {name} allows {MAX_SIDEBOARD}.",
                deck.sideboard
            )
        }),
        naming(format!("Too many copies for {name}"), &|it| it.count > format.copy_limit(it.card)),
        naming(format!("Not legal in {name} when the card data was made"), &|it| {
            format.forbids(it.card)
        }),
        naming("Outside the commander’s colours".to_owned(), &|it| {
            it.card.identity.zip(identity).is_some_and(|(own, allowed)| !own.is_subset(allowed))
        }),
    ];
    notes.into_iter().flatten().collect()
}

impl Format {
    /// A sentence, if the format has no deck of this many cards with the command zone.
    pub(crate) fn size_note(self, size: u32) -> Option<String> {
        let (is_right, right) = match self {
            Self::Limited => (size >= 40, "at least 40"),
            Self::Commander | Self::Duel => (size == 100, "100"),
            Self::Brawl => (size == 60 || size == 100, "60 or 100"),
            Self::Oathbreaker => (size == 60, "60"),
            _ => (size >= 60, "at least 60"),
        };
        (!is_right)
            .then(|| format!("The deck has {size} cards, and {} needs {right}.", self.name()))
    }

    pub(crate) fn copy_limit(self, card: &Card) -> u32 {
        match self {
            _ if card.is_basic() || card.tags.contains(Tag::ManyCopies) => u32::MAX,
            Self::Limited => u32::MAX,
            Self::Vintage if card.tags.contains(Tag::Restricted) => 1,
            _ => self.max_copies(),
        }
    }

    pub(crate) fn forbids(self, card: &Card) -> bool {
        let has_a_list = !matches!(self, Self::Limited | Self::Constructed);
        has_a_list && !card.legal.is_empty() && !card.legal.contains(self)
    }
}
