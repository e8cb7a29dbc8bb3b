//! Whole games, with some of their cards fixed.

mod as_played;
mod coverage;
mod fairness;
mod figures;
mod hindsight;
mod other_lands;
mod printed;

use std::sync::LazyLock;

use itertools::Itertools;

use super::{action::Recorder, *};
use crate::magic::{CardIndex, rules::OPENING_HAND};

static CARDS: LazyLock<CardIndex> = LazyLock::new(CardIndex::embedded);

/// It has no mana cost, so it is never cast.
const BLANK: &str = "Evermind";
const BLANKS: usize = 30;

fn as_played() -> Settings {
    Settings { as_played: true, ..Settings::default() }
}

fn prepare(list: &str, settings: &Settings, options: &Options) -> Playtest {
    let deck = Deck::read(list, &CARDS).unwrap();
    assert_eq!(deck.problems(), [], "{list}");
    Playtest::new(&deck, settings, options).unwrap()
}

/// A deck whose first cards are known.
struct Stacked {
    playtest: Playtest,
    top: Vec<deck::CardId>,
}

impl Stacked {
    /// `cards` is the hand, which blanks fill up, and after " / " the next cards. Only blanks come
    /// after those, but `rest` can be searched for.
    fn new(cards: &str, rest: &str, settings: &Settings) -> Self {
        let (hand, next) = cards.split_once(" / ").unwrap_or((cards, BLANK));
        let hand = hand.split("; ").pad_using(OPENING_HAND as usize, |_| BLANK);
        let top = hand.chain(next.split("; ")).chain([BLANK; BLANKS]).collect_vec();
        let list = format!("{rest}\n1 {}", top.join("\n1 "));
        let playtest = prepare(&list, settings, &Options::default());
        let id = |name: &&str| playtest.deck.cards.iter().find(|it| it.name == *name).unwrap().id;
        Self { top: top.iter().rev().map(id).collect(), playtest }
    }

    fn play<'a>(&'a self, recorder: &mut dyn Recorder<'a>) {
        let deck = &self.playtest.deck;
        let mut game = Game::new(deck, &deck.library, recorder);
        game.library.stacked.clone_from(&self.top);
        game.play(0, 0);
    }

    fn tally(&self) -> Tally {
        let mut figures = Figures::new(&self.playtest.deck, self.playtest.blank_tally.clone());
        self.play(&mut figures);
        figures.tally
    }

    /// The opening hand, then each turn.
    fn story(&self) -> Vec<String> {
        let mut story = Story::default();
        self.play(&mut story);
        story.chapters.iter().map(|chapter| chapter.lines.join(" ")).collect()
    }
}
