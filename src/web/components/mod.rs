//! Small parts that know nothing of the page they are on.

mod controls;
mod mana;
mod popover;

pub use self::{
    controls::{Check, Pick, Switch},
    mana::{ManaCost, ManaLetters},
    popover::Popover,
};
