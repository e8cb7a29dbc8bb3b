//! Boxes for text that is kept just as it was typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Editing;

/// A text box whose label is only for screen readers.
pub(crate) fn text_box(label: impl Into<AttrValue>, edit: Editing<String>) -> Html {
    input(label.into(), None, edit)
}

pub(crate) fn text_field(label: &'static str, edit: Editing<String>) -> Html {
    field(label, None, edit)
}

/// A field for which a phone offers digits.
pub(crate) fn whole_field(label: &'static str, edit: Editing<String>) -> Html {
    field(label, Some("numeric"), edit)
}

/// A field for which a phone offers digits and a point.
pub(crate) fn decimal_field(label: &'static str, edit: Editing<String>) -> Html {
    field(label, Some("decimal"), edit)
}

fn field(label: &'static str, inputmode: Option<&'static str>, edit: Editing<String>) -> Html {
    html! { <label class="control"><span>{label}</span>{input(label.into(), inputmode, edit)}</label> }
}

fn input(
    label: AttrValue,
    inputmode: Option<&'static str>,
    Editing { state, onchange }: Editing<String>,
) -> Html {
    html! {
        <input aria-label={label} value={state} oninput={onchange.reform(entered)} {inputmode} spellcheck="false" autocapitalize="off" autocomplete="off" />
    }
}

/// The current text of the `input` or `textarea` that sent the event.
pub(crate) fn entered(event: impl TargetCast) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
