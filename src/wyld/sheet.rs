//! Everything that the player has entered.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Counting, Distribution, Impossible, Pile, Score, pile::within};
use crate::stored::{ShareError, StoredFormat, link};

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
    /// Whether each order of drawing the same cards counts as a separate hand.
    pub ordered: bool,
    /// Whether the distributions leave out the hands that the source left out.
    pub as_published: bool,
    /// The cards drawn each round, for casting.
    pub per_round: u32,
    /// The points that the spell takes.
    pub target: u32,
    /// The circles to find targets for.
    pub circles: Vec<Circle>,
}

/// Which hands are counted in the row for a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// Hands with exactly that score.
    Exactly,
    /// Hands with that score or more.
    AtLeast,
    /// Hands with that score or less.
    AtMost,
}

/// A circle (tier) of sorcery, and how long the game master wants its spells to take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    /// The circle's name.
    pub name: String,
    /// The cards that a typical caster draws each round.
    pub per_round: u32,
    /// The rounds that a spell should take.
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
    pub(crate) const LINK: StoredFormat = StoredFormat { migrations: &[] };
    /// The most circles at once.
    pub const MAX_CIRCLES: usize = 8;
    /// The largest hand counted in a pile of over [`Pile::MAX_DRAWN`] cards, unless the sheet asks
    /// for a larger one.
    const USUAL_REACH: u32 = 60;

    /// The part of a link after `#/wyld/`.
    pub fn to_link(&self) -> Result<String, ShareError> {
        link::pack(Self::LINK, self)
    }

    /// Opens what [`Sheet::to_link`] made, in this release or an earlier one.
    pub fn from_link(code: &str) -> Result<Self, ShareError> {
        link::unpack(Self::LINK, code)
    }

    pub(crate) fn counting(&self) -> Counting {
        if self.as_published { Counting::AsPublished } else { Counting::True }
    }

    /// The largest hand that is counted.
    pub(super) fn reach(&self) -> u32 {
        let circles =
            self.circles.iter().map(|circle| circle.per_round.saturating_mul(circle.rounds));
        let asked =
            circles.chain([self.hand, self.per_round]).filter(|&cards| cards <= Pile::MAX_DRAWN);
        match self.pile.size() {
            size @ ..=Pile::MAX_DRAWN => size,
            _ => asked.fold(Self::USUAL_REACH, u32::max),
        }
    }

    /// Checks that the pile is valid and that `cards` can be drawn from it. `what` names the number
    /// in an error.
    pub(super) fn check_draw(&self, what: &str, cards: u32) -> Result<(), Impossible> {
        self.pile.check()?;
        if cards <= self.pile.size() {
            within(what, cards, 1..=Pile::MAX_DRAWN)?;
        }
        self.pile.check_draw(cards)
    }
}

impl View {
    /// Every view.
    pub const ALL: [Self; 3] = [Self::Exactly, Self::AtLeast, Self::AtMost];

    /// The view's label, such as "At least".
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
