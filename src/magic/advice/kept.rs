//! The lands that advice leaves alone unless the player unlocks them.

use super::{Cycle, OptimiserOptions, candidates::land_face};
use crate::magic::{
    cards::{
        Card, Tag,
        behaviour::{Instruction, Verb},
        mechanic::{Counted, Mechanic, Role},
    },
    deck::Deck,
    rules::Settings,
};

/// A deck is built around its fetch lands if one card in this many gains from them: 3 in 60.
const CARDS_PER_PAYOFF: u32 = 20;

impl OptimiserOptions {
    /// Whether every copy of one of the deck's lands must stay.
    pub(crate) fn keeps_in(&self, deck: &Deck, settings: &Settings, land: &Card) -> bool {
        let is_wanted =
            || settings.as_played && (surveils(land) || is_fetch(land) && wants_fetches(deck));
        let by_default = || is_utility(&land.name, land.is_basic()) || is_wanted();
        self.locks.get(&land.name).copied().unwrap_or_else(by_default)
    }
}

/// The full names of the deck's lands that stay if the player says nothing.
pub(crate) fn kept_by_default(deck: &Deck, settings: &Settings) -> Vec<String> {
    let (options, lands) = (OptimiserOptions::default(), deck.lands().map(|(it, _)| it.card));
    lands.filter(|land| options.keeps_in(deck, settings, land)).map(|it| it.name.clone()).collect()
}

pub(super) fn is_utility(land: &str, is_basic: bool) -> bool {
    !is_basic && Cycle::of(land).is_none_or(Cycle::is_utility)
}

pub(super) fn surveils(land: &Card) -> bool {
    land.behaviour.instructions().any(|it| matches!(it, Instruction::Do(Verb::Surveil, _)))
}

pub(super) fn is_fetch(card: &Card) -> bool {
    land_face(card).is_some_and(|face| face.search.is_some())
}

/// A spell whose text is not known might be a reason too.
fn wants_fetches(deck: &Deck) -> bool {
    let payoffs = deck.spells().filter(|it| gains_from_fetches(it.card) || it.card.lacks_text());
    deck.known_commanders().any(gains_from_fetches)
        || payoffs.map(|it| it.count).sum::<u32>() * CARDS_PER_PAYOFF >= deck.size()
}

/// From the second land, the card in the graveyard or the shuffle.
fn gains_from_fetches(card: &Card) -> bool {
    use Counted::{Delve, Graveyard, TypesInGraveyard};
    card.tags.contains(Tag::Landfall)
        || card.has_role(Role::StacksLibrary)
        || card
            .mechanics
            .iter()
            .any(|it| matches!(it, Mechanic::Reduction(_, Delve | Graveyard | TypesInGraveyard)))
}
