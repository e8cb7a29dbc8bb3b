//! The program that draws the tabs.

use std::rc::Rc;

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{EDIT, OpenPanel, SHOW, Shown, received, send};
use crate::{
    magic::{
        DeckDocument,
        document::{practice::Practice, tab::Tab},
        editor::PanelEdit,
        rules::GameRules,
    },
    web::{
        components::Editing,
        deck::{
            cards::TilesProvider,
            draws::Draws,
            improve::{LandCount, LandCountAsPlayed, Optimiser, RankedUpgrades, use_search},
            mulligan::{Mulligan, use_deck_study},
            plans::Plans,
            playtest::{Dealt, Playtest},
            standing::Standing,
        },
    },
};

pub(crate) fn run() {
    let root = document().create_element("div").expect("the name is valid");
    let mut app = yew::Renderer::<Root>::with_root(root).render();
    let listener = EventListener::new(&window(), SHOW, move |event| {
        let host = event.target().and_then(|target| target.dyn_into().ok());
        app.update(RootProps { place: host.zip(received(event)) });
    });
    listener.forget();
}

#[derive(Default, PartialEq, Properties)]
struct RootProps {
    place: Option<(Element, Shown)>,
}

/// Yew numbers its roots, and handles the events of elements that bear its own number. The page's
/// root is 1, as this one is, so the tabs go in a portal, which has the next number.
#[component]
fn Root(RootProps { place }: &RootProps) -> Html {
    let Some((host, shown)) = place.clone() else { return Html::default() };
    let tiles = shown.open.as_ref().map(|open| open.reading.tiles.clone()).unwrap_or_default();
    create_portal(html! { <TilesProvider context={tiles}><Panels {shown} /></TilesProvider> }, host)
}

#[derive(PartialEq, Properties)]
struct Props {
    shown: Shown,
}

#[component]
fn Panels(Props { shown: Shown { document: whole, open } }: &Props) -> Html {
    let act = &use_callback((), |edit: PanelEdit, ()| send(&window(), EDIT, &edit));
    let DeckDocument { settings, optimiser, cheap, question, playtest, plans, .. } = &**whole;
    let document: &Rc<_> = &use_memo(whole.clone(), |document| document.deck_only());
    let advised = &use_memo(whole.clone(), |document| document.for_advice());
    let (search, dealt) = (use_search(advised, optimiser), use_state(|| None::<Dealt>));
    let studied = open.as_ref().filter(|open| {
        open.tab == Tab::Mulligan && !whole.hand.by_goal && !open.analysis.is_partial()
    });
    let study =
        use_deck_study(whole, studied.map(|it| GameRules::in_format(it.analysis.format, settings)));
    // Practice is with one list, and ends when that changes.
    let practice = use_state(|| None::<(String, Practice)>);
    let Some(OpenPanel { tab, analysis, reading, applied }) = open else { return Html::default() };
    let (applied, rules) =
        (applied.clone().map(AttrValue::from), GameRules::in_format(analysis.format, settings));
    match tab {
        Tab::Spells | Tab::Compare => Html::default(),
        Tab::Lands | Tab::Mulligan | Tab::Standing if analysis.is_partial() => html! {
            <p class="card empty">{"Too many cards are unknown to judge the deck. Look up, fix or describe them first."}</p>
        },
        Tab::Lands => html! {
            <>
                if analysis.as_played {
                    <RankedUpgrades document={advised} applied={applied.clone()} {analysis} {act} />
                    <LandCountAsPlayed document={advised} cheap={*cheap} {analysis} {act} />
                }
                <Optimiser search={search.view(analysis, act)} options={optimiser.clone()} kept={reading.kept_lands.clone()}
                    {applied} {analysis} {act} />
                if !analysis.as_played { <LandCount {document} cheap={*cheap} {analysis} {act} /> }
            </>
        },
        Tab::Sideboard => {
            let plans = Editing { state: plans.clone(), onchange: act.reform(PanelEdit::SetPlans) };
            html! { <Plans {document} {plans} {analysis} {reading} /> }
        }
        Tab::Mulligan => {
            let (list, setter) = (whole.list.clone(), practice.setter());
            let practice = Editing {
                state: practice.as_ref().filter(|it| it.0 == list).map(|it| it.1.clone()),
                onchange: Callback::from(move |now: Option<_>| {
                    setter.set(Some(list.clone()).zip(now))
                }),
            };
            html! { <Mulligan {whole} {analysis} library={&reading.library} {rules} {study} {practice} {act} /> }
        }
        Tab::Playtest => html! {
            <Playtest {document} options={playtest.clone()} {analysis} {reading} {rules} {dealt} {act} />
        },
        Tab::Standing => html! {
            <Standing {document} {analysis} incomplete_names={&reading.incomplete_names} {act} />
        },
        Tab::Draws => html! {
            <Draws {document} question={question.clone()} library={&reading.library} {rules} certainty={analysis.certainty(true)} {act} />
        },
    }
}
