//! The spells that most need a player's attention.

use super::{Analysis, Spell};
use crate::sorting::sort_by;

const ROUNDING: f64 = 1e-9;
/// Given enough lands, a spell that is cast this often is served well. It is Karsten's lowest target.
const WELL_SERVED: f64 = 0.9;
/// A costly spell so seldom has enough lands that a tapped one hardly matters. So a weak spot must
/// also lose this share of all its games, unless its colours fail more often than not.
const WORTH_MENDING: f64 = 0.05;

impl Analysis {
    /// The three spells with the lowest When drawn, and any that tie with the third. Only spells
    /// below the deck's mean are included.
    pub fn weakest(&self) -> Vec<&Spell> {
        let chance = |spell: &Spell| spell.odds.cast_when_drawn;
        let below_mean = |spell: &&Spell| self.on_curve > Some(chance(spell) + ROUNDING);
        lowest_three(self.spells.iter().filter(below_mean).collect(), chance)
    }

    /// The spell that misses most often despite enough lands, if that happens at least 1% of the
    /// time.
    pub fn worst_served(&self) -> Option<&Spell> {
        let lost = |spell: &Spell| spell.odds.misses.despite_enough_lands();
        self.spells
            .iter()
            .filter(|spell| lost(spell) >= 0.01)
            .max_by(|one, other| lost(one).total_cmp(&lost(other)))
    }

    /// The chance to cast a spell on its turn given enough lands, over all copies.
    pub(crate) fn given_enough_lands(&self) -> Option<f64> {
        let enough = 1.0 - self.misses?.too_few_lands;
        Some((self.on_curve? / enough).min(1.0)).filter(|_| enough > ROUNDING)
    }
}

impl Spell {
    /// The three spells that other lands or other cards would help most, and any that tie with the
    /// third. Those that can never be cast are left to [`Spell::uncastable`], and a spell-land is
    /// always of use as a land.
    pub(crate) fn weak_spots(spells: &[Self]) -> Vec<&Self> {
        let chance = |spell: &Spell| spell.odds.given_enough_lands().unwrap_or(1.0);
        let is_weak = |spell: &&Spell| {
            let loses_much = spell.odds.misses.despite_enough_lands() >= WORTH_MENDING;
            !spell.detail.is_spell_land
                && (ROUNDING..WELL_SERVED).contains(&chance(spell))
                && (loses_much || chance(spell) < 0.5)
        };
        lowest_three(spells.iter().filter(is_weak).collect(), chance)
    }

    /// The spells that are never cast, and then the weak spots.
    pub(crate) fn problems(spells: &[Self]) -> Vec<&Self> {
        [Self::uncastable(spells), Self::weak_spots(spells)].concat()
    }

    /// The spells that these lands never pay for on their turn, however many are drawn.
    pub(crate) fn uncastable(spells: &[Self]) -> Vec<&Self> {
        let is_never_cast = |spell: &&Spell| {
            spell.odds.given_enough_lands().is_some_and(|chance| chance < ROUNDING)
        };
        spells.iter().filter(is_never_cast).collect()
    }
}

fn lowest_three(mut spells: Vec<&Spell>, chance: fn(&Spell) -> f64) -> Vec<&Spell> {
    sort_by(&mut spells, |one, other| chance(one).total_cmp(&chance(other)));
    if let Some(third) = spells.get(2).map(|spell| chance(spell)) {
        spells.retain(|spell| chance(spell) < third + ROUNDING);
    }
    spells
}
