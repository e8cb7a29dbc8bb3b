//! Problems and guesses: as marks in the box, and as a list under it.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::magic::{Fix, Note, Problem, quoted};

/// The most problems to show. With more, the text is hardly a decklist, so the rest are only
/// counted.
const MAX_SHOWN: usize = 100;

/// The style that highlights each line with a problem. It uses background images, which scroll with
/// the text, so that the box can stay a plain `textarea`.
pub(crate) fn marks(problems: &[Problem]) -> Option<String> {
    let top =
        |problem: &Problem| format!("0 calc(var(--inset) + {} * var(--row))", problem.line - 1);
    let positions: Vec<_> = problems.iter().take(MAX_SHOWN).map(top).collect();
    let images = vec!["var(--mark)"; positions.len()].join(",");
    (!positions.is_empty()).then(|| {
        format!("background-image: {images}; background-position: {}", positions.join(","))
    })
}

/// The callbacks for clicking a line number or a fix.
pub(crate) struct Edits {
    pub onselect: Callback<usize>,
    pub onfix: Callback<Fix>,
}

/// The notes and problems as `li` elements. Two or more unknown cards are grouped into one.
pub(crate) fn items(problems: &[Problem], notes: &[Note], edits: &Edits) -> Html {
    let mut names = problems.iter().filter_map(|problem| problem.unknown_card.as_ref());
    let is_grouped = names.next().is_some_and(|first| names.any(|name| name != first));
    let (unknown, others): (Vec<_>, Vec<_>) =
        problems.iter().partition(|problem| is_grouped && problem.unknown_card.is_some());
    html! {
        <>
            for Note { message, fix } in notes {
                <li class="note">{message}{" "}{fix.as_ref().map(|fix| fix_button(fix, edits))}</li>
            }
            for Problem { line, message, fixes, .. } in others.iter().take(MAX_SHOWN) {
                <li>
                    {line_button(*line, format!("Line {line}"), edits)}{" "}{message}
                    if !fixes.is_empty() { <p>{"Did you mean "}{for fixes.iter().map(|fix| fix_button(fix, edits))}</p> }
                </li>
            }
            if others.len() > MAX_SHOWN { <li>{format!("And {} more.", others.len() - MAX_SHOWN)}</li> }
            if is_grouped { {group(unknown, edits)} }
        </>
    }
}

fn group(mut unknown: Vec<&Problem>, edits: &Edits) -> Html {
    let mut seen = BTreeSet::new();
    unknown.retain(|problem| seen.insert(&problem.unknown_card));
    let name = |Problem { line, fixes, unknown_card, .. }: &&Problem| {
        html! {
            <span>
                {line_button(*line, quoted(unknown_card.as_deref().unwrap_or_default()), edits)}
                if let Some(fix) = fixes.first() { {" Did you mean "}{fix_button(fix, edits)} }
            </span>
        }
    };
    html! {
        <li class="unknown">
            {format!("{} names are misspelt or newer than the card data. In the main deck they count as blanks.", unknown.len())}
            <p>
                {for unknown.iter().take(MAX_SHOWN).map(name)}
                if unknown.len() > MAX_SHOWN { <span>{format!("And {} more.", unknown.len() - MAX_SHOWN)}</span> }
            </p>
        </li>
    }
}

fn line_button(line: usize, label: String, edits: &Edits) -> Html {
    html! { <button class="quiet" onclick={edits.onselect.reform(move |_| line)}>{label}</button> }
}

fn fix_button(fix: &Fix, edits: &Edits) -> Html {
    let chosen = fix.clone();
    html! { <button class="fix" onclick={edits.onfix.reform(move |_| chosen.clone())}>{&fix.label}</button> }
}
