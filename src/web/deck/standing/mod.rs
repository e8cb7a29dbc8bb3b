//! The deck beside others: in its format, and in Holt's study.

mod formats;
mod models;
mod study;

use std::rc::Rc;

use yew::prelude::*;

use super::{desk::Action, look_up::LookUp};
use crate::{
    jobs::{Rate, Report},
    magic::{Analysis, Settings, holt::Study},
    share::Sheet,
    web::{
        components::{caution, job_status},
        workers::use_job,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
    pub analysis: Rc<Analysis>,
    pub incomplete_names: Rc<[String]>,
    pub act: Callback<Action>,
}

/// Every deck that it is set beside has the default settings, so it is rated with those too.
#[component]
pub fn Standing(Props { sheet, analysis, incomplete_names, act }: &Props) -> Html {
    let is_default = sheet.settings == Settings::default();
    let plain = || Rc::new(Sheet { settings: Settings::default(), ..Sheet::clone(sheet) });
    let (outcome, queue) =
        use_job((!is_default).then(|| Rate { sheet: plain(), open_spell: None }));
    let onfound = use_callback(act.clone(), |cards, act| act.emit(Action::Learn(cards)));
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
                    for_details="Holt tells creatures from other spells, and the card data lacks some of your spells’ types." />
            }
            {study::view(analysis, &study)}
            {models::view(&study)}
        </>
    }
}
