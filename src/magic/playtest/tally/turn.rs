//! What the games showed of one turn.

use serde::{Deserialize, Serialize};

use crate::magic::rules::{FLOOD_LANDS, SCREW_LANDS};

/// Chances are summed as integer multiples of this, so that the order of addition cannot change the
/// sum.
const GRAIN: f64 = 1e-9;

/// Sums for one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnTally {
    turn: u32,
    games: u64,
    mana: u64,
    lands: u64,
    every_drop: u64,
    screwed: u64,
    flooded: u64,
    fetched: u64,
    thinning: u64,
    #[serde(default)]
    used: u64,
    #[serde(default)]
    available: u64,
}

/// One game's figures at the end of a turn.
#[derive(Default)]
pub(crate) struct TurnFacts {
    pub mana: u32,
    pub used: u32,
    pub available: u32,
    pub lands: u32,
    pub lands_drawn: u32,
    pub turns_with_a_drop: u32,
    pub fetched: u32,
    pub thinning: f64,
}

impl TurnTally {
    pub(super) fn blank(turn: u32) -> Self {
        Self { turn, ..Self::default() }
    }

    pub(crate) fn record(&mut self, facts: &TurnFacts) {
        self.add(Self {
            turn: self.turn,
            games: 1,
            mana: facts.mana.into(),
            lands: facts.lands.into(),
            every_drop: (facts.turns_with_a_drop == self.turn).into(),
            screwed: (facts.lands_drawn < SCREW_LANDS.min(self.turn)).into(),
            flooded: (facts.lands_drawn >= FLOOD_LANDS).into(),
            fetched: facts.fetched.into(),
            thinning: (facts.thinning / GRAIN) as u64,
            used: facts.used.into(),
            available: facts.available.into(),
        });
    }

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.mana += other.mana;
        self.lands += other.lands;
        self.every_drop += other.every_drop;
        self.screwed += other.screwed;
        self.flooded += other.flooded;
        self.fetched += other.fetched;
        self.thinning += other.thinning;
        self.used += other.used;
        self.available += other.available;
    }

    /// The mean of the mana paid for spells and abilities.
    pub(crate) fn mana_used(self) -> f64 {
        self.mean(self.used)
    }

    /// The mean of the mana that was used or left over.
    pub(crate) fn mana_available(self) -> f64 {
        self.mean(self.available)
    }

    /// The mean of the most mana available at any one moment of the turn, not counting one-shot
    /// mana.
    pub fn mana(self) -> f64 {
        self.mean(self.mana)
    }

    /// The mean number of lands in play at the end of the turn.
    pub fn lands(self) -> f64 {
        self.mean(self.lands)
    }

    /// The chance of having played a land on every turn so far.
    pub fn every_drop(self) -> f64 {
        self.mean(self.every_drop)
    }

    /// The chance of mana screw: fewer than three lands drawn by this turn (on turn one, no land;
    /// on turn two, fewer than two).
    pub fn screw(self) -> f64 {
        self.mean(self.screwed)
    }

    /// The chance of mana flood: eight or more lands drawn by this turn.
    pub fn flood(self) -> f64 {
        self.mean(self.flooded)
    }

    /// The mean number of lands that fetch lands have taken from the library by the end of the
    /// turn.
    pub fn fetched(self) -> f64 {
        self.mean(self.fetched)
    }

    /// How much likelier this turn's draw would be a land, had the fetched lands stayed in the
    /// library.
    pub fn thinning(self) -> f64 {
        self.mean(self.thinning) * GRAIN
    }

    fn mean(self, sum: u64) -> f64 {
        sum as f64 / self.games.max(1) as f64
    }
}
