//! Small parts that know nothing of the page they are on.

mod controls;
mod copy_link;
mod editing;
mod mana;
mod notice;
mod popover;
mod status;
mod table;
mod text;
mod watch;

pub use self::{
    controls::{Check, Count, Switch, choice, file_picker, pick, spelt},
    copy_link::CopyLink,
    editing::{EditProps, Editing},
    mana::{ManaCost, ManaLetters, mana_checks},
    notice::{caution, warning},
    popover::Popover,
    status::{job_status, pool_status, progress},
    table::{DataTable, table_head},
    text::{entered, text_box, text_field},
    watch::{SizeWatch, use_window_event},
};
