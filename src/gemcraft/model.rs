//! What skills do for mana power and kill power.

use std::{iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

use super::{
    amplifiers::{CritRatio, Gem, Housing, Layout},
    skill::{Levels, PerSkill, STEP, Skill},
};

/// Every constant of the model. Only a sheet makes one, and it refuses those without an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub talismans: PerSkill<u32>,
    /// The source's h, by which monsters' health grows each wave. Above 1.
    pub field_growth: f64,
    /// Below 1.
    pub leech_growth: f64,
    /// Below 1.
    pub bleed_growth: f64,
    /// Below 2 together with `crit_growth`.
    pub damage_growth: f64,
    pub crit_growth: f64,
    pub leech_layout: Layout,
    pub bleed_layout: Layout,
    pub trap_layout: Layout,
    pub tower_layout: Layout,
    pub housing: Housing,
    pub crit_ratio: CritRatio,
}

/// The natural logarithms of the source's M and K, so that the skills' parts add up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Power {
    pub mana: f64,
    pub kill: f64,
}

impl Model {
    pub fn kill_growth(&self) -> f64 {
        self.damage_growth + self.crit_growth
    }

    pub fn power(&self, levels: &Levels) -> Power {
        Skill::ALL.into_iter().map(|skill| self.part(skill, levels[skill])).sum()
    }

    /// What one skill adds, with so many levels bought.
    pub fn part(&self, skill: Skill, bought: u32) -> Power {
        let level = bought + self.talismans[skill];
        let linear = |base: f64, each: f64| (base + each * f64::from(level)).ln();
        let stepped = || linear(1.0, 0.04) + (1.0 + 0.04 * f64::from(level / STEP)).ln();
        let amplified = |gem| self.amplified(gem, bought).ln_power;
        let (mana, kill) = match skill {
            Skill::TrueColors => {
                let bonus = linear(1.0, 0.03);
                // It raises both the damage and the crit.
                (bonus, 2.0 * bonus)
            }
            Skill::Resonance => (0.0, linear(1.0, 0.03)),
            Skill::CriticalHit => (0.0, stepped()),
            Skill::Leech => (stepped(), 0.0),
            Skill::Amplifiers => {
                (amplified(Gem::Leech), amplified(Gem::Kill(self.housing)) + amplified(Gem::Bleed))
            }
            Skill::Traps => {
                let bonus = linear(1.8, 0.05);
                (bonus, if self.housing == Housing::Trap { bonus } else { 0.0 })
            }
        };
        Power { mana, kill }
    }

    /// Whether this level does more than the one below it.
    pub fn counts(&self, skill: Skill, bought: u32) -> bool {
        skill != Skill::Amplifiers || (bought + self.talismans[skill]).is_multiple_of(STEP)
    }
}

impl Add for Power {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { mana: self.mana + other.mana, kill: self.kill + other.kill }
    }
}

impl Sum for Power {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// The powers to which M and K are raised in a product.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exponents {
    pub mana: f64,
    pub kill: f64,
}

impl Exponents {
    /// The logarithm of that product.
    pub fn weigh(self, power: Power) -> f64 {
        self.mana * power.mana + self.kill * power.kill
    }
}
