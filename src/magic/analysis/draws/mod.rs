//! The chance of having drawn given numbers of cards from several groups by a turn.

mod answer;
mod count;
mod goal;
mod query;

pub(crate) use self::{
    answer::Unanswerable,
    goal::{GoalPolicy, GoalVerdict},
    query::{CardGroup, Comparison, DrawCondition, DrawQuery},
};
