//! The samples, and what to know about where the list came from.

use yew::prelude::*;

use crate::{
    magic::{
        document::samples::{SAMPLES, Sample},
        editor::{Action, Edit, EditorError, EditorState, List, Origin, Step},
    },
    web::{components::warning, route::Route},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub editor: EditorState,
    pub act: Callback<Action>,
}

#[component]
pub(crate) fn OriginBar(Props { editor, act }: &Props) -> Html {
    let link = |sample: &'static Sample| {
        let current = editor.deck.sample() == Some(sample);
        html! {
            <a href={Route::Sample(sample.slug.to_owned()).href()} aria-current={current.then_some("true")}>{sample.label}</a>
        }
    };
    let visiting = match (editor.deck.origin, editor.has_draft) {
        (Origin::Draft, _) | (Origin::Sample, false) => None,
        (Origin::Sample, true) => Some("This began as a sample."),
        (Origin::Link, _) => Some("This deck came from a link."),
        (Origin::Saved, _) if editor.deck.is_edited() => {
            Some("This began as a saved deck. My decks can save the changes.")
        }
        (Origin::Saved, _) => Some("This is a saved deck."),
        (Origin::Deleted, _) => Some("This deck is no longer saved."),
        (Origin::File, _) => Some("This deck came from a file."),
        (Origin::Typed, _) => Some("This is a new deck."),
    };
    let error = editor.error.as_ref().filter(|it| !matches!(it, EditorError::File(List::B, _)));
    html! {
        <>
            <nav class="samples" aria-label="Sample decks">{for SAMPLES.iter().map(link)}</nav>
            if let Some(error) = error { {warning(error)} }
            if let Some(visiting) = visiting {
                <p class="notice">
                    <span>{visiting} if editor.has_draft { {" Your own list is untouched."} }</span>
                    if editor.has_draft {
                        <a class="button" href={Route::Home.href()}>{"Back to my list"}</a>
                    }
                    <button class="quiet" onclick={act.reform(|_| Edit::KeepAsDraft.into())}>{"Make this my list"}</button>
                </p>
            }
            if editor.last_step() == Some(&Step::KeepAsDraft) {
                <p class="notice" role="status">{"This is now your list. Undo takes that back."}</p>
            }
            if let Some(Step::AnotherDeck(Some(entries))) = editor.last_step() {
                <p class="notice" role="status">
                    <span>{format!("This looks like another deck, so it does not have the last one’s {entries}.")}</span>
                    <button class="quiet" onclick={act.reform(|_| Edit::KeepEntries.into())}>{"Carry over"}</button>
                </p>
            }
        </>
    }
}
