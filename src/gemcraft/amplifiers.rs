//! How much mana to put in amplifiers, and what they then do for a gem.
//!
//! Everything is a natural logarithm, since steep growths would overflow a plain number.

use serde::{Deserialize, Serialize};

use super::{
    model::Model,
    skill::{STEP, Skill},
};

/// How amplifiers stand around a kind of gem.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The source's Qa.
    pub amplifiers_a_gem: f64,
    /// The source's Ga.
    pub gems_an_amplifier: f64,
}

/// Where the kill gem sits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Housing {
    /// The Traps skill adds to its power.
    #[default]
    Trap,
    /// It does not.
    Tower,
}

/// The source's two fits for what a yellow gem's amplifiers should cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CritRatio {
    /// `RatioCritB`, which follows the recipe's growth.
    #[default]
    B,
    /// `RatioCritI`, whose constants are fixed.
    I,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gem {
    Leech,
    Bleed,
    Kill(Housing),
}

impl Gem {
    pub const ALL: [Self; 4] =
        [Self::Leech, Self::Bleed, Self::Kill(Housing::Trap), Self::Kill(Housing::Tower)];

    pub fn name(self) -> &'static str {
        match self {
            Self::Leech => "Leech",
            Self::Bleed => "Bleed",
            Self::Kill(Housing::Trap) => "Yellow in a trap",
            Self::Kill(Housing::Tower) => "Yellow in a tower",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amplified {
    /// The best cost of one amplifier, as a multiple of the gem's.
    pub ln_ratio: f64,
    /// The gem's power, as a multiple of what the same mana buys without amplifiers.
    pub ln_power: f64,
}

impl Model {
    /// With so many levels of Amplifiers bought.
    pub fn amplified(&self, gem: Gem, level: u32) -> Amplified {
        let bonus = 0.004 * f64::from((level + self.talismans[Skill::Amplifiers]) / STEP);
        let (special, damage) = (0.15 + bonus, 0.20 + bonus);
        match gem {
            Gem::Leech => self.leech_layout.for_one_special(special, self.leech_growth),
            Gem::Bleed => self.bleed_layout.for_one_special(special, self.bleed_growth),
            Gem::Kill(Housing::Trap) => self.for_yellow(self.trap_layout, special, damage),
            Gem::Kill(Housing::Tower) => self.for_yellow(self.tower_layout, special, damage),
        }
    }

    fn for_yellow(&self, layout: Layout, special: f64, damage: f64) -> Amplified {
        let Layout { amplifiers_a_gem: count, gems_an_amplifier: seen } = layout;
        let growth = self.kill_growth();
        let ln_ratio = match self.crit_ratio {
            CritRatio::B => (0.5 * (damage + special) * seen).ln() / (1.0 - 0.5 * growth),
            CritRatio::I => 0.883_f64.ln() + (damage * seen).ln() / (1.0 - 0.574),
        };
        let gain =
            |bonus: f64, growth| ln_one_plus((bonus * count * seen).ln() + growth * ln_ratio);
        let gains = gain(damage, self.damage_growth) + gain(special, self.crit_growth);
        Amplified { ln_ratio, ln_power: gains - growth * ln_one_plus(count.ln() + ln_ratio) }
    }
}

impl Layout {
    fn for_one_special(self, special: f64, growth: f64) -> Amplified {
        let ln_ratio = (special * self.gems_an_amplifier).ln() / (1.0 - growth);
        let ln_power = (1.0 - growth) * ln_one_plus(self.amplifiers_a_gem.ln() + ln_ratio);
        Amplified { ln_ratio, ln_power }
    }
}

/// ln(1 + x), from ln x.
fn ln_one_plus(ln: f64) -> f64 {
    ln.max(0.0) + (-ln.abs()).exp().ln_1p()
}
