//! What the policy can do in a main phase, and what a recorder is told.

use super::{
    deck::{CardUse, GameCard, LandDrop},
    state::{GameState, LandInPlay, OneShot, Position},
};

pub(crate) enum GameAction<'a> {
    /// Plays the held card with this index as a land.
    PlayLand(usize, &'a LandDrop),
    /// Casts a spell or activates an ability.
    Use { position: Position, used: &'a CardUse, one_shots: Vec<OneShot<'a>> },
}

#[derive(Clone, Copy)]
pub(crate) enum GameEvent<'a> {
    /// The state has seven new cards.
    Dealt {
        is_kept: bool,
    },
    TurnBegan,
    MainPhaseBegan,
    /// `played` is the fetch land, if the land that entered was fetched.
    LandPlayed {
        played: &'a GameCard,
        land: LandInPlay<'a>,
    },
    /// A land entered without being played.
    LandPut(LandInPlay<'a>),
    Used {
        card: &'a GameCard,
        used: &'a CardUse,
        paid: u32,
    },
    Triggered(&'a GameCard),
    Moved(Move, &'a GameCard),
    Shuffled,
    /// The last action and all that it set off have resolved.
    Resolved,
    TurnEnded,
    GameEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Drawn,
    /// From among the cards looked at, to the hand.
    Taken,
    /// From a search, to the hand.
    Found,
    LeftOnTop,
    Bottomed,
    Milled,
    ExiledToPlay,
    /// From the hand to the bottom, after a mulligan.
    Mulliganed,
    PutBack,
    Discarded,
    /// A land, to the hand.
    Returned,
    Sacrificed,
    SpentForMana,
    Created,
    Delved,
}

/// Watches games. It cannot change one, except by saying when it has seen enough.
pub(crate) trait Recorder<'a> {
    /// `state` is the game just after the event.
    fn record(&mut self, event: GameEvent<'a>, state: &GameState<'a>);

    fn wants_another_turn(&self, state: &GameState) -> bool;
}
