//! The chance of having drawn given numbers of cards from several groups by a turn.

mod answer;
mod count;
mod query;

pub(crate) use self::query::{CardGroup, Comparison, DrawCondition, DrawQuery};
