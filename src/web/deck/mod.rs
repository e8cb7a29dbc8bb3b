//! The Magic page: a list on one side, and its figures on the other.

mod card_face;
mod compare;
mod describe;
mod draws;
mod editor;
mod exports;
mod headlines;
mod improve;
mod lands;
mod look_up;
mod misses;
mod mulligan;
mod origin;
mod panels;
mod plans;
mod playtest;
mod results;
mod saved;
mod settings;
mod shape;
mod spells;
mod standing;
mod tabs;
mod use_editor;

use yew::prelude::*;

pub(super) use self::panels::run as run_panels;
use self::{
    describe::OwnCards, editor::Editor, exports::Exports, look_up::use_look_up, origin::OriginBar,
    results::Results, saved::MyDecks, use_editor::use_editor,
};
use super::{
    components::{CopyLink, job_status, undo_buttons},
    workers::{Status, use_job},
};
use crate::{
    jobs::Rate,
    magic::{
        DeckDocument,
        editor::{Action, Edit, List},
    },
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
    let analysis = report.and_then(|report| report.analysis.clone().ok());
    let shared = use_memo((editor.deck.document.clone(), analysis), |(document, analysis)| {
        document.for_sharing(analysis.as_deref())
    });
    let undo = undo_buttons(editor.available(), &act.reform(Action::Retrace));
    html! {
        <main>
            <section class="input" aria-label="Your deck">
                <OriginBar editor={editor.clone()} act={&act} />
                <Editor key={editor.generation} which={List::A}
                    list={editor.deck.document.list.clone()}
                    problems={&reading.problems}
                    notes={&reading.notes}
                    act={&act}
                />
                if reading.shortfall.is_some() { {look_up.always()} } else { {look_up.notice(None)} }
                <CopyLink<DeckDocument> state={&shared} also={shared.entries_beyond(&DeckDocument::default()).map(|entries| format!("its {entries}"))}
                    disabled={editor.deck.document.list.trim().is_empty()}>
                    <MyDecks document={&editor.deck.document} saved_as={editor.deck.saved_as.clone()} act={&act} />
                    <Exports report={outcome.fresh().cloned()} />
                    <OwnCards id="own-cards" unknown={&reading.unknown_names} described={editor.deck.document.described.clone()}
                        onchange={act.reform(|change| Edit::Describe(change).into())} />
                </CopyLink<DeckDocument>>
            </section>
            if let Some(shortfall) = reading.shortfall { {look_up.prompt(shortfall)} }
            <section class={classes!("results", slow.then_some("stale"))} aria-label="Results" aria-busy={outcome.is_busy().to_string()}>
                {job_status(outcome.status, "Counting hands…", &queue)}
                if report.is_none() && outcome.status == Status::Working { <p class="card empty">{"Counting hands…"}</p> }
                if let Some(report) = report {
                    <Results report={report.clone()} editor={editor.clone()} {document} open_spell={(*open_spell).clone()} {act} {onopen} />
                }
            </section>
            {undo}
        </main>
    }
}
