//! A player's own description of a card, which overrides the card data.

use serde::{Deserialize, Serialize};

use super::{Card, Cost, land::Land};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Description {
    Cost(Cost),
    Land(Land),
}

impl Description {
    /// The card as described, with whatever else is `known` of it.
    pub(crate) fn card(&self, name: &str, known: Option<&Card>) -> Card {
        let card = known.cloned().unwrap_or_else(|| Card::named(name));
        match self.clone() {
            Self::Cost(cost) => {
                Card { costs: vec![Some(cost)], land: None, mechanics: Vec::new(), ..card }
            }
            Self::Land(land) => Card { land: Some(land), ..card },
        }
    }
}
