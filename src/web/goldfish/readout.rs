//! What an expression comes to: its value, or its fault.

use yew::prelude::*;

use crate::goldfish::{Fault, Number};

/// The characters shown on each side of a fault.
const CONTEXT: usize = 30;

/// An error message, with the faulty span highlighted in the text around it.
pub(crate) fn fault(whose: &str, text: &str, Fault { place, cause, .. }: &Fault) -> Html {
    let part = |start: usize, end: usize| text.chars().take(end).skip(start).collect::<String>();
    let end = place.end.min(place.start + 2 * CONTEXT);
    html! {
        <p class="notice warning" role="alert">
            <code>
                {part(place.start.saturating_sub(CONTEXT), place.start)}<mark>{part(place.start, end)}</mark>{part(end, end + CONTEXT)}
            </code>
            <span>{format!("{whose}, column {}: {cause}", place.start + 1)}</span>
        </p>
    }
}

pub(crate) fn figure(id: &'static str, number: &Number) -> Html {
    html! { <p class="figure"><output {id}>{marked(number)}</output></p> }
}

/// The number as text, after ≈ unless that text is its exact value.
pub(crate) fn marked(number: &Number) -> String {
    let text = number.to_string();
    let is_exact = number.exact().is_some()
        && text.parse::<Number>().is_ok_and(|read| read.exact() == number.exact());
    if is_exact { text } else { format!("≈\u{a0}{text}") }
}
