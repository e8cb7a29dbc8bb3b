//! A question about draws, as a link stores it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::magic::{ManaType, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// All must hold at once.
    pub demands: Vec<Demand>,
    pub turn: Turn,
    /// In place of the deck's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck_size: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demand {
    pub bound: Bound,
    pub count: u32,
    pub of: Group,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    /// So many cards that are in no other group.
    Typed(u32),
    Lands,
    Spells,
    Sources(ManaType),
    ManaValue(u32),
    /// By their full names.
    Cards(BTreeSet<String>),
}
