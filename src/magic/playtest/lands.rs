//! A deck's lands, ready to be played.

use super::pool::{Bill, Converter, Unit};
use crate::magic::{
    cards::{
        Mana, Purposes,
        land::{Ability, Amount, Entry, Search, Subtypes},
    },
    mana::{DeckLand, ManaBase, Price, Way},
};

pub struct LandCard {
    pub copies: u32,
    pub in_hand: Subtypes,
    /// All that it could make.
    pub colours: Mana,
    /// Never empty: a land with nothing to make or find has one that makes nothing.
    pub plays: Vec<Play>,
}

/// One way to put a land into play.
pub struct Play {
    /// The land that leaves the library for it, by its place in the deck.
    pub finds: Option<u16>,
    pub entry: Entry,
    pub subtypes: Subtypes,
    pub makes: Mana,
    /// All but filters.
    pub abilities: Vec<Ability>,
    pub filter: Option<Converter>,
}

impl LandCard {
    pub fn new(land: &DeckLand, base: &ManaBase) -> Self {
        let faces = &land.land.faces;
        let mut plays: Vec<_> = match faces.iter().find_map(|face| Some((face, face.search?))) {
            Some((face, search)) => {
                let itself = land.ways.first().filter(|_| !face.makes.is_empty());
                let search = Search { entry: face.entry.and(search.entry), ..search };
                found_by(search, base).into_iter().chain(itself.map(Play::new)).collect()
            }
            None => land.ways.iter().map(Play::new).collect(),
        };
        if plays.iter().all(|play| play.finds.is_some()) {
            let (subtypes, makes, abilities, entry) = Default::default();
            plays.push(Play::new(&Way { subtypes, makes, abilities, entry }));
        }
        let colours = land.mana(Purposes::all());
        Self { copies: land.copies, in_hand: land.subtypes_in_hand(), colours, plays }
    }
}

/// In the library a card has only its front face, and a fetch land is not worth finding.
pub fn found_by(search: Search, base: &ManaBase) -> Vec<Play> {
    let found = (0..).zip(&base.lands).filter_map(|(place, land)| {
        let front = &land.land.faces[0];
        let is_spell = land.card.costs.first().is_some_and(Option::is_some);
        let is_found = !is_spell && front.search.is_none() && search.finds(front.subtypes);
        let way = land.ways.first().filter(|_| is_found)?;
        Some(Play { finds: Some(place), entry: search.entry.and(way.entry), ..Play::new(way) })
    });
    found.collect()
}

impl Play {
    fn new(way: &Way) -> Self {
        let (filters, abilities): (Vec<Ability>, _) =
            way.abilities.iter().partition(|ability| ability.amount == Amount::Filtered);
        // The fee of one, and the mana that the land no longer makes for itself.
        let filter = filters.first().map(|filter| Converter {
            fee: Bill::new(&Price::generic(2)),
            makes: vec![Unit::plain(filter.makes)],
        });
        let Way { subtypes, makes, entry, .. } = *way;
        Self { finds: None, entry, subtypes, makes, abilities, filter }
    }

    pub fn makes_mana(&self) -> bool {
        !self.makes.is_empty() || !self.abilities.is_empty()
    }
}
