//! The Magic page: a list on one side, and its figures on the other.

mod describe;
mod desk;
mod detail;
mod editor;
mod exports;
mod headlines;
mod lands;
mod look_up;
mod misses;
mod origin;
mod results;
mod samples;
mod saved;
mod settings;
mod shape;
mod share;
mod spells;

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
    share::CopyLink,
};
use super::queue::{Status, use_job};
use crate::jobs::Rate;

#[component]
pub fn DeckPage() -> Html {
    let desk = use_desk();
    let open_spell = use_state(|| None);
    let (outcome, queue) =
        use_job(Some(Rate { sheet: desk.sheet.clone(), open_spell: (*open_spell).clone() }));

    let act = use_callback(desk.dispatcher(), |action, desk| desk.dispatch(action));
    let onfound = use_callback(act.clone(), |cards, act| act.emit(Action::Learn(cards)));
    let onopen = use_callback(open_spell.setter(), |name, open| open.set(name));
    let oncancel = Callback::from({
        let queue = queue.clone();
        move |_| queue.cancel()
    });
    let onretry = Callback::from(move |_| queue.retry());

    let report = outcome.answer.as_ref();
    let reading = report.map(|report| report.reading.clone()).unwrap_or_default();
    let busy = matches!(outcome.status, Status::Working | Status::Slow(_));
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
                <CopyLink sheet={&desk.sheet}>
                    <MyDecks sheet={&desk.sheet} saved_as={desk.saved_as.clone()} />
                    <Exports report={outcome.fresh().cloned()} />
                    <OwnCards unknown={&reading.unknown_names} described={desk.sheet.described.clone()}
                        onchange={act.reform(Action::Describe)} />
                </CopyLink>
            </section>
            <section class={classes!("results", slow.then_some("stale"))} aria-label="Results" aria-busy={busy.to_string()}>
                {status(outcome.status, report.is_some(), oncancel, onretry)}
                if let Some(report) = report {
                    <Results report={report.clone()} sheet={&desk.sheet} open_spell={(*open_spell).clone()} {act} {onopen} />
                }
            </section>
        </main>
    }
}

fn status(
    status: Status,
    has_report: bool,
    oncancel: Callback<MouseEvent>,
    onretry: Callback<MouseEvent>,
) -> Html {
    let stopped = |why: &str| {
        html! {
            <p class="notice warning" role="alert">{why}<button onclick={onretry}>{"Try again"}</button></p>
        }
    };
    match status {
        Status::Working if !has_report => html! { <p class="card empty">{"Counting hands…"}</p> },
        Status::Working | Status::Done => html! {},
        Status::Slow(progress) => html! {
            <p class="notice progress">
                <label>
                    {"Counting hands…"}
                    <progress value={progress.done.to_string()} max={progress.total.max(1).to_string()} />
                </label>
                <button onclick={oncancel}>{"Cancel"}</button>
            </p>
        },
        Status::Cancelled => stopped("Cancelled. Your list is unchanged."),
        Status::Failed => stopped("The engine did not load, or stopped. Your list is unchanged."),
    }
}
