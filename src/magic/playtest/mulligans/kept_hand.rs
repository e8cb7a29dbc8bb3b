//! What becomes of one hand if it is kept.

use serde::{Deserialize, Serialize};

use super::{Effort, Mulligans, Outs, dealer::Dealer, outs, verdict::works};
use crate::{
    magic::{
        playtest::{
            Tally,
            deck::{CardId, GameCard},
            game::{Game, Opening},
            recorder::{Figures, LAST_COUNTED_TURN},
            tally::Mean,
        },
        rules::Hand,
    },
    sorting::{distinct, sort_by_key},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptHand {
    pub games: u32,
    pub mana_spent: Mean,
    /// The cards that stay in hand, and those that would after another mulligan.
    pub size: u32,
    pub next_size: u32,
    /// Whether it [has the mana for its spells](works).
    pub works: bool,
    /// The full names of the cards that go to the bottom.
    pub bottom: Vec<String>,
    /// The next best choice of them, and the mana spent with it. A quick answer has none.
    pub next_best: Option<(Vec<String>, Mean)>,
    /// The chance of every land drop so far, from turn one.
    pub land_drops: Vec<f64>,
    /// The spells that stay in hand and the commanders, by their turns.
    pub spells: Vec<OnTime>,
    pub outs: Vec<Outs>,
    /// The spells among the seven that are cast for cards or lands, and no mana.
    pub free_spells: Vec<String>,
    /// Those of which the games leave out some card draw or mana.
    pub partly_read: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OnTime {
    pub name: String,
    pub is_commander: bool,
    pub turn: u8,
    /// The chance that it can be cast by that turn.
    pub chance: f64,
}

impl Mulligans {
    /// `hand` must be from this deck's library.
    pub(crate) fn keep(&self, hand: &Hand, effort: Effort) -> KeptHand {
        let (bottoming, games) = match effort {
            Effort::Quick => (1_000, 1_200),
            Effort::Thorough => (30_000, 40_000),
        };
        let seven: Vec<_> = hand.names().iter().map(|name| self.id_of(name)).collect();
        let bottom_of = |opening: &Opening| -> Vec<_> {
            opening.bottom.iter().map(|&id| self.deck.card(id).full_name.clone()).collect()
        };
        let mut dealer = Dealer::new(&self.deck, self.seed);
        // These come first, so that every hand is valued on the same shuffles.
        let shuffles = dealer.new_shuffles(games);
        let ranked = dealer.ranked(&seven, hand.size(), bottoming);
        let best = &ranked[0];

        let mut figures = Figures::new(&self.deck, self.blank_tally.clone());
        let mut game = Game::new(&self.deck, &self.deck.library, &mut figures);
        shuffles.clone().for_each(|seed| game.play_from(best, seed));
        let tally = figures.tally;
        let next_best = ranked
            .get(1)
            .filter(|_| effort == Effort::Thorough)
            .and_then(|other| Some((bottom_of(other), dealer.mana_spent(other, shuffles).mean()?)));
        let named = |is_one: fn(&GameCard) -> bool| {
            let cards = seven.iter().map(|&id| self.deck.card(id));
            distinct(cards.filter(|card| is_one(card)).map(|card| card.name.clone()))
        };
        let turns = tally.turns.iter().take(LAST_COUNTED_TURN.into());
        let (size, next_size) = (hand.size(), self.deck.rules.hand_size(hand.mulligans() + 1));
        KeptHand {
            games,
            size,
            next_size,
            works: works(&self.deck, best, next_size == size),
            mana_spent: tally.mana_spent.mean().expect("there are many games"),
            bottom: bottom_of(best),
            next_best,
            land_drops: turns.map(|turn| turn.every_drop()).collect(),
            spells: self.on_time(best, &tally),
            outs: outs::of(&self.deck, best),
            free_spells: named(|card| card.uses.iter().any(|used| used.is_free_play)),
            partly_read: named(|card| card.is_partly_read),
        }
    }

    fn id_of(&self, name: &str) -> CardId {
        let id = self.deck.library.iter().find(|&&id| self.deck.card(id).full_name == name);
        *id.expect("a hand is checked against its library")
    }

    fn on_time(&self, opening: &Opening, tally: &Tally) -> Vec<OnTime> {
        let held = distinct(opening.kept().chain(self.deck.commanders.iter().copied()));
        let on_time = |id| {
            let card = self.deck.card(id);
            let spell = &tally.spells[card.main_play.as_ref()?.row];
            Some(OnTime {
                name: card.name.clone(),
                is_commander: spell.commander,
                turn: spell.turn.get(),
                chance: spell.cast_when_drawn()?.chance,
            })
        };
        let mut spells: Vec<_> = held.into_iter().filter_map(on_time).collect();
        sort_by_key(&mut spells, |spell| spell.turn);
        spells
    }
}
