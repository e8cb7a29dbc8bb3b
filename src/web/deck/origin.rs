//! The samples, and what to know about where the list came from.

use yew::prelude::*;

use super::{
    desk::{Desk, Origin},
    samples::{SAMPLES, Sample},
};
use crate::web::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub onkeep: Callback<MouseEvent>,
}

#[component]
pub fn OriginBar(Props { desk, onkeep }: &Props) -> Html {
    let link = |sample: &'static Sample| {
        let current = desk.sample() == Some(sample);
        html! {
            <a href={Route::Sample(sample.slug.to_owned()).href()} aria-current={current.then_some("true")}>{sample.name}</a>
        }
    };
    let visiting = match (desk.origin, desk.has_draft) {
        (Origin::Draft, _) | (Origin::Sample, false) => None,
        (Origin::Link, false) => Some("This deck came from a link."),
        (Origin::Link, true) => Some("This deck came from a link. Your own draft is untouched."),
        (Origin::Sample, true) => Some("This began as a sample. Your own draft is untouched."),
    };
    html! {
        <>
            <nav class="samples" aria-label="Sample decks">{for SAMPLES.iter().map(link)}</nav>
            if let Some(trouble) = &desk.trouble {
                <p class="notice warning" role="alert">{trouble.to_string()}</p>
            }
            if let Some(visiting) = visiting {
                <p class="notice">
                    <span>{visiting}</span>
                    if desk.has_draft {
                        <a class="button" href={Route::Home.href()}>{"Back to my draft"}</a>
                    }
                    <button onclick={onkeep}>{if desk.has_draft { "Replace my draft" } else { "Keep as my draft" }}</button>
                </p>
            }
        </>
    }
}
