//! Everything that the player has entered.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Counting, Distribution, Impossible, Pile, Score, pile::within};
use crate::share::{ShareError, link};

/// The deck, and the questions about it. Links store these field names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sheet {
    /// The deck in use.
    pub pile: Pile,
    /// The cards to draw, for the distributions.
    pub hand: u32,
    /// The score that the chart and the circles are for.
    pub score: Score,
    /// Which hands each row of the distributions counts.
    pub view: View,
    /// Count each order of drawing the same cards.
    pub ordered: bool,
    /// Leave out of the distributions the hands that the source left out.
    pub as_published: bool,
    /// The cards drawn each round, for casting.
    pub per_round: u32,
    /// The points that the spell takes.
    pub target: u32,
    /// The circles to find targets for.
    pub circles: Vec<Circle>,
}

/// Which hands a score stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// Those with just that score.
    Exactly,
    /// Those with that or more.
    AtLeast,
    /// Those with that or less.
    AtMost,
}

/// A circle of sorcery, as the game master wants it to feel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    /// Any words.
    pub name: String,
    /// What a typical caster draws.
    pub per_round: u32,
    /// How long a spell should take.
    pub rounds: u32,
}

impl Default for Sheet {
    /// The source's example: three cards a round, and more than 12 points.
    fn default() -> Self {
        let circle = |(name, per_round, rounds): (&str, _, _)| Circle {
            name: name.to_owned(),
            per_round,
            rounds,
        };
        Self {
            pile: Pile::default(),
            hand: 3,
            score: Score::Total,
            view: View::Exactly,
            ordered: false,
            as_published: false,
            per_round: 3,
            target: 13,
            circles: [("Terrestrial", 3, 2), ("Celestial", 4, 3), ("Solar", 5, 4)]
                .map(circle)
                .into(),
        }
    }
}

impl Sheet {
    /// The most circles at once.
    pub const MOST_CIRCLES: usize = 8;
    /// How far a large pile is counted, unless a question asks for more.
    const USUAL_REACH: u32 = 60;

    /// The part of a link after `#/wyld/`.
    pub fn to_link(&self) -> Result<String, ShareError> {
        link::pack(self)
    }

    /// Opens what [`Sheet::to_link`] made, in this release or an earlier one.
    pub fn from_link(code: &str) -> Result<Self, ShareError> {
        link::unpack(code)
    }

    pub(crate) fn counting(&self) -> Counting {
        if self.as_published { Counting::AsPublished } else { Counting::True }
    }

    /// The largest hand that is counted.
    pub(super) fn reach(&self) -> u32 {
        let circles =
            self.circles.iter().map(|circle| circle.per_round.saturating_mul(circle.rounds));
        let asked =
            circles.chain([self.hand, self.per_round]).filter(|&cards| cards <= Pile::MOST_DRAWN);
        match self.pile.size() {
            size @ ..=Pile::MOST_DRAWN => size,
            _ => asked.fold(Self::USUAL_REACH, u32::max),
        }
    }

    /// Whether so many cards make a sound draw from the pile.
    pub(super) fn check_draw(&self, what: &str, cards: u32) -> Result<(), Impossible> {
        self.pile.check()?;
        if cards <= self.pile.size() {
            within(what, cards, 1..=Pile::MOST_DRAWN)?;
        }
        self.pile.check_draw(cards)
    }
}

impl View {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Exactly, Self::AtLeast, Self::AtMost];

    /// With a capital.
    pub fn name(self) -> &'static str {
        ["Exactly", "At least", "At most"][self as usize]
    }

    pub(crate) fn hands(self, distribution: &Distribution, score: u32) -> BigUint {
        match self {
            Self::Exactly => distribution.exactly(score),
            Self::AtLeast => distribution.at_least(score),
            Self::AtMost => distribution.at_most(score),
        }
    }
}
