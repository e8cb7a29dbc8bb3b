//! A deck's lands, ready to be played.

use super::pool::{ManaConverter, ManaUnit, PayableCost};
use crate::magic::{
    cards::{
        Mana, SpellKinds,
        land::{Amount, Subtypes},
    },
    rules::{DeckLand, LandMode, ManaRequirement},
};

pub(crate) struct LandCard {
    pub copies: u32,
    pub in_hand: Subtypes,
    /// Every type of mana that the land could make.
    pub colours: Mana,
    /// The colours of the card itself, which only a spell-land has.
    pub own_colours: Mana,
    /// The land's modes. Never empty, since a land can be played even if it has nothing to make or
    /// to find.
    pub drops: Vec<LandDrop>,
}

/// One of a land's modes, with any filter ability split off as a [`ManaConverter`].
pub(crate) struct LandDrop {
    pub mode: LandMode,
    pub filter: Option<ManaConverter>,
}

impl LandCard {
    pub(crate) fn new(land: &DeckLand) -> Self {
        let may_find_nothing = land.modes.iter().all(|mode| mode.fetches.is_some());
        let modes = land.modes.iter().cloned().chain(may_find_nothing.then(LandMode::default));
        Self {
            copies: land.copies,
            in_hand: land.front_subtypes(),
            colours: land.mana(SpellKinds::all()),
            own_colours: land.card.colours(),
            drops: modes.map(LandDrop::new).collect(),
        }
    }
}

impl LandDrop {
    pub(crate) fn new(mut mode: LandMode) -> Self {
        let filters: Vec<_> =
            mode.abilities.extract_if(.., |ability| ability.amount == Amount::Filtered).collect();
        // Filtering costs two mana: its activation cost, and the mana that the land would otherwise
        // have made.
        let filter = filters.first().map(|filter| ManaConverter {
            fee: PayableCost::new(&ManaRequirement::generic(2)),
            makes: vec![ManaUnit::plain(filter.makes)],
        });
        Self { mode, filter }
    }
}
