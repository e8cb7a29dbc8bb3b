//! London mulligans.

use super::choosing::rank_hand;
use crate::{
    magic::{
        cards::{Mana, land::EntryRule, ramp::Modifier},
        playtest::{
            deck::{CardUse, GameCard, GameZone},
            mana::ManaCounts,
            state::GameState,
        },
        rules::{Attempt, OPENING_HAND},
    },
    sorting::sort_by_key,
};

/// The most that a card can cost and still make up for a missing land.
const CHEAP: u32 = 2;
/// A cantrip that sees this many cards is as good as a land. A lesser one is half as good.
const DEEP: u8 = 3;

pub(crate) fn keeps(state: &GameState, attempt: &Attempt) -> bool {
    let lands = land_count(state);
    attempt.lands_kept(lands).is_some()
        || state.deck.as_played
            && lands < *attempt.keep.start()
            && lands + half_lands(state.hand()) / 2 >= *attempt.keep.start()
}

/// The cards of a kept hand that go to the bottom.
pub(crate) fn bottoms<'a>(state: &GameState<'a>, attempt: &Attempt) -> Vec<&'a GameCard> {
    let mut hand = Vec::new();
    if attempt.size == OPENING_HAND {
        return hand;
    }
    if state.deck.as_played {
        rank_hand(state, &mut hand);
        return hand.split_off(attempt.size as usize);
    }
    // As the exact engine does: the count of lands decides, and spells go at random.
    hand.extend(state.hand());
    let colours: Mana = hand.iter().filter_map(|it| Some(it.main_play.as_ref()?.colours)).collect();
    sort_by_key(&mut hand, |card| match &card.land {
        Some(land) => [colours, state.deck.colours].map(|wanted| (land.colours & wanted).len()),
        None => [usize::MAX; 2],
    });
    let lands = land_count(state);
    let lands_away = (lands - attempt.lands_kept(lands).unwrap_or(lands)) as usize;
    hand.drain(lands_away..lands_away + attempt.size as usize);
    hand
}

fn land_count(state: &GameState) -> u32 {
    state.hand().filter(|card| card.land.is_some()).count() as u32
}

/// The hand's cantrips, landcyclers and cheap ramp that its own lands pay for, in halves of a land.
pub(crate) fn half_lands<'a>(hand: impl Iterator<Item = &'a GameCard> + Clone) -> u32 {
    let mut lands = hand.clone().filter_map(|card| card.land.as_ref());
    let mana: ManaCounts = lands.clone().map(|land| land.at_best).sum();
    // A lone tapped land casts nothing until it is too late.
    if mana.total() == 1 && lands.all(|land| land.best_entry == EntryRule::Tapped) {
        return 0;
    }
    let halves = |used: &CardUse| match used.benefit {
        _ if used.modifiers.contains(Modifier::DiscardsLand) => 0,
        benefit if benefit.income > 0 && used.counts == 0 => 2 * u32::from(benefit.income),
        // Cards that are put back are drawn again, so a miss then costs whole turns.
        benefit if benefit.depth >= DEEP && !benefit.puts_back => 2,
        benefit => u32::from(benefit.depth > 0 || benefit.stored > 0),
    };
    let best = |card: &GameCard| {
        let cheap = card.uses.iter().filter(|used| {
            used.from == GameZone::Hand
                && used.cost.mana.least <= CHEAP
                && mana.covers(used.cost.mana.counts)
        });
        cheap.map(halves).max().unwrap_or(0)
    };
    hand.filter(|card| card.land.is_none()).map(best).sum()
}
