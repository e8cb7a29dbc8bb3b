//! Everything shown for one report.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    desk::Action, headlines::Headlines, lands::Lands, look_up::LookUp, settings::SettingsBar,
    shape::Shape, spells::Spells,
};
use crate::{jobs::Report, share::Sheet};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Report,
    pub sheet: Rc<Sheet>,
    pub open_spell: Option<String>,
    pub act: Callback<Action>,
    pub onopen: Callback<Option<String>>,
}

#[component]
pub fn Results(Props { report, sheet, open_spell, act, onopen }: &Props) -> Html {
    let onsettings =
        &use_callback(act.clone(), |settings, act| act.emit(Action::Configure(settings)));
    let onfound = &use_callback(act.clone(), |cards, act| act.emit(Action::Learn(cards)));
    let look_up = |reason| html! { <LookUp names={&report.reading.incomplete_names} for_details={reason} {onfound} /> };
    let Sheet { settings, described, .. } = &**sheet;
    let analysis = match &report.analysis {
        Ok(analysis) => analysis,
        Err(refusal) => {
            return html! { <p class="card empty" role="status">{refusal.to_string()}</p> };
        }
    };
    html! {
        <>
            <Headlines {analysis} x={settings.x} described={described.keys().cloned().collect::<Vec<_>>()} />
            <SettingsBar settings={settings.clone()} has_commander={!analysis.commanders.is_empty()} onchange={onsettings} />
            if !analysis.spells.is_empty() || !analysis.unrated.is_empty() {
                <Spells {analysis} timeline={report.timeline.clone()} settings={settings.clone()}
                    open_spell={open_spell.clone()} {onsettings} {onopen} />
            }
            <Shape {analysis} />
            if !analysis.mana_sources.is_empty() {
                <Lands {analysis} described={described.clone()} ondescribe={act.reform(Action::Describe)}
                    look_up={look_up("Some of these assumptions stem from gaps in the card data.")} />
            }
        </>
    }
}
