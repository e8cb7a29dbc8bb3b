//! Mana abilities that are more than "tap for one mana".

use crate::magic::cards::{Mana, SpellKind, SpellKinds, land_type::LandFilter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ManaAbility {
    /// Each mana that it makes may be any of these.
    pub makes: Mana,
    pub amount: Amount,
    pub condition: Option<ActivationCondition>,
    pub only_for: Option<SpellKind>,
}

/// How much mana an ability makes. The variants are ordered by net mana, after any mana paid to
/// activate it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Amount {
    /// One mana, for an activation cost of one mana.
    Filtered,
    #[default]
    One,
    Two,
    Three,
}

/// When an ability can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActivationCondition {
    Controls(LandFilter),
    /// You control Urza's Mine, Urza's Power Plant and Urza's Tower.
    Tron,
    /// On the turn that the land enters.
    JustEntered,
}

impl ManaAbility {
    pub(crate) fn plain(makes: Mana) -> Self {
        Self { makes, amount: Amount::One, condition: None, only_for: None }
    }

    pub(crate) fn pays_for(&self, spell_kinds: SpellKinds) -> bool {
        self.only_for.is_none_or(|purpose| spell_kinds.contains(purpose))
    }

    /// Whether it gives mana with no help from another land.
    pub(crate) fn stands_alone(&self) -> bool {
        self.condition.is_none() && self.amount != Amount::Filtered
    }
}

impl Amount {
    pub(crate) fn of(mana: usize) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].get(mana.checked_sub(1)?).copied()
    }

    /// The mana made, before subtracting any activation cost.
    pub(crate) fn gross(self) -> u8 {
        (self as u8).max(1)
    }

    /// The net mana, minus the one mana that an ordinary land makes.
    pub(crate) fn surplus(self) -> i8 {
        self as i8 - 1
    }
}
