//! The six skills that matter in endurance, and what their levels cost.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The skill points that each wizard level brings.
pub(crate) const POINTS_A_LEVEL: u64 = 7;
/// Critical Hit, Leech and Amplifiers gain a bonus at every multiple of this, talismans included.
pub(crate) const STEP: u32 = 5;
pub(crate) const MAX_POINTS: u64 = 1_000_000_000;

/// A skill without a cap that helps a mana gem or a kill gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "these are the game's own names")]
pub enum Skill {
    TrueColors,
    Resonance,
    CriticalHit,
    Leech,
    Amplifiers,
    Traps,
}

impl Skill {
    /// In the source's order.
    pub const ALL: [Self; 6] = [
        Self::TrueColors,
        Self::Resonance,
        Self::CriticalHit,
        Self::Leech,
        Self::Amplifiers,
        Self::Traps,
    ];

    /// As the game spells it.
    pub fn name(self) -> &'static str {
        ["True Colors", "Resonance", "Critical Hit", "Leech", "Amplifiers", "Traps"][self as usize]
    }
}

/// A value for each skill, in the order of [`Skill::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerSkill<T>(pub [T; 6]);

/// The levels bought with skill points, so without talismans.
pub type Levels = PerSkill<u32>;

impl<T> PerSkill<T> {
    pub(super) fn from_fn(value: impl FnMut(Skill) -> T) -> Self {
        Self(Skill::ALL.map(value))
    }

    pub(super) fn try_from_fn<E>(value: impl Fn(Skill) -> Result<T, E>) -> Result<Self, E> {
        let [a, b, c, d, e, f] = Skill::ALL.map(value);
        Ok(Self([a?, b?, c?, d?, e?, f?]))
    }
}

impl<T> Index<Skill> for PerSkill<T> {
    type Output = T;

    fn index(&self, skill: Skill) -> &T {
        &self.0[skill as usize]
    }
}

impl<T> IndexMut<Skill> for PerSkill<T> {
    fn index_mut(&mut self, skill: Skill) -> &mut T {
        &mut self.0[skill as usize]
    }
}

impl Levels {
    /// The skill points that all these levels cost together.
    pub fn cost(&self) -> u64 {
        self.0.into_iter().map(cost).sum()
    }

    /// The part of [`Levels::cost`] that goes to one skill.
    pub fn share(&self, skill: Skill) -> f64 {
        cost(self[skill]) as f64 / self.cost().max(1) as f64
    }
}

/// The skill points needed to reach `level` from zero. The nth level costs n.
pub(crate) fn cost(level: u32) -> u64 {
    u64::from(level) * (u64::from(level) + 1) / 2
}

pub(crate) fn highest_level(points: u64) -> u32 {
    (((8 * points + 1).isqrt() - 1) / 2) as u32
}
