//! The Undo and Redo buttons, and their keys.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::history::{Available, Direction};

/// Inputs that have an undo history of their own.
const TEXT_BOXES: &str = "textarea, input:not([type])";

/// In a panel the buttons stand in line. Elsewhere they float in a corner of the window, once there
/// is something to undo.
pub(crate) fn undo_buttons(available: Available, onstep: &Callback<Direction>) -> Html {
    let button = |name: &'static str, direction, is_available: bool| {
        // A `disabled` button would drop the keyboard's focus at the end of the history.
        html! {
            <button {name} data-repeats="" aria-disabled={(!is_available).to_string()} onclick={onstep.reform(move |_| direction)}>{name}</button>
        }
    };
    html! {
        <div class="history" hidden={!available.undo && !available.redo}>
            {button("Undo", Direction::Undo, available.undo)}
            {button("Redo", Direction::Redo, available.redo)}
        </div>
    }
}

/// Makes Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y press the buttons: the open panel's, or else the page's.
pub(crate) fn follow_undo_key(key: &KeyboardEvent) -> Option<()> {
    let name = match (&*key.key().to_lowercase(), key.shift_key()) {
        _ if key.alt_key() || !(key.ctrl_key() || key.meta_key()) => return None,
        _ if key.default_prevented() || focused_text_box().is_some() => return None,
        ("z", false) => "Undo",
        ("z", true) | ("y", false) => "Redo",
        _ => return None,
    };
    let find =
        |place| document().query_selector(&format!("{place} .history [name={name}]")).ok()?;
    find(":popover-open").or_else(|| find("main >"))?.unchecked_into::<HtmlElement>().click();
    key.prevent_default();
    Some(())
}

/// The box that is being typed in, if any.
pub(crate) fn focused_text_box() -> Option<Element> {
    document().active_element().filter(|element| element.matches(TEXT_BOXES) == Ok(true))
}
