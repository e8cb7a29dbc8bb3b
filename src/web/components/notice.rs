//! Sentences that stand out from the page.

use yew::prelude::*;

/// A warning that a screen reader announces at once.
pub(crate) fn warning(message: impl ToString) -> Html {
    view(message.to_string(), Some("alert"))
}

/// A warning that is not announced: it is not urgent, or it is already inside a live region.
pub(crate) fn caution(message: impl ToString) -> Html {
    view(message.to_string(), None)
}

fn view(message: String, role: Option<&'static str>) -> Html {
    html! { <p class="notice warning" {role}>{message}</p> }
}
