//! A question about draws, as a link stores it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    magic::{cards::ManaType, rules::Turn},
    words::capitalised,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DrawQuery {
    /// The conditions on the cards drawn, which must all hold at once.
    #[serde(rename = "demands")]
    pub conditions: Vec<DrawCondition>,
    pub turn: Turn,
    /// A deck size to use in place of the library's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck_size: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DrawCondition {
    pub bound: Comparison,
    pub count: u32,
    pub of: CardGroup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Comparison {
    AtLeast,
    Exactly,
    AtMost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CardGroup {
    /// A number of cards that the player typed, which are in no other group.
    #[serde(rename = "typed")]
    Custom(u32),
    Lands,
    Spells,
    Sources(ManaType),
    ManaValue(u32),
    /// Particular cards, by their full names.
    Cards(BTreeSet<String>),
}

impl Comparison {
    pub(crate) const ALL: [Self; 3] = [Self::AtLeast, Self::Exactly, Self::AtMost];

    pub(crate) fn words(self) -> &'static str {
        ["At least", "Exactly", "At most"][self as usize]
    }
}

impl CardGroup {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Custom(_) => "Other cards".to_owned(),
            Self::Lands => "Lands".to_owned(),
            Self::Spells => "Spells".to_owned(),
            Self::Sources(colour) => format!("{} sources", capitalised(colour.name())),
            Self::ManaValue(mana) => format!("Spells of mana value {mana}"),
            Self::Cards(names) => names.iter().cloned().collect::<Vec<_>>().join(" or "),
        }
    }
}
