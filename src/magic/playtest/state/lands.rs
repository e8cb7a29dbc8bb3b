//! The lands in play, and the mana that they make together.

use crate::magic::{
    cards::{
        Mana,
        land::{LandType, LandTypes, Subtypes},
    },
    playtest::{
        deck::{GameCard, GameDeck, LandDrop},
        mana::{AvailableMana, ManaCounts, ManaUnit},
    },
};

#[derive(Clone, Copy)]
pub(crate) struct LandInPlay<'a> {
    pub card: &'a GameCard,
    pub drop: &'a LandDrop,
    pub entered: u8,
    /// The first turn on which it is untapped.
    pub ready: u8,
}

pub(crate) struct Lands<'a> {
    deck: &'a GameDeck,
    pub all: Vec<LandInPlay<'a>>,
}

impl<'a> Lands<'a> {
    pub(crate) fn new(deck: &'a GameDeck) -> Self {
        Self { deck, all: Vec::new() }
    }

    pub(crate) fn subtypes(&self) -> impl ExactSizeIterator<Item = Subtypes> {
        self.all.iter().map(|land| land.drop.mode.subtypes)
    }

    /// The basic land types of each land, with those that a land such as Urborg gives it.
    pub(crate) fn types(&self) -> impl Iterator<Item = LandTypes> {
        let granted = self.granted();
        self.subtypes().map(move |land| land.types | granted)
    }

    /// The mana of the lands that are untapped on a turn.
    pub(crate) fn counts(&self, turn: u8) -> ManaCounts {
        let ready = self.all.iter().filter(|land| land.ready <= turn);
        if !self.deck.has_conditional_mana {
            return ready.map(|land| land.drop.counts).sum();
        }
        let granted = self.granted();
        let counts = |land: &LandInPlay| match land.is_plain(granted) {
            true => land.drop.counts,
            false => land.drop.counts_of(self.units(land, granted, turn), &self.deck.sets),
        };
        ready.map(counts).sum()
    }

    /// Adds the mana of the lands from position `first` on, if they are untapped on this turn.
    pub(super) fn tap(&self, first: usize, turn: u8, mana: &mut AvailableMana<'a>) {
        let granted = self.granted();
        for land in self.all[first..].iter().filter(|land| land.ready <= turn) {
            match land.is_plain(granted) {
                true => land.drop.units.iter().for_each(|&unit| mana.add_unit(unit)),
                false => self.units(land, granted, turn).for_each(|unit| mana.add_unit(unit)),
            }
            land.drop.filter.iter().for_each(|filter| mana.add_source(filter));
        }
    }

    fn units(
        &self,
        land: &LandInPlay,
        granted: LandTypes,
        turn: u8,
    ) -> impl Iterator<Item = ManaUnit> + use<> {
        let granted: Mana = granted.iter().map(LandType::mana).collect();
        land.drop.units_with(granted, &|it| it.is_met(self.subtypes(), land.entered == turn))
    }

    fn granted(&self) -> LandTypes {
        let lands = if self.deck.has_conditional_mana { &self.all[..] } else { &[] };
        lands.iter().fold(LandTypes::empty(), |all, land| all | land.drop.mode.each_land_is)
    }
}

impl LandInPlay<'_> {
    /// Whether its mana is the same whatever the other lands are.
    #[inline]
    fn is_plain(&self, granted: LandTypes) -> bool {
        granted.is_empty() && self.drop.mode.abilities.iter().all(|it| it.condition.is_none())
    }
}
