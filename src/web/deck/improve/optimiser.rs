//! The mana-base optimiser: what it may do, and what it found.

use std::rc::Rc;

use yew::prelude::*;

use super::proposal;
use crate::{
    jobs::Optimise,
    magic::{
        Analysis, ManaSource,
        advice::{Cycle, Start, Wishes, better},
    },
    share::Sheet,
    web::{
        components::{Check, caution, progress},
        deck::desk::Action,
        workers::{Status, use_job},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
    pub wishes: Wishes,
    pub applied: Option<AttrValue>,
    pub analysis: Rc<Analysis>,
    pub act: Callback<Action>,
}

#[component]
pub fn Optimiser(Props { sheet, wishes, applied, analysis, act }: &Props) -> Html {
    let onchange = act.reform(Action::Wish);
    let lands = &analysis.mana_sources;
    let allowed = wishes.cycles_for(lands.iter().map(|land| &*land.name));
    let cycle = |cycle: Cycle| {
        let toggled = Wishes { cycles: Some(&allowed ^ &[cycle].into()), ..wishes.clone() };
        html! { <Check checked={allowed.contains(&cycle)} onchange={onchange.reform(move |_| toggled.clone())}>{cycle.name()}</Check> }
    };
    let lock = |land: &ManaSource| {
        let (kept, mut toggled) = (wishes.keeps(&land.name, land.land.is_basic()), wishes.clone());
        toggled.locks.insert(land.name.clone(), !kept);
        html! { <Check checked={kept} onchange={onchange.reform(move |_| toggled.clone())}>{format!("{} {}", land.copies, land.name)}</Check> }
    };

    // A search is for one sheet, and ends as soon as that changes.
    let asked = use_state(|| None::<Rc<Sheet>>);
    let wanted = Rc::new(Sheet { wishes: wishes.clone(), ..Sheet::clone(sheet) });
    let is_asked = asked.as_ref() == Some(&wanted);
    let ask = Callback::from(move |sheet| asked.set(sheet));
    let sheet = wanted.clone();
    html! {
        <section class="card optimiser" aria-labelledby="optimiser">
            <h2 id="optimiser">{"Find better lands"}</h2>
            <p class="hint">{"It swaps lands to raise On curve, at the same land count and within the copy limits. \
                It gives no weight to life, price, legality or what else a land does, so choose the cycles with those in mind."}</p>
            <fieldset class="control choices"><legend>{"May add basic lands and"}</legend><div>{for Cycle::all().map(cycle)}</div></fieldset>
            <fieldset class="control choices"><legend>{"Must keep"}</legend><div>{for lands.iter().map(lock)}</div></fieldset>
            <div role="status">
                if is_asked { <Search {sheet} onstop={ask.reform(|()| None)} {act} /> }
                else { <button class="primary" onclick={ask.reform(move |_| Some(wanted.clone()))}>{"Search"}</button> }
            </div>
            {proposal::undo(applied.as_ref(), act)}
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SearchProps {
    sheet: Rc<Sheet>,
    onstop: Callback<()>,
    act: Callback<Action>,
}

/// A worker for each start.
#[component]
fn Search(SearchProps { sheet, onstop, act }: &SearchProps) -> Html {
    let (one, _) = use_job(Some(Optimise(sheet.clone(), Start::AsListed)));
    let (other, _) = use_job(Some(Optimise(sheet.clone(), Start::FromBasics)));
    let best = match one.fresh().zip(other.fresh()) {
        Some((Ok(one), Ok(other))) => better(one, other),
        Some((Ok(only), _) | (_, Ok(only))) => only,
        Some((Err(cause), _)) => return caution(cause),
        None if [one.status, other.status].contains(&Status::Failed) => {
            return html! {
                <p class="notice warning">{"The engine did not load, or stopped."}<button onclick={onstop.reform(drop)}>{"Close"}</button></p>
            };
        }
        None => {
            return progress(
                "Swapping lands…",
                (one.status.share_done() + other.status.share_done()) / 2.0,
                onstop,
            );
        }
    };
    html! {
        <>
            if best.changes.is_empty() { <p><b>{"Nothing better than your lands was found."}</b></p> }
            else { {proposal::view(best, true, act)} }
            <p class="verdict">{best.proof.sentence()}</p>
        </>
    }
}
