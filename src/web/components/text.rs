//! Boxes for text that is kept just as it was typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Editing;

/// With a label that only a screen reader shows.
pub fn text_box(label: impl Into<AttrValue>, Editing { state, onchange }: Editing<String>) -> Html {
    html! {
        <input aria-label={label.into()} value={state} oninput={onchange.reform(entered)} spellcheck="false" autocapitalize="off" autocomplete="off" />
    }
}

pub fn text_field(label: &'static str, edit: Editing<String>) -> Html {
    html! { <label class="control"><span>{label}</span>{text_box(label, edit)}</label> }
}

/// What is now in the `input` or `textarea` that sent the event.
pub fn entered(event: impl TargetCast) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
