//! What the games showed.

mod estimate;
mod spell;
mod turn;

use std::{borrow::Borrow, iter::zip, ops::AddAssign};

use serde::{Deserialize, Serialize};

pub use self::{estimate::Estimate, spell::SpellTally, turn::TurnTally};
pub(crate) use self::{
    estimate::{Mean, Sums},
    spell::Miss,
    turn::TurnFacts,
};
use super::TURNS;
use crate::{
    magic::rules::{Casting, FLOOD_TURN, SCREW_TURN},
    sorting::sort_by_key,
};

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
    /// Means something only for games as played.
    #[serde(default)]
    pub(crate) mana_spent: Sums,
}

impl Tally {
    pub(super) fn blank(spells: &[Casting]) -> Self {
        Self {
            games: 0,
            mulligans: [0; 5],
            spells: spells.iter().map(SpellTally::blank).collect(),
            turns: std::array::from_fn(|index| TurnTally::blank(index as u32 + 1)),
            mana_spent: Sums::default(),
        }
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
        // In the order of their names, so that the order of the list cannot change the last digit.
        let mut spells: Vec<_> = self.spells.iter().collect();
        sort_by_key(&mut spells, |spell| &spell.name);
        let spells =
            spells.iter().filter_map(|it| Some((f64::from(it.copies), it.cast_when_drawn()?)));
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

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.games += other.games;
        zip(&mut self.mulligans, other.mulligans).for_each(|(sum, more)| *sum += more);
        zip(&mut self.spells, &other.spells).for_each(|(sum, more)| sum.add(more));
        zip(&mut self.turns, other.turns).for_each(|(sum, more)| sum.add(more));
        self.mana_spent += other.mana_spent;
    }
}
