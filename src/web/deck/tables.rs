//! The tables and charts under the curve.

use std::rc::Rc;

use yew::prelude::*;

use super::{lands::Lands, look_up::LookUp, shape::Shape, spells::Spells};
use crate::{
    jobs::{Report, SpellRow},
    magic::{
        DeckDocument,
        editor::{Action, Edit},
    },
    web::components::use_after_paint,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub report: Report,
    pub document: Rc<DeckDocument>,
    pub open_spell: Option<SpellRow>,
    pub act: Callback<Action>,
    pub onopen: Callback<Option<SpellRow>>,
}

/// They are most of the work of showing a report, so the first screen is painted without waiting
/// for them.
#[component]
pub(crate) fn Tables(Props { report: newest, document, open_spell, act, onopen }: &Props) -> Html {
    let onsettings =
        &use_callback(act.clone(), |settings, act| act.emit(Edit::Configure(settings).into()));
    let onfound = &use_callback(act.clone(), |cards, act| act.emit(Action::AddCards(cards)));
    let ondescribe = use_callback(act.clone(), |it, act| act.emit(Edit::Describe(it).into()));
    let report = use_after_paint(newest);
    let Report { reading, analysis: Ok(analysis), timeline } = &*report else {
        return Html::default();
    };
    let spells = |in_sideboard: bool| {
        html! {
            <Spells {analysis} tiles={&reading.tiles} {in_sideboard} timeline={timeline.clone()} settings={document.settings.clone()}
                open_spell={open_spell.clone()} {onsettings} {onopen}>
                if analysis.as_played && !in_sideboard {
                    <LookUp names={&reading.unread_names} {onfound} for_details="The card data lacks some spells’ text, so any other way to play them is missed." />
                }
            </Spells>
        }
    };
    html! {
        <div class="tables" aria-busy={(*report != *newest).then_some("true")}>
            {spells(false)}
            {spells(true)}
            <Shape {analysis} />
            if !analysis.mana_sources.is_empty() {
                <Lands {analysis} described={document.described.clone()} {ondescribe}>
                    <LookUp names={&reading.incomplete_names} {onfound} for_details="Some of these assumptions stem from gaps in the card data." />
                </Lands>
            }
        </div>
    }
}
