//! Small parts that know nothing of the page they are on.

mod controls;
mod copy_link;
mod double_click;
mod editing;
mod first_rows;
mod mana;
mod notice;
mod popover;
mod status;
mod table;
mod text;
mod undo;
mod watch;

pub(crate) use self::{
    controls::{Check, Count, Switch, choice, file_picker, pick, pick_named, spelt},
    copy_link::CopyLink,
    double_click::ignore_second_clicks,
    editing::{EditProps, Editing},
    first_rows::use_first_rows,
    mana::{ManaCost, ManaLetters, mana_checks, with_mana},
    notice::{caution, warning},
    popover::{Popover, is_open},
    status::{job_status, pool_status, progress},
    table::{DataTable, Stale, table_head},
    text::{decimal_field, entered, text_box, text_field, whole_field},
    undo::{focused_text_box, follow_undo_key, undo_buttons},
    watch::{SizeWatch, announce, use_after_paint, use_redraw_on, use_window_event},
};
