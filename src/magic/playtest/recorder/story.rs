//! The recorder that tells one game in words.

use serde::{Deserialize, Serialize};

use super::mana_spent::{self, LAST_COUNTED_TURN};
use crate::{
    magic::playtest::{
        action::{GameEvent, Move, Recorder},
        deck::GameCard,
        state::{GameState, LandInPlay},
    },
    words::{capitalised, listed},
};

/// The opening hand, or one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chapter {
    pub title: String,
    /// Each action with what followed from it, as sentences.
    pub lines: Vec<String>,
    /// How the game stands at its end. Empty for the opening hand.
    pub summary: String,
}

#[derive(Default)]
pub(crate) struct Story<'a> {
    pub chapters: Vec<Chapter>,
    /// Cards that have moved in the same way, and share a sentence.
    moving: Option<(Move, Vec<&'a GameCard>)>,
    /// Whether the next sentence goes on the last line.
    continues: bool,
    mana_spent: u32,
}

impl<'a> Recorder<'a> for Story<'a> {
    fn record(&mut self, event: GameEvent<'a>, state: &GameState<'a>) {
        if let (GameEvent::Moved(how, card), Some((earlier, cards))) = (event, &mut self.moving)
            && how == *earlier
        {
            return cards.push(card);
        }
        self.tell_moves();
        self.mana_spent += mana_spent::added_by(event, state.turn);
        match event {
            GameEvent::Dealt { is_kept } => {
                if self.chapters.is_empty() {
                    self.begin("Opening hand".to_owned());
                }
                self.continues = false;
                self.say(format!(
                    "{} {}",
                    if is_kept { "Keeps" } else { "Mulligans" },
                    hand(state)
                ));
            }
            GameEvent::TurnBegan => self.begin(format!("Turn {}", state.turn)),
            GameEvent::MainPhaseBegan | GameEvent::Resolved => self.continues = false,
            GameEvent::LandPlayed { played, land } if played == land.card => {
                self.say(format!("Plays {}", entering(land)))
            }
            GameEvent::LandPlayed { played, land } => {
                self.say(format!("Plays {} and fetches {}", played.name, entering(land)))
            }
            GameEvent::LandPut(land) => self.say(format!("Puts in {}", entering(land))),
            GameEvent::Used { card, used, paid } => {
                self.say(format!("{} for {paid} mana", used.words.replacen('#', &card.name, 1)))
            }
            GameEvent::Triggered(card) => self.say(format!("{} triggers", capitalised(&card.name))),
            GameEvent::Moved(how, card) => self.moving = Some((how, vec![card])),
            GameEvent::Shuffled => self.say("Shuffles".to_owned()),
            GameEvent::TurnEnded => self.end_turn(state),
            GameEvent::GameEnded => {}
        }
    }

    fn wants_another_turn(&self, state: &GameState) -> bool {
        state.turn < LAST_COUNTED_TURN
    }
}

impl Story<'_> {
    fn begin(&mut self, title: String) {
        self.chapters.push(Chapter { title, ..Chapter::default() });
        self.continues = false;
    }

    fn say(&mut self, sentence: String) {
        let Some(Chapter { lines, .. }) = self.chapters.last_mut() else { return };
        match lines.last_mut().filter(|_| self.continues) {
            Some(line) => *line += &format!(" {sentence}."),
            None => lines.push(sentence + "."),
        }
        self.continues = true;
    }

    fn tell_moves(&mut self) {
        let Some((how, mut cards)) = self.moving.take() else { return };
        let template = match how {
            Move::Drawn => "Draws #",
            Move::Taken => "Takes #",
            Move::Found => "Finds #",
            Move::LeftOnTop => "Leaves # on top",
            Move::Bottomed | Move::Mulliganed => "Puts # on the bottom",
            Move::Milled => "Puts # into the graveyard",
            Move::ExiledToPlay => "Exiles # to play",
            Move::PutBack => "Puts back #",
            Move::Discarded => "Discards #",
            Move::Returned => "Returns #",
            Move::Sacrificed => "Sacrifices #",
            Move::SpentForMana => "Pays with #",
            Move::Created => "Makes #",
            Move::Delved => "Delves away #",
        };
        // The topmost card was put there last.
        if matches!(how, Move::LeftOnTop | Move::PutBack) {
            cards.reverse();
        }
        self.say(template.replace('#', &names(&cards)));
    }

    fn end_turn(&mut self, state: &GameState) {
        let (used, available) = (state.mana.paid, state.mana.paid + state.mana.amount());
        let so_far = format!(" Mana spent so far: {}.", self.mana_spent);
        let so_far = if state.deck.as_played { &*so_far } else { "" };
        let summary = format!("Used {used} of {available} mana.{so_far} Holds {}.", hand(state));
        self.chapters.iter_mut().last().into_iter().for_each(|it| it.summary.clone_from(&summary));
    }
}

fn entering(land: LandInPlay) -> String {
    format!("{}{}", land.card.name, if land.ready > land.entered { ", tapped" } else { "" })
}

/// Lands first.
fn hand(state: &GameState) -> String {
    let (lands, spells): (Vec<_>, Vec<_>) = state.hand().partition(|card| card.land.is_some());
    names(&[lands, spells].concat())
}

/// As in "2 Island and Opt".
fn names(cards: &[&GameCard]) -> String {
    let first_copies =
        cards.iter().enumerate().filter(|(index, card)| !cards[..*index].contains(card));
    let counted =
        first_copies.map(|(_, card)| match cards.iter().filter(|other| *other == card).count() {
            1 => card.name.clone(),
            copies => format!(
                "{copies} × {}",
                card.name.trim_start_matches("a ").trim_start_matches("an ")
            ),
        });
    listed(&Vec::from_iter(counted)).unwrap_or("nothing".to_owned())
}
