//! Games with other lands, or with more or fewer, on the same shuffles as the deck's own.

use serde::{Deserialize, Serialize};

use super::{
    Playtest, Tally,
    deck::CardId,
    game::Game,
    recorder::Figures,
    tally::{Mean, Sums},
};

/// What changed lands do to a deck's games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub games: u32,
    /// Before and after.
    pub on_curve: [f64; 2],
    /// The change in mana spent.
    pub mana_spent: Mean,
}

/// A deck's games at one land count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CountTrial {
    pub lands: u32,
    pub on_curve: f64,
    pub screw: f64,
    pub flood: f64,
    pub mana_spent: Mean,
}

/// Some games' figures, with the mana spent in each.
pub(crate) struct Played {
    tally: Tally,
    mana_spent: Vec<i64>,
}

impl Playtest {
    pub(crate) fn play_as_listed(&self, games: u32) -> Played {
        self.play_with(&self.deck.library, games)
    }

    /// Compares `other`, a deck of the same size, with the games that this one has `played`.
    pub(crate) fn compare(&self, played: &Played, other: &Self) -> Option<Comparison> {
        let games = played.mana_spent.len() as u32;
        let after = other.play_with(&other.library_like(self), games);
        let mut changes = Sums::default();
        after
            .mana_spent
            .iter()
            .zip(&played.mana_spent)
            .for_each(|(new, old)| changes.add(new - old));
        let on_curve = [played.tally.on_curve()?.chance, after.tally.on_curve()?.chance];
        Some(Comparison { games, on_curve, mana_spent: changes.mean()? })
    }

    /// Plays with `change` more lands, or fewer, at the same deck size. The cards that leave and
    /// those that are copied rotate through the deck, so that no one card decides the result.
    pub(crate) fn with_more_lands(&self, change: i32, games: u32) -> Option<CountTrial> {
        let library = &self.deck.library;
        let is_land = |place: &usize| self.deck.card(library[*place]).is_plain_land();
        let is_spell = |place: &usize| self.deck.card(library[*place]).land.is_none();
        let lands: Vec<_> = (0..library.len()).filter(is_land).collect();
        let spells: Vec<_> = (0..library.len()).filter(is_spell).collect();
        let (leaving, copied) = if change > 0 { (&spells, &lands) } else { (&lands, &spells) };
        let swaps = change.unsigned_abs() as usize;
        if swaps >= leaving.len() || copied.is_empty() {
            return None;
        }
        let mut tally = self.blank_tally.clone();
        for round in 0..library.len() {
            let mut changed = library.clone();
            for swap in 0..swaps {
                let pick = |among: &[usize]| {
                    among[(round * among.len() / library.len() + swap * among.len() / swaps)
                        % among.len()]
                };
                changed[pick(leaving)] = library[pick(copied)];
            }
            let mut figures = Figures::new(&self.deck, tally);
            let mut game = Game::new(&self.deck, &changed, &mut figures);
            let numbers = (round as u32..games).step_by(library.len());
            numbers.for_each(|number| game.play(self.options.seed, number));
            tally = figures.tally;
        }
        Some(CountTrial {
            lands: ((library.len() - spells.len()) as u32).checked_add_signed(change)?,
            on_curve: tally.on_curve()?.chance,
            screw: tally.screw(),
            flood: tally.flood(),
            mana_spent: tally.mana_spent.mean()?,
        })
    }

    fn play_with(&self, library: &[CardId], games: u32) -> Played {
        let mut figures = Figures::new(&self.deck, self.blank_tally.clone());
        figures.each_mana_spent = Some(Vec::new());
        let mut game = Game::new(&self.deck, library, &mut figures);
        (0..games).for_each(|number| game.play(self.options.seed, number));
        Played { mana_spent: figures.each_mana_spent.unwrap_or_default(), tally: figures.tally }
    }

    /// This deck's library, with each card that `model` has too in the same place as there.
    fn library_like(&self, model: &Self) -> Vec<CardId> {
        let mut left = self.deck.library.clone();
        let mut take_same = |&id: &CardId| {
            let name = &model.deck.card(id).name;
            Some(left.remove(left.iter().position(|&own| self.deck.card(own).name == *name)?))
        };
        let shared: Vec<_> = model.deck.library.iter().map(&mut take_same).collect();
        shared.into_iter().filter_map(|card| card.or_else(|| left.pop())).collect()
    }
}
