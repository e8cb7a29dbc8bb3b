//! Small parts that know nothing of the page they are on.

mod controls;
mod copy_link;
mod editing;
mod mana;
mod popover;
mod status;
mod table;
mod text;

pub use self::{
    controls::{Check, Choice, Count, Pick, Switch},
    copy_link::CopyLink,
    editing::{EditProps, Editing},
    mana::{ManaCost, ManaLetters},
    popover::Popover,
    status::{job_status, pool_status, progress, warning},
    table::DataTable,
    text::{entered, text_box, text_field},
};
