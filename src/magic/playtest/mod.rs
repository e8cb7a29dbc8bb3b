//! Simulated games, for what the exact engine leaves out: ramp, card draw, and playing without
//! hindsight.
//!
//! A game is a `state`, which holds all that the player knows, and a `library`, which holds what
//! they do not. The `policy` reads the state and chooses an `action`, `game` carries that out, and
//! a `recorder` watches. With printed costs, only ramp does anything when it is cast.
//!
//! ```
//! use curveout::magic::{CardIndex, Deck, Settings, playtest::{Options, Playtest}};
//!
//! let cards = CardIndex::embedded();
//! let deck = Deck::read("12 Llanowar Elves\n24 Leatherback Baloth\n24 Forest", &cards)?;
//! let tally = Playtest::new(&deck, &Settings::default(), &Options::default())?.play(0);
//! assert!(tally.spells[1].early().is_some_and(|early| early.chance > 0.5));
//! # Ok::<(), curveout::magic::Refusal>(())
//! ```

mod action;
mod deck;
mod game;
mod library;
mod mana;
pub(crate) mod mulligans;
mod one_more;
mod options;
mod other_lands;
mod policy;
mod recorder;
pub(crate) mod sample_hand;
mod state;
mod tally;
#[cfg(test)]
mod tests;

use self::{
    deck::GameDeck,
    game::Game,
    recorder::{Figures, Story},
};
pub(crate) use self::{
    one_more::{Addition, OneMore, Trial},
    other_lands::{Comparison, CountTrial, Played},
    recorder::{Chapter, LAST_COUNTED_TURN},
    tally::{Mean, Miss},
};
pub use self::{
    options::{Games, Options},
    tally::{Estimate, SpellTally, Tally, TurnTally},
};
pub use super::rules::Keep;
pub use crate::compat::playtest::*;
use crate::magic::{
    deck::Deck,
    refusal::Refusal,
    rules::{Settings, set_up},
};

/// Every game is played for at least this many turns, and longer while a spell in hand is still
/// waiting to be cast.
pub const TURNS: usize = 8;
/// The most turns of delay that are counted. A spell that is later still counts as this late.
pub const MAX_DELAY: u8 = 4;

/// A deck that is ready to be played.
pub struct Playtest {
    deck: GameDeck,
    options: Options,
    blank_tally: Tally,
}

impl Playtest {
    /// Prepares a deck. As for a rating, its library must have at least seven cards, of which at
    /// least one is known.
    pub fn new(deck: &Deck, settings: &Settings, options: &Options) -> Result<Self, Refusal> {
        let (_, rules) = set_up(deck, settings)?;
        let (deck, spells) = GameDeck::new(deck, rules, settings, options);
        let mut blank_tally = Tally::blank(&spells);
        for play in deck.cards.iter().filter(|it| it.is_partly_read).flat_map(|it| &it.main_play) {
            blank_tally.spells[play.row].can_be_judged = false;
        }
        Ok(Self { deck, options: options.clone(), blank_tally })
    }

    /// Plays one of [`Games::chunks`]. Each game has its own stream of random numbers, and tallies
    /// hold only integers, so the sum is the same wherever and in whatever order the chunks are
    /// played.
    pub fn play(&self, chunk: u32) -> Tally {
        let mut figures = Figures::new(&self.deck, self.blank_tally.clone());
        let mut game = Game::new(&self.deck, &self.deck.library, &mut figures);
        self.options.games.in_chunk(chunk).for_each(|number| game.play(self.options.seed, number));
        figures.tally
    }

    /// Tells one of the games that the figures count, by its number from 0.
    pub(crate) fn watch(&self, number: u32) -> Vec<Chapter> {
        let mut story = Story::default();
        Game::new(&self.deck, &self.deck.library, &mut story).play(self.options.seed, number);
        story.chapters
    }
}
