//! The order of a game's library, which the policy never sees.
//!
//! Unseen cards have no order: each is picked at random when it is first looked at. A pick chooses
//! among all the places of the deck until it hits one that is unseen. So two decks that differ in
//! one place get the same cards from the same seed, even after their games have parted.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::deck::CardId;

pub(crate) struct DrawPile<'a> {
    places: &'a [CardId],
    random: Xoshiro256PlusPlus,
    is_seen: Vec<bool>,
    unseen: usize,
    /// The cards that were put on top, with the topmost last.
    top: Vec<CardId>,
    bottom: VecDeque<CardId>,
    /// The unseen cards that a test has fixed, with the next one last.
    #[cfg(test)]
    pub stacked: Vec<CardId>,
    /// Every unseen card that has been looked at, for a test's recorder to read.
    #[cfg(test)]
    pub picked: std::rc::Rc<std::cell::RefCell<Vec<CardId>>>,
}

impl<'a> DrawPile<'a> {
    pub(crate) fn new(places: &'a [CardId]) -> Self {
        Self {
            places,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            is_seen: vec![false; places.len()],
            unseen: places.len(),
            top: Vec::new(),
            bottom: VecDeque::new(),
            #[cfg(test)]
            stacked: Vec::new(),
            #[cfg(test)]
            picked: <_>::default(),
        }
    }

    /// Puts the unseen cards in the order that belongs to a seed.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// Takes every card back.
    pub(crate) fn refill(&mut self) {
        self.is_seen.fill(false);
        self.unseen = self.places.len();
        self.top.clear();
        self.bottom.clear();
    }

    pub(crate) fn take_top(&mut self) -> Option<CardId> {
        match self.top.pop() {
            None if self.unseen > 0 => {
                let card = self.pick();
                #[cfg(test)]
                self.picked.borrow_mut().push(card);
                Some(card)
            }
            None => self.bottom.pop_front(),
            known => known,
        }
    }

    pub(crate) fn put_on_top(&mut self, card: CardId) {
        self.top.push(card);
    }

    pub(crate) fn put_on_bottom(&mut self, card: CardId) {
        self.bottom.push_back(card);
    }

    pub(crate) fn shuffle(&mut self) {
        while let Some(card) = self.top.pop().or_else(|| self.bottom.pop_back()) {
            let place = self.place_of(card, true);
            self.is_seen[place] = false;
            self.unseen += 1;
        }
    }

    /// Takes out a card that is among the unseen ones.
    pub(crate) fn take_out(&mut self, card: CardId) {
        self.see(self.place_of(card, false));
    }

    fn pick(&mut self) -> CardId {
        #[cfg(test)]
        if let Some(card) = self.stacked.pop() {
            return self.see(self.place_of(card, false));
        }
        loop {
            // Unlike `usize`, `u32` gives the same random numbers on 32-bit and 64-bit machines.
            let place = self.random.random_range(0..self.places.len() as u32) as usize;
            if !self.is_seen[place] {
                return self.see(place);
            }
        }
    }

    fn see(&mut self, place: usize) -> CardId {
        self.is_seen[place] = true;
        self.unseen -= 1;
        self.places[place]
    }

    fn place_of(&self, card: CardId, is_seen: bool) -> usize {
        let mut places = self.places.iter().zip(&self.is_seen);
        places.position(|place| place == (&card, &is_seen)).expect("no card is made or lost")
    }

    #[cfg(test)]
    pub(crate) fn cards(&self) -> impl Iterator<Item = CardId> {
        let unseen = self.places.iter().zip(&self.is_seen).filter(|(_, is_seen)| !**is_seen);
        unseen.map(|(card, _)| card).chain(&self.top).chain(&self.bottom).copied()
    }
}
