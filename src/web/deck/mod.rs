//! The Magic page: a list on one side, and its figures on the other.

mod compare;
mod describe;
mod desk;
mod detail;
mod draws;
mod editor;
mod exports;
mod headlines;
mod improve;
mod lands;
mod look_up;
mod misses;
mod origin;
mod playtest;
mod results;
mod samples;
mod saved;
mod settings;
mod shape;
mod spells;
mod standing;
mod tabs;

use yew::prelude::*;

use self::{
    describe::OwnCards,
    desk::{Action, use_desk},
    editor::Editor,
    exports::Exports,
    look_up::LookUp,
    origin::OriginBar,
    results::Results,
    saved::MyDecks,
};
use super::{
    components::{CopyLink, job_status},
    workers::{Status, use_job},
};
use crate::{jobs::Rate, share::Sheet};

#[component]
pub fn DeckPage() -> Html {
    let desk = use_desk();
    let open_spell = use_state(|| None);
    let sheet = use_memo(desk.sheet.clone(), |sheet| sheet.deck_only());
    let (outcome, queue) =
        use_job(Some(Rate { sheet: sheet.clone(), open_spell: (*open_spell).clone() }));

    let act = use_callback(desk.dispatcher(), |action, desk| desk.dispatch(action));
    let onfound = use_callback(act.clone(), |cards, act| act.emit(Action::Learn(cards)));
    let onopen = use_callback(open_spell.setter(), |name, open| open.set(name));

    let report = outcome.answer.as_ref();
    let reading = report.map(|report| report.reading.clone()).unwrap_or_default();
    let slow = matches!(outcome.status, Status::Slow(_));
    html! {
        <main>
            <section class="input" aria-label="Your deck">
                <OriginBar desk={(*desk).clone()} act={&act} />
                <Editor key={desk.visit}
                    list={desk.sheet.list.clone()}
                    problems={&reading.problems}
                    notes={&reading.notes}
                    oninput={act.reform(Action::Type)}
                    onopen={act.reform(Action::OpenFile)}
                />
                <LookUp names={&reading.unknown_names} {onfound} />
                <CopyLink<Sheet> state={&desk.sheet} disabled={desk.sheet.list.trim().is_empty()}>
                    <MyDecks sheet={&desk.sheet} saved_as={desk.saved_as.clone()} act={&act} />
                    <Exports report={outcome.fresh().cloned()} />
                    <OwnCards id="own-cards" unknown={&reading.unknown_names} described={desk.sheet.described.clone()}
                        onchange={act.reform(Action::Describe)} />
                </CopyLink<Sheet>>
            </section>
            <section class={classes!("results", slow.then_some("stale"))} aria-label="Results" aria-busy={outcome.is_busy().to_string()}>
                {job_status(outcome.status, "Counting hands…", &queue)}
                if report.is_none() && outcome.status == Status::Working { <p class="card empty">{"Counting hands…"}</p> }
                if let Some(report) = report {
                    <Results report={report.clone()} desk={(*desk).clone()} {sheet} open_spell={(*open_spell).clone()} {act} {onopen} />
                }
            </section>
        </main>
    }
}
