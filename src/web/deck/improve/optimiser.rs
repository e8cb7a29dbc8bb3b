//! What the mana-base optimiser may do.

use std::rc::Rc;

use yew::prelude::*;

use super::proposal;
use crate::{
    magic::{
        Analysis, ManaSource,
        advice::{Cycle, OptimiserOptions},
        editor::PanelEdit,
    },
    sorting::in_order,
    web::{components::Check, deck::cards::name_in_control},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The Search button, or the search that it started.
    pub search: Html,
    pub options: OptimiserOptions,
    /// The lands that stay unless the player unlocks them.
    pub kept: Vec<String>,
    pub applied: Option<AttrValue>,
    pub analysis: Rc<Analysis>,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn Optimiser(Props { search, options, kept, applied, analysis, act }: &Props) -> Html {
    let onchange = act.reform(PanelEdit::SetUpOptimiser);
    let lands = &analysis.mana_sources;
    let allowed = options.cycles_for(lands.iter().map(|land| &*land.name));
    let cycle = |cycle: Cycle| {
        let toggled = OptimiserOptions {
            cycles: Some(in_order(
                Cycle::all().filter(|it| allowed.contains(it) != (*it == cycle)),
            )),
            ..options.clone()
        };
        html! { <Check checked={allowed.contains(&cycle)} onchange={onchange.reform(move |_| toggled.clone())}>{cycle.name()}</Check> }
    };
    let lock = |land: &ManaSource| {
        let kept = options.locks.get(&land.name).copied().unwrap_or(kept.contains(&land.name));
        let mut toggled = options.clone();
        toggled.locks.insert(land.name.clone(), !kept);
        html! { <Check checked={kept} onchange={onchange.reform(move |_| toggled.clone())}><span>{land.copies}{" "}{name_in_control(&land.name)}</span></Check> }
    };

    html! {
        <section class="card optimiser" aria-labelledby="optimiser">
            <h2 id="optimiser">{"Find better lands"}</h2>
            <p class="hint">{"It swaps any number of lands to raise On curve, at the same land count and within the copy limits. "}
                if analysis.as_played { {"It adds only legal lands, keeps what the deck needs, and gives no weight to life or price."} }
                else { {"It gives no weight to life, price, legality or what else a land does, so choose the cycles with those in mind."} }
            </p>
            <details>
                <summary>{"Choose what it may add and must keep"}</summary>
                <fieldset class="control choices"><legend>{"May add basic lands and"}</legend><div>{for Cycle::all().map(cycle)}</div></fieldset>
                <fieldset class="control choices"><legend>{"Must keep"}</legend><div>{for lands.iter().map(lock)}</div></fieldset>
            </details>
            <div role="status">{search.clone()}</div>
            {proposal::applied(applied.as_ref())}
        </section>
    }
}
