//! Everything shown for one report.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    compare::Compare,
    headlines::Headlines,
    improve::{Builder, Summary},
    lands::Lands,
    look_up::LookUp,
    panels::{OpenPanel, PanelHost, Shown},
    playtest::CommanderSummary,
    settings::SettingsBar,
    shape::Shape,
    spells::Spells,
    tabs::Tabs,
};
use crate::{
    jobs::{Report, SpellRow},
    magic::{
        CardReading, DeckDocument,
        advice::weak_colours,
        document::tab::Tab,
        editor::{Action, Edit, EditorState, PanelEdit, Step},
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
    let onsettings =
        &use_callback(act.clone(), |settings, act| act.emit(Edit::Configure(settings).into()));
    let onfound = &use_callback(act.clone(), |cards, act| act.emit(Action::AddCards(cards)));
    let panel_act = &use_callback(act.clone(), |edit: PanelEdit, act| act.emit(edit.into()));
    let DeckDocument { settings, described, playtest, .. } = &*editor.deck.document;
    let advised = &use_memo(editor.deck.document.clone(), |document| document.for_advice());
    let applied = match editor.last_step() {
        Some(Step::Apply(summary)) => Some(summary.clone()),
        _ => None,
    };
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
    let format = report.reading.unfinished.map_or(analysis.format, |it| it.format);
    let settings_bar = html! {
        <SettingsBar settings={settings.clone()} {format} playtest_keep={playtest.keep} onchange={onsettings} />
    };
    // With no lands every figure is zero, which says nothing about the deck.
    let has_figures = report.reading.unfinished.is_none_or(|it| it.has_lands);
    // These two hold the player's own question or list, which a link must still open.
    if !has_figures && !matches!(editor.tab, Tab::Draws | Tab::Compare) {
        return html! { <>{builder}{settings_bar}</> };
    }
    let (incomplete_names, unread_names) =
        (&report.reading.incomplete_names, &report.reading.unread_names);
    let spells = |in_sideboard: bool| {
        html! {
            <Spells {analysis} {in_sideboard} timeline={report.timeline.clone()} settings={settings.clone()}
                open_spell={open_spell.clone()} {onsettings} {onopen}>
                if analysis.as_played && !in_sideboard {
                    <LookUp names={unread_names} {onfound} for_details="The card data lacks some spells’ text, so any other way to play them is missed." />
                }
            </Spells>
        }
    };
    let cards = CardReading::corrected(analysis, playtest);
    let helpers = cards
        .iter()
        .filter(|card| card.helps() && !card.is_land)
        .map(|card| card.copies)
        .sum::<u32>();
    let tab = match editor.tab {
        Tab::Spells => Some(html! {
            <>
                {spells(false)}
                {spells(true)}
                <Shape {analysis} />
                if !analysis.mana_sources.is_empty() {
                    <Lands {analysis} described={described.clone()} ondescribe={act.reform(|change| Edit::Describe(change).into())}>
                        <LookUp names={incomplete_names} {onfound} for_details="Some of these assumptions stem from gaps in the card data." />
                    </Lands>
                }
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
        applied: applied.clone(),
    });
    html! {
        <>
            if has_figures {
                <Headlines {analysis} settings={settings.clone()} {onsettings} described={described.keys().cloned().collect::<Vec<_>>()}
                    {helpers} onplaytest={act.reform(|()| Action::ShowTab(Tab::Playtest))}>
                    if analysis.spells.iter().any(|spell| spell.commander) {
                        <CommanderSummary {document} options={playtest.clone()} />
                    }
                </Headlines>
            }
            if let Some(builder) = builder { {builder} }
            else if analysis.on_curve.is_some() { <Summary document={advised} weakness={weak_colours(analysis)} applied={applied.clone()} {act} /> }
            {settings_bar}
            <Tabs open={editor.tab} onopen={act.reform(Action::ShowTab)} />
            if analysis.is_partial() {
                {caution(format!("Partial figures: {} of the {} cards are not recognised, and count as blanks.", analysis.unknown, analysis.deck_size))}
            }
            {tab}
            <PanelHost shown={Shown { document: editor.deck.document.clone(), open }} act={panel_act} />
        </>
    }
}
