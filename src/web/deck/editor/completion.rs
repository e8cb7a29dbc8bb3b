//! The names on offer under a line that is being typed.

use yew::prelude::*;

use crate::magic::Fix;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Typing {
    pub line: usize,
    /// How far the box is scrolled, in pixels.
    pub scrolled: i32,
    /// A place among the names on offer.
    pub chosen: usize,
}

pub enum Response {
    Choose(usize),
    Accept,
    Dismiss,
}

impl Typing {
    /// What a key does while `count` names are on offer. `None` leaves it to the box.
    pub fn respond(self, event: &KeyboardEvent, count: usize) -> Option<Response> {
        match &*event.key() {
            _ if count == 0 || event.shift_key() || event.is_composing() => None,
            "ArrowDown" => Some(Response::Choose((self.chosen + 1) % count)),
            "ArrowUp" => Some(Response::Choose((self.chosen + count - 1) % count)),
            "Tab" => Some(Response::Accept),
            "Escape" => Some(Response::Dismiss),
            _ => None,
        }
    }

    pub fn popup(self, offered: &[Fix], onfix: &Callback<Fix>) -> Html {
        let option = |(place, fix): (usize, &Fix)| {
            let chosen = fix.clone();
            // A click would take the focus from the box, and the offer with it.
            let onmousedown = onfix.reform(move |event: MouseEvent| {
                event.prevent_default();
                chosen.clone()
            });
            html! { <li role="option" aria-selected={(place == self.chosen).to_string()} {onmousedown}>{&fix.label}</li> }
        };
        let top =
            format!("top: calc(var(--inset) + {} * var(--row) - {}px)", self.line, self.scrolled);
        html! {
            if !offered.is_empty() {
                <ul class="completion" role="listbox" aria-label="Card names. Tab accepts one." style={top}>
                    {for offered.iter().enumerate().map(option)}
                </ul>
            }
        }
    }
}
