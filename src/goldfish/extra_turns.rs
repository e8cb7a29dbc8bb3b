//! A score that grows in the same way for any number of turns.

use serde::{Deserialize, Serialize};

use super::{Cause, Number, number::StepBudget};

/// What a turn does to the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Growth {
    /// score × c
    Multiplied,
    /// score^2
    Squared,
    /// score^c
    Raised,
    /// score^score
    RaisedToItself,
    /// c^score
    MadeAnExponent,
}

impl Growth {
    /// Every kind of growth.
    pub const ALL: [Self; 5] =
        [Self::Multiplied, Self::Squared, Self::Raised, Self::RaisedToItself, Self::MadeAnExponent];

    /// Whether it takes the constant c.
    pub fn has_constant(self) -> bool {
        !matches!(self, Self::Squared | Self::RaisedToItself)
    }

    /// The formula for a score s after n turns, as text for the player.
    pub fn closed_form(self) -> &'static str {
        match self {
            Self::Multiplied => "s × c^n",
            Self::Squared => "s^(2^n)",
            Self::Raised => "s^(c^n)",
            Self::RaisedToItself => "10↑↑(n − k + log*(t)), where k turns make the score a tower t",
            Self::MadeAnExponent => "c↑↑(n + log*(s)), with log* to base c",
        }
    }

    /// The score after `turns` extra turns.
    pub fn after(self, turns: &Number, score: &Number, constant: &Number) -> Result<Number, Cause> {
        if turns.is_negative() || !turns.is_whole() {
            return Err(Cause::Undefined("the turns must be a whole number from 0"));
        }
        let (two, budget) = (Number::from(2), &mut StepBudget::default());
        match self {
            Self::Multiplied => score.times(&constant.to_the(turns)?),
            Self::Squared => score.to_the(&two.to_the(turns)?),
            Self::Raised => score.to_the(&constant.to_the(turns)?),
            Self::RaisedToItself => {
                score.clone().repeated(turns, 1, &two, |score, _| score.to_the(&score), budget)
            }
            Self::MadeAnExponent => score.clone().repeated(
                turns,
                1,
                constant,
                |score, _| constant.to_the(&score),
                budget,
            ),
        }
    }
}
