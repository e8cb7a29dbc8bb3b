//! What the games showed of one spell.

use std::iter::zip;

use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, Sums};
use crate::magic::{
    playtest::MAX_DELAY,
    rules::{Casting, Turn, Zone},
};

/// Counts for one spell, over the games in which a copy came to the hand by its turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpellTally {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// Whether it is a commander, and so always in hand.
    pub commander: bool,
    /// The turn that it is due on.
    pub turn: Turn,
    held: u64,
    held_earlier: u64,
    /// How many games it first became castable in on each turn, from turn one to [`MAX_DELAY`]
    /// turns after it is due.
    first_castable: Vec<u64>,
    /// How many games it missed its turn in, for each [`Miss`].
    #[serde(default)]
    misses: [u64; 4],
    /// The mana spent in a game, once for each copy that was dealt or drawn for a turn.
    #[serde(default)]
    pub(crate) mana_spent: Sums,
    /// False for a free spell, a spell-land or a card that is only partly read, whose worth mana
    /// spent cannot judge.
    #[serde(default)]
    pub(crate) can_be_judged: bool,
}

/// Why a spell could not be cast on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Lands,
    Colours,
    /// A land was tapped, or was found with the mana that the spell needed.
    Tapped,
    /// The graveyard or the board took too little off its cost.
    Reduction,
}

impl SpellTally {
    pub(super) fn blank(spell: &Casting) -> Self {
        Self {
            name: spell.name.clone(),
            copies: spell.zone.copies(),
            commander: spell.zone == Zone::Command,
            turn: spell.play.turn,
            held: 0,
            held_earlier: 0,
            first_castable: vec![0; (spell.play.turn.get() + MAX_DELAY).into()],
            misses: [0; 4],
            mana_spent: Sums::default(),
            can_be_judged: spell.play.mana_value > 0 && matches!(spell.zone, Zone::Library { .. }),
        }
    }

    pub(crate) fn record(&mut self, held_from: u8, castable_on: Option<u8>, miss: Option<Miss>) {
        self.held += 1;
        self.held_earlier += u64::from(held_from < self.turn.get());
        castable_on.into_iter().for_each(|turn| self.first_castable[usize::from(turn) - 1] += 1);
        miss.into_iter().for_each(|cause| self.misses[cause as usize] += 1);
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.held += other.held;
        self.held_earlier += other.held_earlier;
        zip(&mut self.first_castable, &other.first_castable).for_each(|(sum, more)| *sum += more);
        zip(&mut self.misses, other.misses).for_each(|(sum, more)| *sum += more);
        self.mana_spent += other.mana_spent;
    }

    /// The chance of missing its turn for this cause, given a copy in the hand by then.
    pub(crate) fn missed(&self, cause: Miss) -> f64 {
        self.misses[cause as usize] as f64 / self.held.max(1) as f64
    }

    /// The chance that it can be cast by its turn, given a copy in the hand by then.
    pub fn cast_when_drawn(&self) -> Option<Estimate> {
        Estimate::of(self.cast_by(self.turn.get()), self.held)
    }

    /// The chance that it can be cast a turn early, given a copy in the hand by then.
    pub fn early(&self) -> Option<Estimate> {
        Estimate::of(self.cast_by(self.turn.get() - 1), self.held_earlier)
    }

    /// The mean number of turns that it is late. Early counts as 0, and no game counts as more than
    /// [`MAX_DELAY`].
    pub fn mean_delay(&self) -> Option<f64> {
        let turns = self.turn.get()..self.turn.get() + MAX_DELAY;
        let waits: u64 = turns.map(|turn| self.held - self.cast_by(turn)).sum();
        (self.held > 0).then(|| waits as f64 / self.held as f64)
    }

    /// The chance that it can be cast by each turn from the first, given a copy by its own turn.
    pub fn by_turn(&self) -> impl Iterator<Item = f64> {
        let turns = 1..=self.turn.get() + MAX_DELAY;
        turns.map(|turn| self.cast_by(turn) as f64 / self.held.max(1) as f64)
    }

    /// For a commander: the chance by each turn from one before its own to two after, leaving out
    /// a turn on which it never comes.
    pub(crate) fn arrival(&self) -> impl Iterator<Item = (u8, f64)> {
        let due = self.turn.get();
        let is_shown =
            move |&(turn, chance): &(u8, f64)| turn >= due || turn + 1 == due && chance > 0.0;
        (1..=due + 2).zip(self.by_turn()).filter(is_shown)
    }

    pub(super) fn cast_by(&self, turn: u8) -> u64 {
        self.first_castable.iter().take(turn.into()).sum()
    }
}
