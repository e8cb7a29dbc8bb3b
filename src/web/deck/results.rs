//! Everything shown for one report.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    compare::Compare,
    desk::{Action, Desk},
    draws::Draws,
    headlines::Headlines,
    improve::{LandCount, Optimiser, Summary},
    lands::Lands,
    look_up::LookUp,
    playtest::{Dealt, Playtest},
    settings::SettingsBar,
    shape::Shape,
    spells::Spells,
    standing::Standing,
    tabs::Tabs,
};
use crate::{jobs::Report, magic::RampCard, share::Sheet, web::route::Tab};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Report,
    pub desk: Desk,
    /// The part of the desk's sheet that jobs depend on.
    pub sheet: Rc<Sheet>,
    pub open_spell: Option<String>,
    pub act: Callback<Action>,
    pub onopen: Callback<Option<String>>,
}

#[component]
pub fn Results(Props { report, desk, sheet, open_spell, act, onopen }: &Props) -> Html {
    let onsettings =
        &use_callback(act.clone(), |settings, act| act.emit(Action::Configure(settings)));
    let onfound = &use_callback(act.clone(), |cards, act| act.emit(Action::Learn(cards)));
    let dealt = use_state(|| None::<Dealt>);
    let Sheet { settings, described, versus, wishes, cheap, question, playtest, .. } = &*desk.sheet;
    let analysis = match &report.analysis {
        Ok(analysis) => analysis,
        Err(refusal) => {
            return html! { <p class="card empty" role="status">{refusal.to_string()}</p> };
        }
    };
    let (has_commander, incomplete_names) =
        (!analysis.commanders.is_empty(), &report.reading.incomplete_names);
    let ramp = RampCard::corrected(analysis, &playtest.ramp);
    let ramp: u32 =
        ramp.iter().filter(|card| card.ramp.is_modelled()).map(|card| card.copies).sum();
    let tab = match desk.tab {
        Tab::Spells => html! {
            <>
                if !analysis.spells.is_empty() || !analysis.unrated.is_empty() {
                    <Spells {analysis} timeline={report.timeline.clone()} settings={settings.clone()}
                        open_spell={open_spell.clone()} {onsettings} {onopen} />
                }
                <Shape {analysis} />
                if !analysis.mana_sources.is_empty() {
                    <Lands {analysis} described={described.clone()} ondescribe={act.reform(Action::Describe)}>
                        <LookUp names={incomplete_names} {onfound} for_details="Some of these assumptions stem from gaps in the card data." />
                    </Lands>
                }
            </>
        },
        Tab::Lands | Tab::Standing if analysis.is_too_unknown() => html! {
            <p class="card empty">{format!("{} of the {} cards are not recognised, so the deck cannot be judged by the rest. \
                Fix, look up or describe them first.", analysis.unknown, analysis.deck_size)}</p>
        },
        Tab::Lands => html! {
            <>
                <Optimiser {sheet} wishes={wishes.clone()} applied={desk.last_applied()} {analysis} {act} />
                <LandCount {sheet} cheap={*cheap} {analysis} {act} />
            </>
        },
        Tab::Playtest => {
            html! { <Playtest {sheet} options={playtest.clone()} {analysis} {incomplete_names} {dealt} {act} /> }
        }
        Tab::Compare => html! { <Compare {sheet} versus={versus.clone()} {analysis} {act} /> },
        Tab::Standing => html! { <Standing {sheet} {analysis} {incomplete_names} {act} /> },
        Tab::Draws => html! {
            <Draws question={question.clone()} {analysis} on_the_draw={settings.draws_first(has_commander)} {act} />
        },
    };
    html! {
        <>
            <Headlines {analysis} x={settings.x} described={described.keys().cloned().collect::<Vec<_>>()}
                {ramp} onplaytest={act.reform(|()| Action::Show(Tab::Playtest))} />
            if analysis.on_curve.is_some() { <Summary {sheet} applied={desk.last_applied()} {act} /> }
            <SettingsBar settings={settings.clone()} {has_commander} playtest_keep={playtest.keep} onchange={onsettings} />
            <Tabs open={desk.tab} onopen={act.reform(Action::Show)} />
            {tab}
        </>
    }
}
