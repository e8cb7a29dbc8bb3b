//! Problems and guesses: as marks in the box, and as a list under it.

use yew::prelude::*;

use crate::magic::{Fix, Note, Problem};

/// Past this the text is hardly a decklist, and the rest are only counted.
const MOST_SHOWN: usize = 100;

/// Backgrounds that scroll with the text, which keeps the box a plain `textarea`.
pub fn marks(problems: &[Problem]) -> Option<String> {
    let top =
        |problem: &Problem| format!("0 calc(var(--inset) + {} * var(--row))", problem.line - 1);
    let places: Vec<_> = problems.iter().take(MOST_SHOWN).map(top).collect();
    let images = vec!["var(--mark)"; places.len()].join(",");
    (!places.is_empty())
        .then(|| format!("background-image: {images}; background-position: {}", places.join(",")))
}

pub fn list(
    problems: &[Problem],
    notes: &[Note],
    onselect: &Callback<usize>,
    onfix: &Callback<Fix>,
) -> Html {
    let button = |fix: &Fix| {
        let chosen = fix.clone();
        html! { <button class="fix" onclick={onfix.reform(move |_| chosen.clone())}>{&fix.label}</button> }
    };
    html! {
        <ul id="problems" class="problems">
            for Note { message, fix } in notes {
                <li class="note">{message}{" "}{for fix.iter().map(button)}</li>
            }
            for &Problem { line, ref message, ref fixes } in problems.iter().take(MOST_SHOWN) {
                <li>
                    <button class="quiet" onclick={onselect.reform(move |_| line)}>{format!("Line {line}")}</button>
                    {" "}{message}
                    if !fixes.is_empty() { <p>{"Did you mean "}{for fixes.iter().map(button)}</p> }
                </li>
            }
            if problems.len() > MOST_SHOWN { <li>{format!("And {} more.", problems.len() - MOST_SHOWN)}</li> }
        </ul>
    }
}
