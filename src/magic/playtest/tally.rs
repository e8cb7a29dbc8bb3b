//! What the games showed.

use std::{borrow::Borrow, iter::zip, ops::AddAssign};

use serde::{Deserialize, Serialize};

use super::{MOST_DELAY, TURNS};
use crate::magic::{
    Turn,
    advice::{FLOOD_LANDS, FLOOD_TURN},
    mana::Zone,
    rating::Casting,
};

/// Having drawn fewer than these by then is mana screw.
const SCREW_LANDS: u32 = 3;
const SCREW_TURN: usize = 4;
/// Chances are summed in whole units of this, so that the order of the sum cannot matter.
const GRAIN: f64 = 1e-9;

/// Counts over some games. Those of one playtest can be added up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many were played.
    pub games: u64,
    /// The games with no mulligan, with one, and so on. A free one counts.
    pub mulligans: [u64; 5],
    /// The rated spells, in the order of [`Analysis::spells`](crate::magic::Analysis::spells).
    pub spells: Vec<SpellTally>,
    /// From the first.
    pub turns: [TurnTally; TURNS],
}

/// A chance that was sampled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// A fraction of 1.
    pub chance: f64,
    /// The true chance is at most this far away, with 95% confidence.
    pub margin: f64,
}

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
    /// By the first turn on which it could be cast, from turn one to [`MOST_DELAY`] past its own.
    first_castable: Vec<u64>,
}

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
}

impl Estimate {
    /// From Wilson's interval, which stays honest when nearly every game agrees.
    fn of(hits: u64, games: u64) -> Option<Self> {
        const Z: f64 = 1.96;
        let (chance, games) = (hits as f64 / games as f64, games as f64);
        let spread = Z * (games * chance * (1.0 - chance) + Z * Z / 4.0).sqrt();
        let margin = (spread + Z * Z * (chance - 0.5).abs()) / (games + Z * Z);
        (games > 0.0).then_some(Self { chance, margin })
    }
}

impl Tally {
    pub(super) fn blank(spells: &[Casting]) -> Self {
        let spells = spells.iter().map(|spell| SpellTally {
            name: spell.name.clone(),
            copies: spell.zone.copies(),
            commander: spell.zone == Zone::Command,
            turn: spell.turn,
            held: 0,
            held_earlier: 0,
            first_castable: vec![0; (spell.turn.get() + MOST_DELAY).into()],
        });
        let turns =
            std::array::from_fn(|turn| TurnTally { turn: turn as u32 + 1, ..<_>::default() });
        Self { games: 0, mulligans: [0; 5], spells: spells.collect(), turns }
    }

    /// Of chunks of one playtest, if there are any.
    pub fn sum(chunks: impl IntoIterator<Item = impl Borrow<Self>>) -> Option<Self> {
        let mut chunks = chunks.into_iter();
        let mut sum = chunks.next()?.borrow().clone();
        chunks.for_each(|chunk| sum += chunk.borrow());
        Some(sum)
    }

    /// The mean over all copies of the spells that were ever drawn. Its margin errs on the wide side.
    pub fn on_curve(&self) -> Option<Estimate> {
        let spells =
            self.spells.iter().filter_map(|it| Some((f64::from(it.copies), it.cast_when_drawn()?)));
        let copies: f64 = spells.clone().map(|(copies, _)| copies).sum();
        let mean = |figure: fn(Estimate) -> f64| {
            spells.clone().map(|(copies, spell)| copies * figure(spell)).sum::<f64>() / copies
        };
        (copies > 0.0)
            .then(|| Estimate { chance: mean(|it| it.chance), margin: mean(|it| it.margin) })
    }

    /// What share of the games so many are.
    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games.max(1) as f64
    }

    /// The chance that a copy comes to the hand, and can be cast, by its turn.
    pub fn draw_and_cast(&self, spell: &SpellTally) -> f64 {
        self.share(spell.cast_by(spell.turn.get()))
    }

    /// The chance of having drawn fewer than three lands by turn four.
    pub fn screw(&self) -> f64 {
        self.turns[SCREW_TURN - 1].screw()
    }

    /// The chance of having drawn eight or more lands by turn seven.
    pub fn flood(&self) -> f64 {
        self.turns[FLOOD_TURN as usize - 1].flood()
    }

    /// How many more spells are drawn over all of `turns`, on average, for what fetch lands took out.
    pub fn spells_gained_by_thinning(&self) -> f64 {
        self.turns.iter().map(|turn| turn.thinning()).sum()
    }
}

impl SpellTally {
    pub(super) fn record(&mut self, held_from: u8, castable_on: Option<u8>) {
        if held_from <= self.turn.get() {
            self.held += 1;
            self.held_earlier += u64::from(held_from.max(1) < self.turn.get());
            let slot =
                castable_on.and_then(|turn| self.first_castable.get_mut(usize::from(turn) - 1));
            slot.into_iter().for_each(|games| *games += 1);
        }
    }

    /// The chance that it can be cast by its turn, given a copy in the hand by then.
    pub fn cast_when_drawn(&self) -> Option<Estimate> {
        Estimate::of(self.cast_by(self.turn.get()), self.held)
    }

    /// The same for the turn before.
    pub fn early(&self) -> Option<Estimate> {
        Estimate::of(self.cast_by(self.turn.get() - 1), self.held_earlier)
    }

    /// The mean number of turns that it comes late, with early as 0 and at most [`MOST_DELAY`].
    pub fn mean_delay(&self) -> Option<f64> {
        let turns = self.turn.get()..self.turn.get() + MOST_DELAY;
        let waits: u64 = turns.map(|turn| self.held - self.cast_by(turn)).sum();
        (self.held > 0).then(|| waits as f64 / self.held as f64)
    }

    /// The chance that it can be cast by each turn from the first, given a copy by its own turn.
    pub fn by_turn(&self) -> impl Iterator<Item = f64> {
        let turns = 1..=self.turn.get() + MOST_DELAY;
        turns.map(|turn| self.cast_by(turn) as f64 / self.held.max(1) as f64)
    }

    fn cast_by(&self, turn: u8) -> u64 {
        self.first_castable.iter().take(turn.into()).sum()
    }
}

impl TurnTally {
    pub(super) fn record(&mut self, mana: u32, lands: u32, lands_drawn: u32, land_drops: u32) {
        self.games += 1;
        self.mana += u64::from(mana);
        self.lands += u64::from(lands);
        self.every_drop += u64::from(land_drops == self.turn);
        self.screwed += u64::from(lands_drawn < SCREW_LANDS.min(self.turn));
        self.flooded += u64::from(lands_drawn >= FLOOD_LANDS);
    }

    pub(super) fn record_thinning(&mut self, fetched: u32, thinning: f64) {
        self.fetched += u64::from(fetched);
        self.thinning += (thinning / GRAIN) as u64;
    }

    /// The mean of the most mana at any one moment, without mana that can be had only once.
    pub fn mana(self) -> f64 {
        self.mean(self.mana)
    }

    /// The mean number in play at its end.
    pub fn lands(self) -> f64 {
        self.mean(self.lands)
    }

    /// The chance of having played a land on every turn so far.
    pub fn every_drop(self) -> f64 {
        self.mean(self.every_drop)
    }

    /// The chance of having drawn fewer than three lands, or on the first turns fewer than the turn.
    pub fn screw(self) -> f64 {
        self.mean(self.screwed)
    }

    /// The chance of having drawn eight lands or more.
    pub fn flood(self) -> f64 {
        self.mean(self.flooded)
    }

    /// The mean number of lands that fetch lands have taken out by its end.
    pub fn fetched(self) -> f64 {
        self.mean(self.fetched)
    }

    /// How much likelier its draw would be a land, had those stayed in the library.
    pub fn thinning(self) -> f64 {
        self.mean(self.thinning) * GRAIN
    }

    fn mean(self, sum: u64) -> f64 {
        sum as f64 / self.games.max(1) as f64
    }
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.games += other.games;
        zip(&mut self.mulligans, other.mulligans).for_each(|(sum, more)| *sum += more);
        for (sum, more) in zip(&mut self.spells, &other.spells) {
            sum.held += more.held;
            sum.held_earlier += more.held_earlier;
            zip(&mut sum.first_castable, &more.first_castable).for_each(|(sum, more)| *sum += more);
        }
        for (sum, more) in zip(&mut self.turns, other.turns) {
            sum.games += more.games;
            sum.mana += more.mana;
            sum.lands += more.lands;
            sum.every_drop += more.every_drop;
            sum.screwed += more.screwed;
            sum.flooded += more.flooded;
            sum.fetched += more.fetched;
            sum.thinning += more.thinning;
        }
    }
}
