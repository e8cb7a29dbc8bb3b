//! How the simulated player decides. `docs/playtest.md` states it in words.
//!
//! Every decision is a function of the [`GameState`], which it only reads.

mod casting;
mod choosing;
mod knapsack;
mod land_drop;
mod land_merits;
mod mulligan;
mod prices;
mod worth;

use self::knapsack::Knapsack;
pub(crate) use self::{
    choosing::{rank, rank_hand},
    mulligan::{bottoms, half_lands, keeps},
    prices::{
        accepts, card_to_delve, land_to_discard, land_to_return, land_to_sacrifice, to_sacrifice,
    },
};
use super::{
    action::GameAction,
    deck::{CardUse, GameDeck},
    state::{GameState, Lands, Position},
};

/// It holds nothing but scratch space.
pub(crate) struct Policy<'a> {
    uses: Knapsack<(Position, &'a CardUse)>,
    /// The lands in play, with one that is being considered.
    lands: Lands<'a>,
    choices: Vec<land_merits::LandChoice<'a>>,
}

impl<'a> Policy<'a> {
    pub(crate) fn new(deck: &'a GameDeck) -> Self {
        Self { uses: Knapsack::new(), lands: Lands::new(deck), choices: Vec::new() }
    }

    /// `None` ends the turn.
    pub(crate) fn next_action(&mut self, state: &GameState<'a>) -> Option<GameAction<'a>> {
        match self.land_to_play(state) {
            Some((index, drop)) => {
                self.before_fetching(state, drop).or(Some(GameAction::PlayLand(index, drop)))
            }
            None => self.card_to_use(state),
        }
    }
}
