//! A question about draws, as a link stores it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    magic::{
        cards::ManaType,
        rules::{HandSize, Turn},
    },
    stored::is_default,
    words::{capitalised, counted, listed},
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
    /// The lowest that mulligans go, if the question is a goal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub smallest_hand: HandSize,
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

impl DrawQuery {
    /// A goal, as in "3 lands and 1 Opt or Ponder by turn 3".
    pub(crate) fn in_words(&self) -> String {
        let groups = self.conditions.iter().enumerate();
        let groups: Vec<_> = groups.map(|(index, it)| self.group_words(index, it.count)).collect();
        format!("{} by turn {}", listed(&groups).unwrap_or_default(), self.turn)
    }

    /// So many cards of one condition's group, as in "2 black sources".
    pub(super) fn group_words(&self, index: usize, count: u32) -> String {
        match &self.conditions[index].of {
            CardGroup::Custom(_) => format!("{} of group {}", counted(count, "card"), index + 1),
            CardGroup::Lands => counted(count, "land"),
            CardGroup::Spells => counted(count, "spell"),
            CardGroup::Sources(colour) => counted(count, &format!("{} source", colour.name())),
            CardGroup::ManaValue(mana @ 1..=6) => {
                let word = ["one", "two", "three", "four", "five", "six"][*mana as usize - 1];
                counted(count, &format!("{word}-drop"))
            }
            CardGroup::ManaValue(mana) => {
                format!("{} of mana value {mana}", counted(count, "spell"))
            }
            cards @ CardGroup::Cards(names) if names.len() > 1 => {
                format!("{count} of ({})", cards.name())
            }
            card @ CardGroup::Cards(_) => format!("{count} {}", card.name()),
        }
    }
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
