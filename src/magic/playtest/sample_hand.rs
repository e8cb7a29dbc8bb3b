//! A hand for the player to look at, mulligan and draw to.

use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    magic::{Analysis, Cost, mana::OPENING_HAND},
    odds::Hypergeometric,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SampleCard {
    pub name: String,
    pub cost: Option<Cost>,
    /// What it makes, if it is a land.
    pub colours: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SampleHand {
    pub cards: Vec<SampleCard>,
    /// Its top is last. Cards on the bottom are left out.
    library: Vec<SampleCard>,
    /// How many cards must still go to the bottom.
    pub owed: u32,
    pub draws: u32,
}

impl SampleHand {
    pub fn deal(deck: &Analysis, seed: u64, owed: u32) -> Self {
        let card = |name: &str, cost, colours| SampleCard { name: name.to_owned(), cost, colours };
        let lands = deck
            .mana_sources
            .iter()
            .map(|it| (it.copies, card(&it.name, None, Some(it.colours.clone()))));
        let spells = deck.spells.iter().filter(|spell| !spell.commander);
        let spells =
            spells.map(|it| (it.copies, card(it.title(), Some(it.face.cost.clone()), None)));
        let unrated = deck.unrated.iter().filter(|it| !deck.commanders.contains(&it.name));
        let unrated = unrated.map(|it| (it.copies, card(&it.name, None, None)));
        let all = lands
            .chain(spells)
            .chain(unrated)
            .chain([(deck.unknown, card("Unknown card", None, None))]);
        let mut library: Vec<_> =
            all.flat_map(|(copies, card)| vec![card; copies as usize]).collect();
        library.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut cards = library.split_off(library.len().saturating_sub(OPENING_HAND as usize));
        cards.sort_by_key(|card| {
            (card.colours.is_none(), card.cost.as_ref().map(|it| it.mana_value(0)))
        });
        Self { cards, library, owed, draws: 0 }
    }

    pub fn put_on_bottom(&mut self, place: usize) {
        self.cards.remove(place);
        self.owed -= 1;
    }

    pub fn can_draw(&self) -> bool {
        self.owed == 0 && !self.library.is_empty()
    }

    pub fn draw(&mut self) {
        self.cards.extend(self.library.pop());
        self.draws += 1;
    }

    /// The exact chance of having a land for every turn up to this one, from draws alone.
    pub fn every_drop(&self, turn: u32, on_the_draw: bool) -> f64 {
        let lands =
            |cards: &[SampleCard]| cards.iter().filter(|it| it.colours.is_some()).count() as u32;
        let draws = turn - u32::from(!on_the_draw);
        let too_late = self.draws.saturating_sub(draws) as usize;
        let seen = &self.cards[..self.cards.len() - too_late];
        let pile = self.library.len() as u32;
        let draws = draws.saturating_sub(self.draws).min(pile);
        Hypergeometric { pile, hits: lands(&self.library), draws }
            .at_least(turn.saturating_sub(lands(seen)))
    }
}
