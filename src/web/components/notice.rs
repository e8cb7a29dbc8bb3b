//! Sentences that stand out from the page.

use yew::prelude::*;

/// A screen reader speaks it at once.
pub fn warning(message: impl ToString) -> Html {
    view(message.to_string(), Some("alert"))
}

/// A warning that can wait to be read, or that stands in a live region already.
pub fn caution(message: impl ToString) -> Html {
    view(message.to_string(), None)
}

fn view(message: String, role: Option<&'static str>) -> Html {
    html! { <p class="notice warning" {role}>{message}</p> }
}
