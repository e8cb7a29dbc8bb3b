//! What a land is good for beyond the next two turns: its colours, and what it enables. The scores
//! are on the scale of [`land_drop`](super::land_drop), where a mana's worth of spell is 1,000.

use super::{
    choosing::{rank, usual_cost},
    knapsack::Worth,
};
use crate::magic::{
    cards::{
        behaviour::{CardKind, Occasion},
        land::{EntryRule, LandTypes},
        mechanic::Counted,
    },
    playtest::{
        deck::{GameCard, LandDrop, Reduction},
        mana::ManaCounts,
        state::{GameState, HeldIn},
    },
    rules::Need,
};

/// For the colours that the held spells lack: after it, and after every land in hand.
const LACKING_NOW: Worth = 60;
const LACKING_FOR_GOOD: Worth = 200;
/// For the colours that the deck's cheap spells lack, and that any of its spells lack.
const DECK_LACKS: [Worth; 2] = [40, 15];
/// For a land type, an artifact or a piece of Tron that the hand has a use for.
const ENABLES: Worth = 300;
/// A land that is untapped only early, or that does something as it enters.
const BEST_EARLY: Worth = 40;
/// A fetch land can still be any colour later, and untapped.
const FETCH: Worth = -80;
/// For shuffling away a known top card: this much if it is unwanted, and as much less if not.
const SHUFFLE: Worth = 500;
const SPELL_LAND: Worth = -700;
const ABOUT_TO_EXPIRE: Worth = 1_500;
/// For each colour that the one spell which the player has chosen lacks.
pub(super) const FOR_THE_FOCUS: Worth = 4_000;
const MAKES_NO_MANA: Worth = -100_000;

#[derive(Clone, Copy)]
pub(super) struct LandChoice<'a> {
    /// Its index among the held cards, unless a spell is searching for it.
    pub held: Option<usize>,
    pub card: &'a GameCard,
    pub drop: &'a LandDrop,
}

/// Scores the colours that the player would have with `income`, once the land at `played` is gone
/// from the hand.
pub(super) fn colours(state: &GameState, played: Option<usize>, income: ManaCounts) -> Worth {
    if let Some(focus) = state.deck.focus {
        let lacking = usual_cost(state.deck.card(focus)).map_or(0, |cost| income.lacks_for(cost));
        return -FOR_THE_FOCUS * lacking;
    }
    let [early, all] = state.deck.colours_wanted.map(|wanted| income.lacks_for(wanted));
    let mut score = -DECK_LACKS[0] * early - DECK_LACKS[1] * all;
    if all > 0 {
        let others = state.held.iter().enumerate().filter(|(index, _)| Some(*index) != played);
        let in_the_end =
            income + others.filter_map(|(_, it)| Some(it.card.land.as_ref()?.at_best)).sum();
        for held in &state.held {
            let Some(cost) = usual_cost(held.card) else { continue };
            let weight = if held.zone == HeldIn::CommandZone { 3 } else { 1 };
            score -= weight
                * (LACKING_NOW * income.lacks_for(cost)
                    + LACKING_FOR_GOOD * in_the_end.lacks_for(cost));
        }
    }
    score
}

/// Scores all that is not mana for the next two turns or colours.
pub(super) fn preference(state: &GameState, LandChoice { held, card, drop }: LandChoice) -> Worth {
    let entering = drop.mode.fetches.map_or(card, |found| state.deck.card(found));
    let is_best_early = entering.occasions.contains(Occasion::Played)
        || matches!(
            drop.mode.entry,
            EntryRule::OthersAtMost(_) | EntryRule::UntilTurn(_) | EntryRule::Revealing(_)
        );
    let is_exiled = held.is_some_and(|index| matches!(state.held[index].zone, HeldIn::Exile(_)));
    let parts = [
        (MAKES_NO_MANA, drop.counts.total() == 0),
        (SPELL_LAND, !card.is_plain_land() && !card.uses.is_empty()),
        (ABOUT_TO_EXPIRE, is_exiled),
        (FETCH, entering != card),
        (BEST_EARLY, is_best_early),
    ];
    let score: Worth = parts.into_iter().map(|(score, holds)| if holds { score } else { 0 }).sum();
    score
        + (drop.mode.makes & state.deck.colours).len() as Worth
        + ENABLES * enables(state, entering, drop, held)
}

/// Scores the shuffle of any fetch land.
pub(super) fn shuffling(state: &GameState) -> Worth {
    match state.known_top.last() {
        Some(&top) if rank(state, &mut [top]) == 0 => SHUFFLE,
        Some(_) => -SHUFFLE,
        None => 0,
    }
}

/// How many steps nearer the land brings the held spells' conditions, or Tron.
fn enables(state: &GameState, card: &GameCard, drop: &LandDrop, held: Option<usize>) -> Worth {
    let subtypes = drop.mode.subtypes;
    let mut steps = 0;
    if state.deck.has_tron && !subtypes.tron.is_empty() {
        let in_hand = state
            .hand()
            .filter(|_| held.is_none())
            .filter_map(|it| Some(it.land.as_ref()?.in_hand));
        steps += 2 * usize::from(
            state.lands.subtypes().chain(in_hand).all(|it| it.tron != subtypes.tron),
        );
    }
    if state.deck.has_conditional_spells {
        for play in state.held.iter().filter_map(|held| held.card.main_play.as_ref()) {
            steps += usize::from(matches!(play.need, Need::LandsInPlay(count, land)
                if subtypes.types.contains(land) && state.count(Reduction::For(Counted::Lands(land))) < count.into()));
            for (_, reduction) in &play.cost.reductions {
                steps += match reduction {
                    Reduction::Domain => {
                        2 * (subtypes.types - state.lands.types().collect::<LandTypes>()).len()
                    }
                    Reduction::For(Counted::Affinity | Counted::Artifacts) => {
                        card.is(CardKind::Artifact).into()
                    }
                    Reduction::For(_) => 0,
                };
            }
        }
    }
    steps as Worth
}
