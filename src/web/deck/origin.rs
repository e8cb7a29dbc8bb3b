//! The samples, and what to know about where the list came from.

use yew::prelude::*;

use super::{
    desk::{Action, Desk, Origin},
    samples::{SAMPLES, Sample},
};
use crate::web::{components::warning, route::Route};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub act: Callback<Action>,
}

#[component]
pub fn OriginBar(Props { desk, act }: &Props) -> Html {
    let link = |sample: &'static Sample| {
        let current = desk.sample() == Some(sample);
        html! {
            <a href={Route::Sample(sample.slug.to_owned()).href()} aria-current={current.then_some("true")}>{sample.name}</a>
        }
    };
    let visiting = match (desk.origin, desk.has_draft) {
        (Origin::Draft, _) | (Origin::Sample, false) => None,
        (Origin::Sample, true) => Some("This began as a sample."),
        (Origin::Link, _) => Some("This deck came from a link."),
        (Origin::Saved, _) if desk.edited => {
            Some("This began as a saved deck. My decks can save the changes.")
        }
        (Origin::Saved, _) => Some("This is a saved deck."),
        (Origin::File, _) => Some("This deck came from a file."),
    };
    html! {
        <>
            <nav class="samples" aria-label="Sample decks">{for SAMPLES.iter().map(link)}</nav>
            if let Some(trouble) = &desk.trouble { {warning(trouble)} }
            if let Some(visiting) = visiting {
                <p class="notice">
                    <span>{visiting} if desk.has_draft { {" Your own list is untouched."} }</span>
                    if desk.has_draft {
                        <a class="button" href={Route::Home.href()}>{"Back to my list"}</a>
                    }
                    <button class="quiet" onclick={act.reform(|_| Action::KeepAsDraft)}>{"Make this my list"}</button>
                </p>
            }
            if desk.replaced.is_some() {
                <p class="notice" role="status">
                    <span>{"This has replaced your list."}</span>
                    <button onclick={act.reform(|_| Action::RestoreDraft)}>{"Undo"}</button>
                </p>
            }
        </>
    }
}
