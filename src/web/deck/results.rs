//! Everything shown for one report.

use yew::prelude::*;

use super::{
    headlines::Headlines, lands::Lands, settings::SettingsBar, shape::Shape, spells::Spells,
};
use crate::{jobs::Report, magic::Settings};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Report,
    pub settings: Settings,
    pub open_spell: Option<String>,
    pub onsettings: Callback<Settings>,
    pub onopen: Callback<Option<String>>,
}

#[component]
pub fn Results(Props { report, settings, open_spell, onsettings, onopen }: &Props) -> Html {
    let analysis = match &report.analysis {
        Ok(analysis) => analysis,
        Err(refusal) => {
            return html! { <p class="card empty" role="status">{refusal.to_string()}</p> };
        }
    };
    html! {
        <>
            <Headlines {analysis} x={settings.x} />
            <SettingsBar settings={settings.clone()} has_commander={!analysis.commanders.is_empty()} onchange={onsettings} />
            if !analysis.spells.is_empty() || !analysis.unrated.is_empty() {
                <Spells {analysis} timeline={report.timeline.clone()} settings={settings.clone()}
                    open_spell={open_spell.clone()} {onsettings} {onopen} />
            }
            <Shape {analysis} />
            if !analysis.mana_sources.is_empty() { <Lands {analysis} /> }
        </>
    }
}
