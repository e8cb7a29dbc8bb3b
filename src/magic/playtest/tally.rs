//! What the games showed.

use std::{borrow::Borrow, iter::zip, ops::AddAssign};

use serde::{Deserialize, Serialize};

use super::{MAX_DELAY, TURNS};
use crate::magic::rules::{Casting, FLOOD_LANDS, FLOOD_TURN, SCREW_LANDS, SCREW_TURN, Turn, Zone};

/// Chances are summed as integer multiples of this, so that the order of addition cannot change the
/// sum.
const GRAIN: f64 = 1e-9;

/// Counts over some games. Tallies from the same playtest can be added together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many games were played.
    pub games: u64,
    /// The games with no mulligan, with one, and so on. A free one counts.
    pub mulligans: [u64; 5],
    /// The rated spells, in the order of [`Analysis::spells`](crate::magic::Analysis::spells).
    pub spells: Vec<SpellTally>,
    /// The sums for each turn, starting with turn one.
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
    /// How many games it first became castable in on each turn, from turn one to [`MAX_DELAY`]
    /// turns after it is due.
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
    /// Uses the Wilson score interval, which stays accurate when the chance is near 0 or 1.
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
            turn: spell.play.turn,
            held: 0,
            held_earlier: 0,
            first_castable: vec![0; (spell.play.turn.get() + MAX_DELAY).into()],
        });
        let turns =
            std::array::from_fn(|turn| TurnTally { turn: turn as u32 + 1, ..<_>::default() });
        Self { games: 0, mulligans: [0; 5], spells: spells.collect(), turns }
    }

    /// Adds up the tallies of one playtest's chunks. `None` if there are none.
    pub fn sum(chunks: impl IntoIterator<Item = impl Borrow<Self>>) -> Option<Self> {
        let mut chunks = chunks.into_iter();
        let mut sum = chunks.next()?.borrow().clone();
        chunks.for_each(|chunk| sum += chunk.borrow());
        Some(sum)
    }

    /// On curve: the mean of [`SpellTally::cast_when_drawn`] over all copies of the spells that
    /// were ever drawn. Its margin errs on the wide side.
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

    /// A number of games as a fraction of all the games played.
    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games.max(1) as f64
    }

    /// The chance that a copy comes to the hand, and can be cast, by its turn.
    pub fn draw_and_cast(&self, spell: &SpellTally) -> f64 {
        self.share(spell.cast_by(spell.turn.get()))
    }

    /// The chance of mana screw: fewer than three lands drawn by turn four.
    pub fn screw(&self) -> f64 {
        self.turns[SCREW_TURN as usize - 1].screw()
    }

    /// The chance of mana flood: eight or more lands drawn by turn seven.
    pub fn flood(&self) -> f64 {
        self.turns[FLOOD_TURN as usize - 1].flood()
    }

    /// The mean number of extra spells drawn over all of `turns` because fetch lands thinned the
    /// library.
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
