//! What counts as ramp, and what does not.

use yew::prelude::*;

use super::{
    Controls,
    correction::{Correction, any_colour},
};
use crate::{
    magic::{Ramp, RampCard},
    sorting::sort_by_key,
    web::components::{Editing, pick},
};

#[component]
pub(crate) fn RampList(Controls { edit, analysis, children }: &Controls) -> Html {
    let open = use_state(|| None::<String>);
    let cards = RampCard::corrected(analysis, &edit.state.ramp);
    let correct = |name: &str| {
        let name = name.to_owned();
        edit.with(move |options, ramp: Option<Ramp>| match ramp {
            Some(ramp) => drop(options.ramp.insert(name.clone(), ramp)),
            None => drop(options.ramp.remove(&name)),
        })
    };
    let row = |RampCard { name, copies, ramp, .. }: &RampCard| {
        let (is_open, is_corrected) =
            (open.as_ref() == Some(name), edit.state.ramp.contains_key(name));
        let (open, next) = (open.setter(), (!is_open).then(|| name.clone()));
        html! {
            <li key={&**name} class={classes!((!ramp.is_modelled()).then_some("ignored"))}>
                <b>{format!("{copies} {name}")}</b>
                <span>{ramp.sentence_for(name)} if is_corrected { <i>{" Your correction."}</i> }</span>
                <button class="quiet" aria-expanded={is_open.to_string()} aria-label={format!("Edit {name}")} onclick={move |_| open.set(next.clone())}>{"Edit"}</button>
                if is_open {
                    <Correction edit={Editing { state: ramp.clone(), onchange: correct(name).reform(Some) }}>
                        if is_corrected { <button class="quiet" onclick={correct(name).reform(|_| None)}>{"Back to the card data"}</button> }
                    </Correction>
                }
            </li>
        }
    };
    // Sort by the card data and not by the corrections, so that a row stays put while it is edited.
    let mut rows: Vec<_> = cards.iter().enumerate().collect();
    sort_by_key(&mut rows, |&(index, _)| {
        !analysis.ramp.get(index).is_some_and(|card| card.ramp.is_modelled())
    });
    let others =
        analysis.spells.iter().filter(|spell| cards.iter().all(|card| card.name != spell.name));
    let others = others.map(|spell| (Some(spell.name.clone()), spell.title().to_owned()));
    let others: Vec<_> = [(None, "Choose a spell".to_owned())].into_iter().chain(others).collect();
    let opener = open.setter();
    let add = edit.with(move |options, name: Option<String>| {
        options.ramp.extend(name.clone().map(|name| (name, any_colour())));
        opener.set(name);
    });
    let copies = |modelled: bool| -> u32 {
        cards
            .iter()
            .filter(|card| card.ramp.is_modelled() == modelled)
            .map(|card| card.copies)
            .sum()
    };
    html! {
        <section class="card spaced" aria-labelledby="ramp">
            <h2 id="ramp">{"What counts as ramp"}</h2>
            <p class="hint">{format!("Copies counted: {}. Copies ignored, though they have to do with mana: {}. Treasure, extra land drops, card draw \
                and cost reductions are never counted unless you say so.", copies(true), copies(false))}</p>
            {children.clone()}
            <ul class="ramp">{for rows.into_iter().map(|(_, card)| row(card))}</ul>
            <div class="fields">{pick("Count another card as ramp", others, None, add)}</div>
        </section>
    }
}
