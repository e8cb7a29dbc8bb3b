//! What the player owns, and what other lands would cost.

use std::{collections::BTreeMap, fmt, iter::Sum};

use serde::{Deserialize, Serialize};

use crate::magic::{
    cards::Card,
    deck::{Copies, Deck},
};

/// It belongs to the player rather than to a deck, so it stays out of links.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shopping {
    /// Spare lands, as a list.
    pub owned: String,
    /// In US dollars.
    pub budget: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Cents(pub u64);

/// By the name of the front face. They go stale in a day, so they are never stored.
pub(crate) type Prices = BTreeMap<String, Cents>;

impl Cents {
    /// Reads Scryfall's "12.50".
    pub(crate) fn from_dollars(text: &str) -> Option<Self> {
        let dollars = text.parse().ok().filter(|dollars| (0.0..1e9).contains(dollars));
        dollars.map(|dollars: f64| Self((100.0 * dollars).round() as u64))
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "${}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|cents| cents.0).sum())
    }
}

pub(super) struct Owned<'a> {
    pub lands: Vec<Copies<'a>>,
    /// A sentence for each line that was not understood.
    pub problems: Vec<String>,
}

impl<'a> Owned<'a> {
    pub(super) fn read(text: &str, beside: &Deck<'a>) -> Self {
        let list = match beside.read_another(text) {
            Ok(list) => list,
            Err(refusal) => return Self { lands: Vec::new(), problems: vec![refusal.to_string()] },
        };
        let mut lands = Vec::new();
        let cards = list.library.iter().chain(&list.sideboard_cards);
        cards.filter(|it| it.card.land.is_some()).for_each(|copies| copies.add_to(&mut lands));
        let problems = list.problems().iter().map(|problem| {
            let cause = problem.unknown_card.as_ref().map(|name| format!("“{name}” is not a known card."));
            format!("Line {}: {}", problem.line, cause.as_ref().unwrap_or(&problem.message))
        });
        Self { lands, problems: problems.collect() }
    }

    /// Everyone has basic lands.
    pub(super) fn copies(&self, card: &Card) -> u32 {
        let listed = self.lands.iter().find(|it| it.card == card).map_or(0, |it| it.count);
        if card.is_basic() { u32::MAX } else { listed }
    }
}
