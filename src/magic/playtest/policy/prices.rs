//! What the player gives up when a card asks for it.

use std::cmp::Reverse;

use super::choosing::{rank_hand, spare_cards};
use crate::magic::{
    cards::{
        behaviour::{CardKind, CardKinds, Instruction, Occasion, Verb},
        land::EntryRule,
        ramp::Recurrence,
    },
    playtest::{
        deck::{GameCard, GameZone},
        state::{GameState, LandInPlay},
    },
};

/// Whether a triggered ability is worth its price. Only a spare card is discarded for one.
pub(crate) fn accepts(state: &GameState, instructions: &[Instruction]) -> bool {
    !matches!(instructions, [Instruction::Do(Verb::PayDiscard, _), ..]) || spare_cards(state) > 0
}

/// The index of the permanent to sacrifice for `card`: one that gives something on dying, or else
/// the cheapest. Never a commander or a lasting source of mana.
pub(crate) fn to_sacrifice(state: &GameState, kinds: CardKinds, card: &GameCard) -> Option<usize> {
    let permanents = state.permanents.iter().map(|permanent| permanent.card).enumerate();
    let spare = permanents.filter(|(_, it)| {
        !it.kinds.is_disjoint(kinds)
            && *it != card
            && it.mana(Recurrence::EachTurn).is_none()
            && !state.deck.commanders.contains(&it.id)
    });
    let price = |it: &GameCard| (!it.occasions.contains(Occasion::Dies), it.mana_value);
    Some(spare.min_by_key(|(_, it)| price(it))?.0)
}

/// The index of the card to exile from a graveyard that is not empty. Spells may count for other
/// cards, or have flashback.
pub(crate) fn card_to_delve(state: &GameState) -> usize {
    let use_left = |card: &GameCard| {
        (card.uses.iter().any(|it| it.from == GameZone::Graveyard), !card.is(CardKind::Permanent))
    };
    (0..state.graveyard.len()).min_by_key(|&index| use_left(state.graveyard[index])).unwrap_or(0)
}

pub(crate) fn land_to_discard<'a>(state: &GameState<'a>) -> Option<&'a GameCard> {
    let mut hand = Vec::new();
    rank_hand(state, &mut hand);
    hand.into_iter().rfind(|card| card.land.is_some())
}

/// The index of the land whose colours the most other lands also make.
pub(crate) fn land_to_sacrifice(state: &GameState) -> Option<usize> {
    let lands = &state.lands.all;
    (0..lands.len()).max_by_key(|&index| redundancy(&lands[index], lands))
}

/// The index of the land for a bounce land to return: one that will enter untapped again.
pub(crate) fn land_to_return(state: &GameState) -> usize {
    let lands = &state.lands.all;
    let ease = |land: &LandInPlay| {
        let is_untapped =
            land.card.land.as_ref().is_some_and(|it| it.best_entry == EntryRule::Untapped);
        (!land.drop.returns_a_land(), is_untapped, redundancy(land, lands))
    };
    (0..lands.len()).max_by_key(|&index| ease(&lands[index])).unwrap_or(0)
}

fn redundancy(land: &LandInPlay, lands: &[LandInPlay]) -> (Reverse<u32>, usize) {
    let rivals = lands.iter().filter(|other| land.drop.mode.makes.is_subset(other.drop.mode.makes));
    (Reverse(land.drop.counts.total()), rivals.count())
}
