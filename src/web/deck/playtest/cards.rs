//! What the games understand of each card and what they ignore, with the player's corrections.

use yew::prelude::*;

use super::{
    Controls,
    behaviour::BehaviourForm,
    ramp::{RampForm, any_colour},
};
use crate::{
    magic::{CardReading, playtest::Options},
    sorting::sort_by_key,
    web::{
        components::{Editing, pick, with_mana},
        deck::cards::card_name,
    },
};

#[component]
pub(crate) fn CardList(Controls { edit, analysis, children }: &Controls) -> Html {
    let open = use_state(|| None::<String>);
    let (mut cards, as_played) =
        (CardReading::corrected(analysis, &edit.state), analysis.as_played);
    // Sort by the card data and not by the corrections, so that a row stays put while it is edited.
    let known = CardReading::corrected(analysis, &Options::default());
    sort_by_key(&mut cards, |card| {
        let index = known.iter().position(|it| it.name == card.name).unwrap_or(known.len());
        (!known.get(index).is_some_and(CardReading::is_modelled), index, card.name.clone())
    });
    let row = |card @ CardReading { name, copies, .. }: &CardReading| {
        let is_open = open.as_ref() == Some(name);
        let is_corrected = edit.state.ramp.contains_key(name)
            || as_played && edit.state.behaviours.contains_key(name);
        let (open, next) = (open.setter(), (!is_open).then(|| name.clone()));
        html! {
            <li key={&**name} class={classes!((!card.is_modelled()).then_some("ignored"))}>
                <b>{copies}{" "}{card_name(name)}</b>
                <span>{with_mana(&card.sentence(as_played))} if is_corrected { <i>{" As you changed it."}</i> }</span>
                <button class="quiet" aria-expanded={is_open.to_string()} aria-label={format!("Edit {name}")} onclick={move |_| open.set(next.clone())}>{"Edit"}</button>
                if is_open { {correction(card, edit, as_played, is_corrected)} }
            </li>
        }
    };
    let spells = analysis.spells.iter().map(|spell| (&spell.name, spell.title()));
    let lands = analysis.mana_sources.iter().filter(|land| as_played && !land.name.contains('/'));
    let others = spells.chain(lands.map(|land| (&land.name, &*land.name)));
    let others = others.filter(|(name, _)| cards.iter().all(|card| card.name != **name));
    let others = others.map(|(name, title)| (Some(name.clone()), title.to_owned()));
    let others: Vec<_> = [(None, "Choose a card".to_owned())].into_iter().chain(others).collect();
    let opener = open.setter();
    let add = edit.with(move |options, name: Option<String>| {
        match as_played {
            true => options.behaviours.extend(name.clone().map(|name| (name, <_>::default()))),
            false => options.ramp.extend(name.clone().map(|name| (name, any_colour()))),
        }
        opener.set(name);
    });
    let [modelled, ignored] = [true, false].map(|modelled| -> u32 {
        cards.iter().filter(|card| card.is_modelled() == modelled).map(|card| card.copies).sum()
    });
    let (title, rest) = match as_played {
        true => (
            "What the games understand",
            "Any other spell is cast and does nothing. Whatever needs an opponent, \
            a creature’s damage or a condition is ignored unless you say what it does.",
        ),
        false => (
            "What counts as ramp",
            "With printed costs, Treasure, extra land drops, card draw and cost reductions are not counted.",
        ),
    };
    html! {
        <section class="card spaced" aria-labelledby="ramp">
            <h2 id="ramp">{title}</h2>
            <p class="hint">{format!("Of your cards that draw or make mana, the games play {modelled} and ignore {ignored}. {rest}")}</p>
            {children.clone()}
            <ul class="ramp">{for cards.iter().map(row)}</ul>
            <div class="fields">{pick("Say what another card does", others, None, add)}</div>
        </section>
    }
}

fn correction(
    card: &CardReading,
    edit: &Editing<Options>,
    as_played: bool,
    is_corrected: bool,
) -> Html {
    let [for_ramp, for_behaviour, for_both] = [(); 3].map(|()| card.name.clone());
    let ramp = Editing {
        state: card.ramp.clone().unwrap_or_default(),
        onchange: edit.with(move |options, ramp| drop(options.ramp.insert(for_ramp.clone(), ramp))),
    };
    let behaviour = Editing {
        state: card.behaviour.clone(),
        onchange: edit
            .with(move |options, it| drop(options.behaviours.insert(for_behaviour.clone(), it))),
    };
    let restore = edit.with(move |options, _| {
        options.ramp.remove(&for_both);
        options.behaviours.remove(&for_both);
    });
    html! {
        <div class="correction">
            if as_played { <BehaviourForm edit={behaviour} /> }
            if !card.is_land { <RampForm edit={ramp} /> }
            if is_corrected { <button class="quiet" onclick={restore}>{"Back to the card data"}</button> }
        </div>
    }
}
