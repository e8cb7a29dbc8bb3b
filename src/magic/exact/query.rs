//! The question "do these lands pay this cost on this turn?"

use super::{
    hands::{Deal, HeldBack, Holding},
    land_class::LandConditions,
};
use crate::magic::{
    cards::{SpellKinds, land::TwoMana},
    rules::{Cast, DeckLand, GameRules, ManaBase, ManaRequirement, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TappedLands {
    Honoured,
    Ignored,
}

/// A cost, a turn and how lands are treated. Spells with equal queries share one count.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Query {
    pub requirement: ManaRequirement,
    pub turn: Turn,
    pub tapped: TappedLands,
    pub conditions: LandConditions,
    pub held_back: Option<HeldBack>,
}

impl Query {
    pub(crate) fn new(requirement: &ManaRequirement, turn: Turn, tapped: TappedLands) -> Self {
        let (requirement, conditions) = (requirement.clone(), LandConditions::Checked);
        Self { requirement, turn, tapped, conditions, held_back: None }
    }

    /// The same question with every land untapped, and perhaps another cost.
    pub(crate) fn untapped(&self, requirement: &ManaRequirement) -> Self {
        Self {
            held_back: self.held_back,
            ..Self::new(requirement, self.turn, TappedLands::Ignored)
        }
    }

    /// The copies of each land that count as ordinary lands.
    pub(super) fn copies(&self, base: &ManaBase, deal: &Deal) -> Vec<u32> {
        let is_followed =
            |land: &DeckLand| deal.follows_bounce && land.two_mana() == Some(TwoMana::Bounce);
        let mut copies =
            Vec::from_iter(base.lands.iter().map(|it| if is_followed(it) { 0 } else { it.copies }));
        if let Some(held) = self.held_back {
            let mut spell_lands =
                (0..copies.len()).filter(|&it| base.lands[it].card.is_spell_land());
            if let Some(land) = spell_lands.nth(held.position.into()) {
                copies[land] -= held.copies;
            }
        }
        copies
    }

    /// Whether a deck's lands pay, under its rules. `restrictions` are those of its mana base.
    pub(crate) fn in_deck(
        cast: &Cast,
        hands: &Holding,
        restrictions: SpellKinds,
        rules: GameRules,
    ) -> Self {
        let tapped = if rules.ignore_tapped { TappedLands::Ignored } else { TappedLands::Honoured };
        let requirement = cast.requirement.with_kinds_among(restrictions);
        Self { held_back: hands.held_back, ..Self::new(&requirement, cast.turn, tapped) }
    }
}
