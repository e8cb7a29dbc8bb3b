//! Lands for a list that has none, ready to be added with one click.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    limits::land_choices,
    proposal::{applying, land},
};
use crate::{
    jobs::BuildLands,
    magic::{
        DeckDocument,
        advice::{Build, BuiltLands, Unfinished},
        editor::{NewLands, PanelEdit},
    },
    web::{
        components::{choice, job_status},
        deck::cards::with_cards,
        workers::use_job_after,
    },
    words::{chance, counted},
};

/// Long enough not to build between keystrokes.
const PAUSE_MILLISECONDS: u32 = 150;
const SIZES: [(u32, &str); 4] = [(40, "40"), (60, "60"), (80, "80"), (100, "100")];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub unfinished: Unfinished,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn Builder(Props { document, unfinished, act }: &Props) -> Html {
    // The player's size holds for as long as the guess that it corrects.
    let chosen = use_state(|| None::<[u32; 2]>);
    let guess = unfinished.size;
    let size =
        chosen.filter(|[instead_of, _]| *instead_of == guess).map_or(guess, |[_, size]| size);
    let job = BuildLands { document: document.clone(), size };
    let (outcome, queue) = use_job_after(Some(PAUSE_MILLISECONDS), Some(job));
    let is_fresh = outcome.fresh().is_some();
    let build = outcome.recent().and_then(|answer| answer.as_ref().ok());
    let limits = build.and_then(|build| build.limits).map(|limits| limits.map(|limit| limit.most));
    html! {
        <section class="card builder" aria-labelledby="builder" aria-busy={outcome.is_busy().to_string()}>
            <h2 id="builder">{"Build my lands"}</h2>
            <p class="lead">{if unfinished.has_lands { "This list is short of lands. Those that it has will stay." } else { "This list has spells and no lands yet." }}</p>
            {choice("Cards in the deck", &SIZES, size, Callback::from(move |size| chosen.set(Some([guess, size]))))}
            {job_status(outcome.status, "Choosing lands…", &queue)}
            if let Some(build) = build { {built(build, is_fresh, act)} }
            if let Some(Err(cause)) = outcome.recent() { <p class="fault" role="status">{cause.to_string()}</p> }
            if let Some(limits) = limits {
                {land_choices(&document.optimiser, limits, act)}
                <p class="hint">{"It chooses lands for their mana, at any price. Put the utility lands that you want in the list, and it builds around them."}</p>
            }
        </section>
    }
}

fn built(build: &Build, is_fresh: bool, act: &Callback<PanelEdit>) -> Html {
    let option = |heading: String, lands: &BuiltLands, words: Option<String>, is_first: bool| {
        let added = counted(lands.added.iter().map(|it| it.copies as u32).sum::<u32>(), "land");
        let new = NewLands { list: lands.list.clone(), summary: format!("Added {added}.") };
        let onclick = applying(new, act);
        html! {
            <div class="option">
                <h3>{heading}</h3>
                <button class={is_first.then_some("primary")} disabled={!is_fresh} {onclick}>{format!("Add these {added}")}</button>
                <ul>{for lands.added.iter().map(land)}</ul>
                if let Some(words) = words { <p>{with_cards(words)}</p> }
            </div>
        }
    };
    let options = match &build.splash {
        Some(splash) => {
            let [with, without] = splash.sentences();
            vec![
                option("With the splash".to_owned(), &build.base, Some(with), true),
                option("Without it".to_owned(), &splash.without, Some(without), false),
            ]
        }
        None => {
            let on_curve = chance(build.base.on_curve, !build.base.estimated);
            let heading = format!("For {}: {on_curve} on curve", build.format.name());
            vec![option(heading, &build.base, build.limits_sentence(), true)]
        }
    };
    html! {
        <>
            <p class={(build.count.excess(build.lands) != 0).then_some("fault")}>{build.count_sentence()}</p>
            <div class="columns">{options}</div>
            if !build.cautions.is_empty() { <p class="fault">{build.cautions.join(" ")}</p> }
        </>
    }
}
