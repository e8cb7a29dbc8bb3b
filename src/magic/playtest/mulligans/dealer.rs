//! Plays games from chosen opening hands, and finds the best cards to put on the bottom.

use std::{cmp::Reverse, ops::Range};

use itertools::Itertools;

use crate::{
    magic::{
        playtest::{
            deck::{CardId, GameDeck},
            game::{Game, Opening},
            policy,
            recorder::ManaSpent,
            state::{GameState, Held, HeldIn},
            tally::Sums,
        },
        rules::OPENING_HAND,
    },
    sorting::{distinct, sort_by_key},
};

pub(super) struct Dealer<'a> {
    pub deck: &'a GameDeck,
    next_seed: u64,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(deck: &'a GameDeck, seed: u32) -> Self {
        Self { deck, next_seed: u64::from(seed) << 32 }
    }

    /// The seeds of so many shuffles that no game has had yet.
    pub(super) fn new_shuffles(&mut self, games: u32) -> Range<u64> {
        let first = self.next_seed;
        self.next_seed += u64::from(games);
        first..self.next_seed
    }

    pub(super) fn mana_spent(&self, opening: &Opening, shuffles: Range<u64>) -> Sums {
        let mut recorder = ManaSpent::default();
        let mut game = Game::new(self.deck, &self.deck.library, &mut recorder);
        shuffles.for_each(|seed| game.play_from(opening, seed));
        let mut sums = Sums::default();
        recorder.games.into_iter().for_each(|spent| sums.add(spent.into()));
        sums
    }

    /// The ways to keep `size` of the seven cards, best first, after about `games` games.
    ///
    /// This is successive halving: all that are left play the same shuffles, and the worse half
    /// drops out. In a tie, the card that the games' own policy wants least goes to the bottom.
    pub(super) fn ranked(&mut self, seven: &[CardId], size: u32, games: u32) -> Vec<Opening> {
        let mut ways: Vec<_> = self.ways_to_keep(seven, size).map(|way| (way, 0)).collect();
        let mut left = ways.len();
        let rounds = left.next_power_of_two().ilog2();
        for _ in 0..rounds {
            let shuffles = self.new_shuffles(games.div_ceil(rounds * left as u32));
            for (opening, spent) in &mut ways[..left] {
                *spent += self.mana_spent(opening, shuffles.clone()).total();
            }
            sort_by_key(&mut ways[..left], |(_, spent)| Reverse(*spent));
            left = left.div_ceil(2);
        }
        ways.into_iter().map(|(opening, _)| opening).collect()
    }

    /// Each different way, starting with the policy's choice.
    pub(super) fn ways_to_keep(
        &self,
        seven: &[CardId],
        size: u32,
    ) -> impl Iterator<Item = Opening> + use<> {
        let seven: Vec<_> = seven.iter().copied().sorted().collect();
        let mut state = GameState::new(self.deck);
        let held = |zone| move |&id: &CardId| Held { card: self.deck.card(id), zone };
        state.held.extend(self.deck.commanders.iter().map(held(HeldIn::CommandZone)));
        state.held.extend(seven.iter().map(held(HeldIn::Hand)));
        let mut wanted = Vec::new();
        policy::rank_hand(&state, &mut wanted);
        let least_wanted_first = wanted.iter().rev().map(|card| card.id);
        let bottoms = least_wanted_first.combinations((OPENING_HAND - size) as usize);
        let bottoms = distinct(bottoms.update(|bottom| bottom.sort_unstable()));
        bottoms.into_iter().map(move |bottom| Opening { seven: seven.clone(), bottom })
    }
}
