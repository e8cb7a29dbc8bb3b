//! The Magic page: a list on one side, and its figures on the other.

mod cards;
mod compare;
mod curve;
mod describe;
mod draws;
mod editor;
mod exports;
mod improve;
mod lands;
mod look_up;
mod misses;
mod mulligan;
mod origin;
mod overview;
mod panels;
mod plans;
mod playtest;
mod results;
mod saved;
mod shape;
mod share;
mod spells;
mod standing;
mod tables;
mod tabs;
mod use_editor;

use gloo::utils::document as page;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

pub(super) use self::panels::run as run_panels;
use self::{
    cards::{CardPreview, TilesProvider},
    describe::OwnCards,
    editor::Editor,
    exports::Exports,
    look_up::use_look_up,
    origin::OriginBar,
    overview::Overview,
    results::Results,
    saved::MyDecks,
    use_editor::use_editor,
};
use super::{
    components::{job_status, undo_buttons},
    workers::{Status, use_job},
};
use crate::{
    jobs::Rate,
    magic::editor::{Action, Edit, List},
};

#[component]
pub(crate) fn DeckPage() -> Html {
    let (editor, act) = use_editor();
    let open_spell = use_state(|| None);
    let document = use_memo(editor.deck.document.clone(), |document| document.deck_only());
    let (outcome, queue) =
        use_job(Some(Rate { open_spell: (*open_spell).clone(), ..Rate::of(document.clone()) }));

    let onfound = use_callback(act.clone(), |cards, act| act.emit(Action::AddCards(cards)));
    let onopen = use_callback(open_spell.setter(), |name, open| open.set(name));

    let report = outcome.answer.as_ref();
    let reading = report.map(|report| report.reading.clone()).unwrap_or_default();
    let look_up = use_look_up(&reading.unknown_names, true, &onfound);
    let slow = matches!(outcome.status, Status::Slow(_));
    // A list that cannot be rated must be in sight to be mended.
    let has_results = report.map_or(outcome.is_busy(), |report| report.analysis.is_ok());
    let is_folded = editor.is_reading() && editor.error.is_none() && has_results;
    let onunfold = use_unfold(is_folded, &act);
    let undo = undo_buttons(editor.available(), &act.reform(Action::Retrace));
    html! {
        <main class={is_folded.then_some("folded")}><TilesProvider context={reading.tiles.clone()}>
            <section class="input" aria-label="Your deck" hidden={is_folded}>
                <OriginBar editor={editor.clone()} act={&act} />
                <Editor key={editor.generation} which={List::A}
                    list={editor.deck.document.list.clone()}
                    problems={&reading.problems}
                    notes={&reading.notes}
                    act={&act}
                />
                if reading.shortfall.is_some() { {look_up.always()} } else if !is_folded { {look_up.notice(None)} }
                <div class="share">
                    <MyDecks document={&editor.deck.document} saved_as={editor.deck.saved_as.clone()} act={&act} />
                    <Exports report={outcome.fresh().cloned()} />
                    <OwnCards id="own-cards" unknown={&reading.unknown_names} described={editor.deck.document.described.clone()}
                        onchange={act.reform(|change| Edit::Describe(change).into())} />
                </div>
            </section>
            if let Some(shortfall) = reading.shortfall { {look_up.prompt(shortfall)} }
            <section class={classes!("results", slow.then_some("stale"))} aria-label="Results" aria-busy={outcome.is_busy().to_string()}>
                {job_status(outcome.status, "Counting hands…", &queue)}
                if report.is_none() && outcome.status == Status::Working { <p class="card empty">{"Counting hands…"}</p> }
                if let Some(report) = report {
                    <Overview report={report.clone()} editor={editor.clone()} document={&document} {onunfold} act={&act} />
                    if is_folded && reading.shortfall.is_none() { {look_up.notice(None)} }
                    <Results report={report.clone()} editor={editor.clone()} {document} open_spell={(*open_spell).clone()} {act} {onopen} />
                }
            </section>
            {undo}
            <CardPreview />
        </TilesProvider></main>
    }
}

/// The way to unfold the list, while it is folded. The list then takes the focus, since the button
/// that was pressed is gone.
#[hook]
fn use_unfold(is_folded: bool, act: &Callback<Action>) -> Option<Callback<()>> {
    let was_pressed = use_mut_ref(|| false);
    let pressed = was_pressed.clone();
    let onunfold = use_callback(act.clone(), move |(), act| {
        pressed.replace(true);
        act.emit(Action::Unfold);
    });
    use_effect_with(is_folded, move |_| {
        if let Some(list) = page().get_element_by_id("list").filter(|_| was_pressed.take()) {
            let _ = list.unchecked_into::<HtmlElement>().focus();
        }
    });
    is_folded.then_some(onunfold)
}
