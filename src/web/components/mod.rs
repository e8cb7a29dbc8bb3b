//! Small parts that know nothing of the page they are on.

mod controls;
mod mana;

pub use self::{
    controls::{Pick, Switch},
    mana::{ManaCost, ManaLetters},
};
