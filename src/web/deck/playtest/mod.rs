//! The Playtest tab: simulated games with the deck's ramp.

mod correction;
mod hand;
mod ramp;
mod setup;
mod spells;
mod turns;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use self::hand::Dealt;
use self::{hand::Hand, ramp::RampList, setup::Setup, spells::SpellTable, turns::Turns};
use super::look_up::LookUp;
use crate::{
    jobs::PlayChunk,
    magic::{
        Analysis, DeckDocument,
        editor::{Action, Edit},
        playtest::{Estimate, Options, Tally},
        rules::{GameRules, Library},
    },
    table::grouped,
    web::{
        components::{Editing, pool_status},
        workers::{Status, use_pool},
    },
    words::{chance, percent},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub options: Options,
    pub analysis: Rc<Analysis>,
    pub library: Rc<Library>,
    pub rules: GameRules,
    pub incomplete_names: Rc<[String]>,
    pub dealt: UseStateHandle<Option<Dealt>>,
    pub act: Callback<Action>,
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
    Props { document, options, analysis, library, rules, incomplete_names, dealt, act }: &Props,
) -> Html {
    let jobs = use_memo((document.clone(), options.clone()), |(document, options)| {
        PlayChunk::all(DeckDocument { playtest: options.clone(), ..DeckDocument::clone(document) })
    });
    let pool = use_pool(Vec::clone(&jobs));
    let so_far = Tally::sum(pool.answers().into_iter().filter_map(|(_, tally)| tally.ok()));
    // The last figures stay until new ones come, so that the controls below them do not move.
    let last = use_mut_ref(|| None);
    let is_stale = so_far.is_none();
    if let Some(tally) = so_far {
        last.replace(Some(Rc::new(tally)));
    }
    let tally = last.borrow().clone();
    let edit = Editing {
        state: options.clone(),
        onchange: act.reform(|new| Edit::SetUpPlaytest(new).into()),
    };
    let is_busy = matches!(pool.status(), Status::Slow(_));
    html! {
        <div class={classes!("playtest", is_stale.then_some("stale"))} aria-busy={is_busy.to_string()}>
            {pool_status(&pool, "Playing games…")}
            <section class="card spaced" aria-labelledby="playtest">
                <h2 id="playtest">{"On curve, with ramp"}</h2>
                if let Some(tally) = &tally { {headline(tally, analysis)} }
                <Setup edit={edit.clone()} {analysis} />
                if let Some(tally) = &tally { <SpellTable {tally} {analysis} /> }
            </section>
            if let Some(tally) = &tally { <Turns {tally} {analysis} /> }
            <RampList {edit} {analysis}>
                <LookUp names={incomplete_names} onfound={act.reform(Action::AddCards)}
                    for_details="The card data has no text for some of these spells, so it may miss their ramp." />
            </RampList>
            <Hand dealt={dealt.clone()} {library} rules={*rules} certainty={analysis.certainty(true)} />
        </div>
    }
}

fn headline(tally: &Tally, analysis: &Analysis) -> Html {
    let Some((played, exact)) = tally.on_curve().zip(analysis.on_curve) else {
        return html! { <p>{"No spell was drawn."}</p> };
    };
    html! {
        <div>
            <p class="figure">
                <output id="with-ramp" aria-live="off">{percent(played.chance)}</output>
                <small id="games">{format!(" {}, {} estimate from {} games", margin(played), if analysis.is_partial() { "a partial" } else { "an" }, grouped(tally.games))}</small>
            </p>
            <p class="hint">{format!("The {} figure for lands alone is {}. These games also cast ramp, but choose each land \
                without knowing the draws to come, and fetch lands really thin the deck. Either can lower the figure by a few points. \
                Here a filter or bounce land makes one mana of either colour, and a spell-land is only a land.", if analysis.is_partial() { "partial" } else { "counted" }, chance(exact, analysis.is_exact()))}</p>
        </div>
    }
}

/// The margin of error in percentage points, rounded up.
fn margin(estimate: Estimate) -> String {
    format!("±{:.1}", (1000.0 * estimate.margin).ceil() / 10.0)
}
