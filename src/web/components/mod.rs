//! Small parts that know nothing of the page they are on.

mod controls;
mod mana;
mod popover;
mod status;

pub use self::{
    controls::{Check, Count, Pick, Switch},
    mana::{ManaCost, ManaLetters},
    popover::Popover,
    status::{job_status, progress},
};
