//! A game's library. It has no order: each draw is picked at random as it happens, so no decision
//! can depend on a future draw.

use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::magic::{
    playtest::{CardId, Playtest},
    rules::LandId,
};

pub(crate) struct DrawPile {
    random: Xoshiro256PlusPlus,
    cards: Vec<CardId>,
    /// Cards put on the bottom by a mulligan. They cannot be drawn until a search shuffles them in.
    bottom: Vec<CardId>,
    /// How many copies of each land are in the library, including those on the bottom.
    copies: Vec<u32>,
    /// The draws that a test has fixed, in reverse order.
    #[cfg(test)]
    pub stacked: Vec<CardId>,
}

impl DrawPile {
    pub(crate) fn new(random: Xoshiro256PlusPlus) -> Self {
        Self {
            random,
            cards: Vec::new(),
            bottom: Vec::new(),
            copies: Vec::new(),
            #[cfg(test)]
            stacked: Vec::new(),
        }
    }

    pub(crate) fn refill(&mut self, deck: &Playtest) {
        self.cards.clone_from(&deck.library);
        self.bottom.clear();
        self.copies.clear();
        self.copies.extend(deck.lands.iter().map(|land| land.copies));
    }

    pub(crate) fn draw(&mut self) -> Option<CardId> {
        // Unlike `usize`, `u32` gives the same random numbers on 32-bit and 64-bit machines.
        let size = self.cards.len() as u32;
        let index = (size > 0).then(|| self.random.random_range(0..size) as usize)?;
        #[cfg(test)]
        let index = self
            .stacked
            .pop()
            .map_or(index, |next| self.cards.iter().position(|card| *card == next).unwrap());
        let card = self.cards.swap_remove(index);
        if let CardId::Land(land) = card {
            self.copies[usize::from(land)] -= 1;
        }
        Some(card)
    }

    pub(crate) fn put_on_bottom(&mut self, card: CardId) {
        if let CardId::Land(land) = card {
            self.copies[usize::from(land)] += 1;
        }
        self.bottom.push(card);
    }

    pub(crate) fn has(&self, land: LandId) -> bool {
        self.copies[usize::from(land)] > 0
    }

    pub(crate) fn search_out(&mut self, land: LandId) {
        self.cards.append(&mut self.bottom);
        if let Some(index) = self.cards.iter().position(|card| *card == CardId::Land(land)) {
            self.cards.swap_remove(index);
            self.copies[usize::from(land)] -= 1;
        }
    }

    /// How much likelier the next draw would be a land, had `taken` lands not been fetched.
    /// Fetching shuffles the library, so no card is on the bottom.
    pub(crate) fn thinning(&self, taken: u32) -> f64 {
        let (lands, size) = (self.copies.iter().sum::<u32>(), self.cards.len() as u32);
        if size == 0 {
            return 0.0;
        }
        f64::from(lands + taken) / f64::from(size + taken) - f64::from(lands) / f64::from(size)
    }
}
