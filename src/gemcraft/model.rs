//! What skills do for mana power and kill power.

use std::{iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

use super::{
    amplifiers::{Amplified, CritRatio, Gem, Housing, Layout},
    skill::{Levels, PerSkill, STEP, Skill},
};

/// Every constant of the model. Only a `Sheet` builds one, and it refuses values for which the
/// model has no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Model {
    pub talismans: PerSkill<u32>,
    /// The source's h, by which monsters' health grows each wave. Above 1.
    pub field_growth: f64,
    /// The mana gem's growth. Below 1.
    pub leech_growth: f64,
    /// The red gem's growth. Below 1.
    pub bleed_growth: f64,
    /// The growth of the kill gem's damage. Its sum with `crit_growth` is below 2.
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
pub(crate) struct Power {
    pub mana: f64,
    pub kill: f64,
}

impl Model {
    pub(crate) fn kill_growth(&self) -> f64 {
        self.damage_growth + self.crit_growth
    }

    pub(crate) fn power(&self, levels: &Levels) -> Power {
        Skill::ALL.into_iter().map(|skill| self.part(skill, levels[skill])).sum()
    }

    /// The power that one skill adds when `bought` levels of it have been bought.
    pub(crate) fn part(&self, skill: Skill, bought: u32) -> Power {
        let level = bought + self.talismans[skill];
        let linear = |base: f64, each: f64| (base + each * f64::from(level)).ln();
        let stepped = || linear(1.0, 0.04) + (1.0 + 0.04 * f64::from(level / STEP)).ln();
        let amplified = |gem| self.amplified(gem, bought).ln_power;
        let (mana, kill) = match skill {
            Skill::TrueColors => {
                let bonus = linear(1.0, 0.03);
                // True Colors raises both damage and crit, so it counts twice in kill power.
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

    /// What amplifiers do for `gem` when `level` levels of the Amplifiers skill have been bought.
    pub(crate) fn amplified(&self, gem: Gem, level: u32) -> Amplified {
        let bonus = 0.004 * f64::from((level + self.talismans[Skill::Amplifiers]) / STEP);
        let (special, damage) = (0.15 + bonus, 0.20 + bonus);
        let for_yellow = |layout: Layout| {
            layout.for_yellow(
                [damage, special],
                [self.damage_growth, self.crit_growth],
                self.crit_ratio,
            )
        };
        match gem {
            Gem::Leech => self.leech_layout.for_one_special(special, self.leech_growth),
            Gem::Bleed => self.bleed_layout.for_one_special(special, self.bleed_growth),
            Gem::Kill(Housing::Trap) => for_yellow(self.trap_layout),
            Gem::Kill(Housing::Tower) => for_yellow(self.tower_layout),
        }
    }

    /// Whether this level does more than the one below it. Amplifiers gains only at each [`STEP`].
    pub(crate) fn counts(&self, skill: Skill, bought: u32) -> bool {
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
pub(crate) struct Exponents {
    pub mana: f64,
    pub kill: f64,
}

impl Exponents {
    /// The logarithm of M^`mana` × K^`kill`.
    pub(crate) fn weigh(self, power: Power) -> f64 {
        self.mana * power.mana + self.kill * power.kill
    }
}
