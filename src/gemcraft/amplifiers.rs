//! How much mana to put in amplifiers, and what they then do for a gem.
//!
//! Everything is a natural logarithm, since steep growths would overflow a plain number.

use serde::{Deserialize, Serialize};

/// How amplifiers stand around a kind of gem.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    /// The number of amplifiers for each gem: the source's Qa.
    #[serde(rename = "amplifiers_a_gem")]
    pub amplifiers_per_gem: f64,
    /// The number of gems that each amplifier touches: the source's Ga.
    #[serde(rename = "gems_an_amplifier")]
    pub gems_per_amplifier: f64,
}

/// Where the kill gem sits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Housing {
    /// In a trap, where the Traps skill adds to the gem's power.
    #[default]
    Trap,
    /// In a tower, where the Traps skill does not help.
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
pub(crate) enum Gem {
    Leech,
    Bleed,
    Kill(Housing),
}

impl Gem {
    pub(crate) const ALL: [Self; 4] =
        [Self::Leech, Self::Bleed, Self::Kill(Housing::Trap), Self::Kill(Housing::Tower)];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Leech => "Leech",
            Self::Bleed => "Bleed",
            Self::Kill(Housing::Trap) => "Yellow in a trap",
            Self::Kill(Housing::Tower) => "Yellow in a tower",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Amplified {
    /// The best cost of one amplifier, as a multiple of the gem's.
    pub ln_ratio: f64,
    /// The gem's power, as a multiple of what the same mana buys without amplifiers.
    pub ln_power: f64,
}

impl Layout {
    /// A yellow gem has two bonuses, damage and critical hits, each with its own growth.
    pub(crate) fn for_yellow(
        self,
        [damage, special]: [f64; 2],
        [damage_growth, crit_growth]: [f64; 2],
        crit_ratio: CritRatio,
    ) -> Amplified {
        let Layout { amplifiers_per_gem: count, gems_per_amplifier: seen } = self;
        let growth = damage_growth + crit_growth;
        let ln_ratio = match crit_ratio {
            CritRatio::B => (0.5 * (damage + special) * seen).ln() / (1.0 - 0.5 * growth),
            CritRatio::I => 0.883_f64.ln() + (damage * seen).ln() / (1.0 - 0.574),
        };
        let gain =
            |bonus: f64, growth| ln_one_plus((bonus * count * seen).ln() + growth * ln_ratio);
        let gains = gain(damage, damage_growth) + gain(special, crit_growth);
        Amplified { ln_ratio, ln_power: gains - growth * ln_one_plus(count.ln() + ln_ratio) }
    }

    pub(crate) fn for_one_special(self, special: f64, growth: f64) -> Amplified {
        let ln_ratio = (special * self.gems_per_amplifier).ln() / (1.0 - growth);
        let ln_power = (1.0 - growth) * ln_one_plus(self.amplifiers_per_gem.ln() + ln_ratio);
        Amplified { ln_ratio, ln_power }
    }
}

/// ln(1 + x), from ln x.
fn ln_one_plus(ln: f64) -> f64 {
    ln.max(0.0) + (-ln.abs()).exp().ln_1p()
}
