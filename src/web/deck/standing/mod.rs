//! The deck beside others: in its format, and in Holt's study.

mod formats;
mod models;
mod study;

use std::rc::Rc;

use yew::prelude::*;

use super::look_up::LookUp;
use crate::{
    jobs::{Rate, Report},
    magic::{Analysis, DeckDocument, Settings, editor::PanelEdit, holt::Study},
    web::{
        components::{caution, job_status},
        workers::use_job,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub analysis: Rc<Analysis>,
    pub incomplete_names: Rc<[String]>,
    pub act: Callback<PanelEdit>,
}

/// The Standing tab. The other decks were rated with the default settings, so this one is too.
#[component]
pub(crate) fn Standing(Props { document, analysis, incomplete_names, act }: &Props) -> Html {
    let settings = Settings { as_played: document.settings.as_played, ..Settings::default() };
    let is_default = document.settings == settings;
    let plain = || Rc::new(DeckDocument { settings, ..DeckDocument::clone(document) });
    let (outcome, queue) = use_job((!is_default).then(|| Rate::of(plain())));
    let onfound = use_callback(act.clone(), |cards, act| act.emit(PanelEdit::AddCards(cards)));
    let analysis = match outcome.recent() {
        _ if is_default => analysis,
        Some(Report { analysis: Ok(plain), .. }) => plain,
        _ => return job_status(outcome.status, "Counting hands…", &queue),
    };
    let study = Study::of(analysis);
    html! {
        <>
            if !is_default { <p class="notice">{"This tab uses the default settings, as the other decks do."}</p> }
            if analysis.unknown > 0 { {caution("These figures leave out the cards that were not recognised.")} }
            {formats::view(analysis)}
            if !study.untyped.is_empty() {
                <LookUp names={incomplete_names} {onfound}
                    for_details="Holt’s models count creatures separately, and the card data lacks some of your spells’ types." />
            }
            {study::view(analysis, &study)}
            {models::view(&study)}
        </>
    }
}
