//! Everything shown for one report.

use std::rc::Rc;

use gloo::utils::window;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    compare::Compare,
    desk::{Action, Desk},
    draws::Draws,
    headlines::Headlines,
    improve::{LandCount, Optimiser, Summary},
    lands::Lands,
    look_up::LookUp,
    playtest::Playtest,
    settings::SettingsBar,
    shape::Shape,
    spells::Spells,
    standing::Standing,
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
            html! { <Playtest {sheet} options={playtest.clone()} {analysis} {incomplete_names} {act} /> }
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
            <SettingsBar settings={settings.clone()} {has_commander} onchange={onsettings} />
            <Tabs open={desk.tab} onopen={act.reform(Action::Show)} />
            {tab}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TabsProps {
    open: Tab,
    onopen: Callback<Tab>,
}

#[component]
fn Tabs(&TabsProps { open, ref onopen }: &TabsProps) -> Html {
    let bar = use_node_ref();
    let has_opened = use_mut_ref(|| false);
    // Or a tab could open out of sight. A link to one of the later tabs is meant to show it.
    use_effect_with((open, bar.clone()), move |(open, bar)| {
        let is_wanted = has_opened.replace(true) || *open != Tab::default();
        let is_low = |bar: &HtmlElement| {
            let height = window().inner_height().ok().and_then(|height| height.as_f64());
            height.is_some_and(|height| bar.get_bounding_client_rect().top() > height / 2.0)
        };
        if let Some(bar) = bar.cast().filter(|bar| is_wanted && is_low(bar)) {
            bar.scroll_into_view();
        }
    });
    html! {
        <nav ref={bar} class="tabs" aria-label="Details">
            for tab in Tab::ALL {
                <button aria-current={(tab == open).then_some("true")} onclick={onopen.reform(move |_| tab)}>{tab.name()}</button>
            }
        </nav>
    }
}
