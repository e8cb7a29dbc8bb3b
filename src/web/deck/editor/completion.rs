//! Autocompletion: the card names suggested under a line that is being typed.

use yew::prelude::*;

use crate::magic::Fix;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Typing {
    pub line: usize,
    /// How far the box is scrolled, in pixels.
    pub scrolled: i32,
    /// The index of the highlighted suggestion.
    pub chosen: usize,
}

pub(crate) enum Response {
    Choose(usize),
    Accept,
    Dismiss,
}

impl Typing {
    /// What a key does while `count` names are suggested. `None` lets the text box handle the key.
    pub(crate) fn respond(self, event: &KeyboardEvent, count: usize) -> Option<Response> {
        match &*event.key() {
            _ if count == 0 || event.shift_key() || event.is_composing() => None,
            "ArrowDown" => Some(Response::Choose((self.chosen + 1) % count)),
            "ArrowUp" => Some(Response::Choose((self.chosen + count - 1) % count)),
            "Tab" => Some(Response::Accept),
            "Escape" => Some(Response::Dismiss),
            _ => None,
        }
    }

    pub(crate) fn popup(self, offered: &[Fix], onfix: &Callback<Fix>) -> Html {
        let option = |(index, fix): (usize, &Fix)| {
            let chosen = fix.clone();
            // Use `mousedown`: before a `click` fired, the box would lose focus and close this
            // list.
            let onmousedown = onfix.reform(move |event: MouseEvent| {
                event.prevent_default();
                chosen.clone()
            });
            html! { <li role="option" aria-selected={(index == self.chosen).to_string()} {onmousedown}>{&fix.label}</li> }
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
