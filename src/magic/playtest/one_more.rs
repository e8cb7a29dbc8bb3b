//! What one more land, rock or cantrip is worth, in place of a spell.

use serde::{Deserialize, Serialize};

use super::{
    Playtest, Tally,
    deck::{CardId, GameCard},
    game::Game,
    recorder::ManaSpent,
    tally::{Mean, Sums},
};

/// The most games that each library plays. The same shuffles make that enough.
const MAX_GAMES: u32 = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OneMore {
    /// The full name of the spell that one copy of is replaced.
    pub cut: String,
    pub games: u32,
    pub trials: Vec<Trial>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trial {
    pub addition: Addition,
    /// The change in mana spent.
    pub change: Mean,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Addition {
    Land(String),
    Rock,
    Cantrip,
}

impl Addition {
    pub(crate) fn words(&self) -> String {
        match self {
            Self::Land(name) => format!("A land: {name}"),
            Self::Rock => "A two-mana rock, for any colour".to_owned(),
            Self::Cantrip => "A one-mana cantrip: scry 1, draw 1".to_owned(),
        }
    }
}

impl Trial {
    pub(crate) fn verdict(&self) -> &'static str {
        match self.change {
            Mean { value, margin } if value > margin => "better",
            Mean { value, margin } if value < -margin => "worse",
            _ => "no clear change",
        }
    }
}

impl Tally {
    /// The full name of the spell to replace: the player's choice, or else the one with which games
    /// spend the least mana.
    pub(crate) fn spell_to_cut(&self, chosen: Option<&String>) -> Option<&String> {
        let spells = self.spells.iter().filter(|spell| !spell.commander);
        let chosen = spells.clone().find(|spell| Some(&spell.name) == chosen);
        let rated = spells
            .filter(|it| it.can_be_judged)
            .filter_map(|it| Some((it.mana_spent.mean()?.value, it)));
        let least = rated
            .min_by(|one, other| one.0.total_cmp(&other.0).then(one.1.name.cmp(&other.1.name)));
        chosen.or(least.map(|(_, spell)| spell)).map(|spell| &spell.name)
    }
}

impl Playtest {
    /// Plays the same shuffles with and without each change, calling `progress(done, total)` as it
    /// goes. `None` unless `cut` is a rated spell of the library.
    pub(crate) fn one_more(
        &self,
        cut: &str,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<OneMore> {
        let deck = &self.deck;
        let is_cut = |&id: &CardId| {
            deck.card(id)
                .main_play
                .as_ref()
                .is_some_and(|it| self.blank_tally.spells[it.row].name == cut)
        };
        let place = deck.library.iter().position(is_cut)?;
        let land = self.usual_land().map(|land| (Addition::Land(land.name.clone()), land.id));
        let additions: Vec<_> = land
            .into_iter()
            .chain([(Addition::Rock, deck.rock), (Addition::Cantrip, deck.cantrip)])
            .collect();
        let games = self.options.games.get().min(MAX_GAMES);
        let (before, total) = (self.mana_spent(&deck.library, games), additions.len() + 1);
        let trials = additions.into_iter().zip(1..).map(|((addition, card), done)| {
            progress(done, total);
            let mut library = deck.library.clone();
            library[place] = card;
            let mut changes = Sums::default();
            for (after, before) in self.mana_spent(&library, games).into_iter().zip(&before) {
                changes.add(i64::from(after) - i64::from(*before));
            }
            Some(Trial { addition, change: changes.mean()? })
        });
        Some(OneMore { cut: cut.to_owned(), games, trials: trials.collect::<Option<_>>()? })
    }

    fn mana_spent(&self, library: &[CardId], games: u32) -> Vec<u32> {
        let mut recorder = ManaSpent::default();
        let mut game = Game::new(&self.deck, library, &mut recorder);
        (0..games).for_each(|number| game.play(self.options.seed, number));
        recorder.games
    }

    /// The basic land that the deck has most of, or else any land that makes one of its colours.
    fn usual_land(&self) -> Option<&GameCard> {
        let deck = &self.deck;
        let rank = |card: &&GameCard| {
            let land = card.land.as_ref();
            let colours = land.map_or(0, |land| (land.colours & deck.colours).len());
            let copies = deck.library.iter().filter(|id| **id == card.id).count();
            (colours > 0, land.is_some_and(|land| land.in_hand.basic), copies, colours)
        };
        deck.cards.iter().filter(|card| card.is_plain_land()).max_by_key(rank)
    }
}
