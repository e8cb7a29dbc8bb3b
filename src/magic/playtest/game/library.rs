//! The library has no order: each draw is chosen as it happens, so nothing can see one coming.

use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::magic::playtest::{Piece, Playtest};

pub struct Library {
    random: Xoshiro256PlusPlus,
    cards: Vec<Piece>,
    /// Out of reach until a search shuffles them in.
    bottom: Vec<Piece>,
    /// The copies of each land, on the bottom or not.
    copies: Vec<u32>,
    /// A test's first draws, last first.
    #[cfg(test)]
    pub stacked: Vec<Piece>,
}

impl Library {
    pub fn new(random: Xoshiro256PlusPlus) -> Self {
        Self {
            random,
            cards: Vec::new(),
            bottom: Vec::new(),
            copies: Vec::new(),
            #[cfg(test)]
            stacked: Vec::new(),
        }
    }

    pub fn refill(&mut self, deck: &Playtest) {
        self.cards.clone_from(&deck.library);
        self.bottom.clear();
        self.copies.clear();
        self.copies.extend(deck.lands.iter().map(|land| land.copies));
    }

    pub fn draw(&mut self) -> Option<Piece> {
        // A `u32` draws the same numbers on every machine.
        let size = self.cards.len() as u32;
        let place = (size > 0).then(|| self.random.random_range(0..size) as usize)?;
        #[cfg(test)]
        let place = self
            .stacked
            .pop()
            .map_or(place, |next| self.cards.iter().position(|card| *card == next).unwrap());
        let card = self.cards.swap_remove(place);
        if let Piece::Land(land) = card {
            self.copies[usize::from(land)] -= 1;
        }
        Some(card)
    }

    pub fn put_on_bottom(&mut self, card: Piece) {
        if let Piece::Land(land) = card {
            self.copies[usize::from(land)] += 1;
        }
        self.bottom.push(card);
    }

    pub fn has(&self, land: u16) -> bool {
        self.copies[usize::from(land)] > 0
    }

    pub fn search_out(&mut self, land: u16) {
        self.cards.append(&mut self.bottom);
        if let Some(place) = self.cards.iter().position(|card| *card == Piece::Land(land)) {
            self.cards.swap_remove(place);
            self.copies[usize::from(land)] -= 1;
        }
    }

    /// How much likelier the next draw would be a land, had so many not been taken out. Taking them
    /// has shuffled, so nothing is on the bottom.
    pub fn thinning(&self, taken: u32) -> f64 {
        let (lands, size) = (self.copies.iter().sum::<u32>(), self.cards.len() as u32);
        if size == 0 {
            return 0.0;
        }
        f64::from(lands + taken) / f64::from(size + taken) - f64::from(lands) / f64::from(size)
    }
}
