//! What the player owns, and what other lands would cost.

use std::{collections::BTreeMap, fmt, iter::Sum};

use serde::{Deserialize, Serialize};

use crate::magic::{
    cards::Card,
    deck::{Copies, Deck},
};

/// As typed. It belongs to the player rather than to a deck, so it is stored apart from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shopping {
    /// Spare lands, as a list.
    pub owned: String,
    pub budget: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The budget is not an amount such as 25 or 12.50, so there is no limit.")]
pub(crate) struct BadBudget;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Cents(pub u64);

/// By the name of the front face. They go stale in a day, so they are never stored.
pub(crate) type Prices = BTreeMap<String, Cents>;

impl Shopping {
    const VERSION: u32 = 1;

    pub(crate) fn budget(&self) -> Result<Option<Cents>, BadBudget> {
        match self.budget.trim() {
            "" => Ok(None),
            typed => Cents::from_dollars(typed.trim_matches(['$', ' '])).map(Some).ok_or(BadBudget),
        }
    }

    pub(crate) fn to_stored(&self) -> String {
        serde_json::to_string(&(Self::VERSION, &self.owned, &self.budget))
            .expect("it is plain data")
    }

    pub(crate) fn from_stored(text: &str) -> Option<Self> {
        let (version, owned, budget): (u32, _, _) = serde_json::from_str(text).ok()?;
        (version == Self::VERSION).then_some(Self { owned, budget })
    }
}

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
    /// The first line that was not understood, in a sentence.
    pub problem: Option<String>,
}

impl<'a> Owned<'a> {
    pub(super) fn read(text: &str, beside: &Deck<'a>) -> Self {
        let list = match beside.read_another(text) {
            Ok(list) => list,
            Err(refusal) => return Self { lands: Vec::new(), problem: Some(refusal.to_string()) },
        };
        let mut lands = Vec::new();
        let cards = list.library.iter().chain(&list.sideboard_cards);
        cards.filter(|it| it.card.land.is_some()).for_each(|copies| copies.add_to(&mut lands));
        let problem = list.problems().first().map(|problem| {
            let cause =
                problem.unknown_card.as_ref().map(|name| format!("“{name}” is not a known card."));
            format!("Line {}: {}", problem.line, cause.as_ref().unwrap_or(&problem.message))
        });
        Self { lands, problem }
    }

    /// Everyone has basic lands.
    pub(super) fn copies(&self, card: &Card) -> u32 {
        let listed = self.lands.iter().find(|it| it.card == card).map_or(0, |it| it.count);
        if card.is_basic() { u32::MAX } else { listed }
    }
}
