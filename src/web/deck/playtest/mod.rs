//! The Playtest tab: simulated games.

mod behaviour;
mod cards;
mod commander;
mod hand;
mod headline;
mod one_more;
mod plots;
mod ramp;
mod setup;
mod spells;
mod turns;
mod watch;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    cards::CardList, hand::Hand, headline::Headline, one_more::OneMoreCard, setup::Setup,
    spells::SpellTable, turns::Turns, watch::Watch,
};
pub(crate) use self::{commander::CommanderSummary, hand::Dealt};
use super::look_up::LookUp;
use crate::{
    jobs::{PlayChunk, Reading},
    magic::{
        Analysis, DeckDocument,
        editor::PanelEdit,
        playtest::{Options, Tally},
        rules::GameRules,
    },
    sorting::distinct,
    web::{
        components::{Editing, pool_status},
        workers::{Status, use_pool},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub options: Options,
    pub analysis: Rc<Analysis>,
    pub reading: Rc<Reading>,
    pub rules: GameRules,
    pub dealt: UseStateHandle<Option<Dealt>>,
    pub act: Callback<PanelEdit>,
}

/// The properties of the panels that show figures.
#[derive(PartialEq, Properties)]
pub(crate) struct Figures {
    tally: Rc<Tally>,
    analysis: Rc<Analysis>,
}

/// The properties of the panels that change the playtest's options.
#[derive(PartialEq, Properties)]
pub(crate) struct Controls {
    edit: Editing<Options>,
    analysis: Rc<Analysis>,
    #[prop_or_default]
    children: Html,
}

#[component]
pub(crate) fn Playtest(
    Props { document, options, analysis, reading, rules, dealt, act }: &Props,
) -> Html {
    // The choice of a spell to cut changes none of these games.
    let inputs = (document.clone(), Options { cut: None, ..options.clone() });
    let document = use_memo(inputs, |(document, options)| DeckDocument {
        playtest: options.clone(),
        ..DeckDocument::clone(document)
    });
    let jobs = use_memo(document.clone(), |document| PlayChunk::all(DeckDocument::clone(document)));
    let pool = use_pool(Vec::clone(&jobs));
    let so_far = Tally::sum(pool.answers().into_iter().filter_map(|(_, tally)| tally.ok()));
    // The last figures stay until new ones come, so that the controls below them do not move.
    let last = use_mut_ref(|| None);
    let is_stale = so_far.is_none();
    if let Some(tally) = so_far {
        last.replace(Some(Rc::new(tally)));
    }
    let tally = last.borrow().clone();
    let edit = Editing { state: options.clone(), onchange: act.reform(PanelEdit::SetUpPlaytest) };
    let is_busy = matches!(pool.status(), Status::Slow(_));
    let unread = reading.unread_names.iter().filter(|_| analysis.as_played);
    let lacking: Rc<[String]> =
        distinct(reading.incomplete_names.iter().chain(unread).cloned()).into();
    html! {
        <div class={classes!("playtest", is_stale.then_some("stale"))} aria-busy={is_busy.to_string()}>
            {pool_status(&pool, "Playing games…")}
            <section class="card spaced" aria-labelledby="playtest">
                <h2 id="playtest">{if analysis.as_played { "Simulated games" } else { "Games with ramp" }}</h2>
                if let Some(tally) = &tally { <Headline {tally} {analysis} /> }
                <Setup edit={edit.clone()} {analysis} />
            </section>
            if analysis.as_played && analysis.on_curve.is_some() {
                <OneMoreCard document={&document} finished={tally.clone().filter(|_| !is_busy && !is_stale)}
                    cut={edit.part(|it| &mut it.cut)} {analysis} />
            }
            if let Some(tally) = &tally { <SpellTable {tally} {analysis} /> }
            <Watch document={&document} />
            if let Some(tally) = &tally { <Turns {tally} {analysis} /> }
            <CardList {edit} {analysis}>
                <LookUp names={lacking} onfound={act.reform(PanelEdit::AddCards)}
                    for_details="The card data has no text for some of these spells, so it may miss what they do." />
            </CardList>
            <Hand dealt={dealt.clone()} library={&reading.library} rules={*rules} certainty={analysis.certainty(true)} />
        </div>
    }
}
