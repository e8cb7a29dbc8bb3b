//! A hand for the player to look at, mulligan and draw to.

use crate::{
    magic::{
        cards::{Cost, ManaType, letters},
        rules::{GameRules, Library, OPENING_HAND},
    },
    odds::Hypergeometric,
    sorting::sort_by_key,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SampleCard {
    pub name: String,
    pub cost: Option<Cost>,
    /// What it makes, if it is a land.
    pub colours: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SampleHand {
    pub cards: Vec<SampleCard>,
    /// The cards left to draw, with the top card last. Cards put on the bottom are left out.
    library: Vec<SampleCard>,
    /// How many cards must still go to the bottom.
    pub owed: u32,
    /// The indices of the cards chosen for the bottom. They keep their places until all are chosen.
    pub chosen: Vec<usize>,
    pub draws: u32,
}

impl SampleCard {
    /// A card that the library lacks has only its name.
    pub(crate) fn named(name: &str, library: &Library) -> Self {
        let card = library.card(name);
        Self {
            name: card.map_or(name, |card| &card.title).to_owned(),
            cost: card.and_then(|card| Some(card.cost.as_ref()?.0.clone())),
            colours: card.and_then(|card| Some(letters(card.makes? - ManaType::Snow))),
        }
    }
}

impl SampleHand {
    pub(crate) fn deal(deck: &Library, seed: u64, owed: u32) -> Self {
        let named = |name| SampleCard::named(name, deck);
        let mut library: Vec<_> = deck.shuffled(seed).into_iter().map(named).collect();
        let mut cards = library.split_off(library.len().saturating_sub(OPENING_HAND as usize));
        sort_by_key(&mut cards, |card| {
            (card.colours.is_none(), card.cost.as_ref().map(|it| it.mana_value(0)))
        });
        Self { cards, library, owed, chosen: Vec::new(), draws: 0 }
    }

    /// Chooses a card for the bottom, or takes back that choice.
    pub(crate) fn choose(&mut self, index: usize) {
        if self.chosen.contains(&index) {
            self.chosen.retain(|&chosen| chosen != index);
            self.owed += 1;
            return;
        }
        self.chosen.push(index);
        self.owed -= 1;
        if self.owed == 0 {
            let (chosen, mut indices) = (std::mem::take(&mut self.chosen), 0..);
            self.cards.retain(|_| indices.next().is_some_and(|index| !chosen.contains(&index)));
        }
    }

    pub(crate) fn can_draw(&self) -> bool {
        self.owed == 0 && !self.library.is_empty()
    }

    pub(crate) fn draw(&mut self) {
        self.cards.extend(self.library.pop());
        self.draws += 1;
    }

    /// The exact chance of having a land for every turn up to this one, from draws alone.
    pub(crate) fn every_drop(&self, turn: u32, rules: GameRules) -> f64 {
        let lands =
            |cards: &[SampleCard]| cards.iter().filter(|it| it.colours.is_some()).count() as u32;
        let draws = rules.draws_by(turn);
        let too_late = self.draws.saturating_sub(draws) as usize;
        let seen = &self.cards[..self.cards.len() - too_late];
        let pile = self.library.len() as u32;
        let draws = draws.saturating_sub(self.draws).min(pile);
        Hypergeometric { pile, hits: lands(&self.library), draws }
            .at_least(turn.saturating_sub(lands(seen)))
    }
}
