//! Frank Karsten's measure of a game. A spell counts its mana on the turn that it is cast and on
//! every later turn, so a one-drop on turn three and a six-drop on turn five give 5 × 1 + 3 × 6.

use crate::magic::playtest::{
    action::{GameEvent, Recorder},
    state::GameState,
};

pub(crate) const LAST_COUNTED_TURN: u8 = 7;

/// Keeps each game's mana spent, and nothing else.
#[derive(Default)]
pub(crate) struct ManaSpent {
    this_game: u32,
    pub games: Vec<u32>,
}

/// What an event adds to the mana spent.
#[inline]
pub(super) fn added_by(event: GameEvent, turn: u8) -> u32 {
    match event {
        GameEvent::Used { used, paid, .. } if used.counts > 0 => {
            paid.max(used.counts.into()) * u32::from((LAST_COUNTED_TURN + 1).saturating_sub(turn))
        }
        _ => 0,
    }
}

impl Recorder<'_> for ManaSpent {
    fn record(&mut self, event: GameEvent, state: &GameState) {
        self.this_game += added_by(event, state.turn);
        if let GameEvent::GameEnded = event {
            self.games.push(std::mem::take(&mut self.this_game));
        }
    }

    fn wants_another_turn(&self, state: &GameState) -> bool {
        state.turn < LAST_COUNTED_TURN
    }
}
