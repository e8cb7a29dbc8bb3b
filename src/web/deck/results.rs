//! What a report shows below its overview: the tabs, or the lands that the list is waiting for.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    compare::Compare,
    curve::Curve,
    improve::Builder,
    panels::{OpenPanel, PanelHost, Shown},
    tables::Tables,
    tabs::Tabs,
};
use crate::{
    jobs::{Report, SpellRow},
    magic::{
        DeckDocument,
        document::tab::Tab,
        editor::{Action, EditorState, PanelEdit},
    },
    web::components::caution,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub report: Report,
    pub editor: EditorState,
    /// The part of the editor's document that jobs depend on.
    pub document: Rc<DeckDocument>,
    pub open_spell: Option<SpellRow>,
    pub act: Callback<Action>,
    pub onopen: Callback<Option<SpellRow>>,
}

#[component]
pub(crate) fn Results(Props { report, editor, document, open_spell, act, onopen }: &Props) -> Html {
    let panel_act = &use_callback(act.clone(), |edit: PanelEdit, act| act.emit(edit.into()));
    let advised = &use_memo(editor.deck.document.clone(), |document| document.for_advice());
    let analysis = match &report.analysis {
        Ok(analysis) => analysis,
        Err(refusal) => {
            return html! { <p class="card empty" role="status">{refusal.to_string()}</p> };
        }
    };
    let builder = report
        .reading
        .unfinished
        .map(|unfinished| html! { <Builder document={advised} {unfinished} act={panel_act} /> });
    // These two hold the player's own question or list, which a link must still open.
    if !report.has_figures() && !matches!(editor.tab, Tab::Draws | Tab::Compare) {
        return builder.unwrap_or_default();
    }
    let tab = match editor.tab {
        Tab::Spells => Some(html! {
            <>
                <Curve {analysis} />
                <Tables report={report.clone()} document={&editor.deck.document} open_spell={open_spell.clone()} {act} {onopen} />
            </>
        }),
        Tab::Compare => {
            Some(html! { <Compare {document} editor={editor.clone()} {analysis} {act} /> })
        }
        Tab::Lands
        | Tab::Sideboard
        | Tab::Mulligan
        | Tab::Playtest
        | Tab::Standing
        | Tab::Draws => None,
    };
    let open = tab.is_none().then(|| OpenPanel {
        tab: editor.tab,
        analysis: analysis.clone(),
        reading: report.reading.clone(),
        applied: editor.applied().map(str::to_owned),
    });
    html! {
        <>
            {builder}
            <Tabs open={editor.tab} starts_at_top={editor.is_reading() && !editor.tab.holds_entries()} onopen={act.reform(Action::ShowTab)} />
            if analysis.is_partial() {
                {caution(format!("Partial figures: {} of the {} cards are not recognised, and count as blanks.", analysis.unknown, analysis.deck_size))}
            }
            {tab}
            <PanelHost shown={Shown { document: editor.deck.document.clone(), open }} act={panel_act} />
        </>
    }
}
