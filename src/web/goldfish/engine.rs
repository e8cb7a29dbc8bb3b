//! The form for an engine.

use yew::prelude::*;

use super::game;
use crate::{
    goldfish::{Engine, Quantity, Rule},
    web::{
        components::{EditProps, Editing, choice, pick, spelt, text_box, text_field},
        format::capitalised,
    },
};

#[component]
pub fn EngineSheet(EditProps { edit }: &EditProps<Engine>) -> Html {
    let engine = &edit.state;
    let played = use_memo(engine.clone(), game::view);
    let (played, at_fault) = &*played;
    let fault_of = |place| (*at_fault == Some(place)).then(|| played.clone());
    // A preset replaces the sheet, so what was typed is kept for a change of mind.
    let own = use_state(|| None::<Engine>);
    let is_preset = Engine::presets().iter().any(|(_, preset)| preset == engine);
    let preset = |(name, preset): (&'static str, Engine)| {
        let own = own.clone();
        let onclick = edit.with(move |engine, _| {
            let before = std::mem::replace(engine, preset.clone());
            own.set(if is_preset { (*own).clone() } else { Some(before) });
        });
        html! { <button {onclick}>{name}</button> }
    };
    let add = edit.with(|engine, _| {
        let names = ["tokens", "mana", "lands", "cards in hand"]
            .into_iter()
            .chain(Engine::SCORED)
            .map(str::to_owned);
        let mut names = names.chain((1..).map(|number| format!("other{number}")));
        let name = names
            .find(|name| engine.quantities.iter().all(|quantity| quantity.name != *name))
            .unwrap_or_default();
        engine.quantities.push(Quantity {
            name,
            start: "0".to_owned(),
            rules: vec![Rule { from: 1, formula: String::new() }],
        });
    });
    let points = |(place, name): (usize, &str)| {
        let label = format!("Points for {name}");
        html! {
            <label class="control"><span>{capitalised(name)}{" scores"}</span>
                {text_box(label, edit.part(move |engine| &mut engine.points[place]))}
            </label>
        }
    };
    html! {
        <section class="card engine" aria-labelledby="engine">
            <h2 id="engine">{"Play an engine out"}</h2>
            <p class="hint">{"Quantities called damage, mill, poison or losses score each turn. In a formula, a quantity’s own name \
                and last(name) are last turn’s values, other names are this turn’s, and _ stands for a space."}</p>
            <div class="fields">
                {for Engine::presets().map(preset)}
                if let Some(own) = (*own).clone().filter(|_| is_preset) {
                    <button class="quiet" onclick={edit.onchange.reform(move |_| own.clone())}>{"Back to my sheet"}</button>
                }
            </div>
            {for (0..engine.quantities.len().min(Engine::MOST_QUANTITIES + 1)).map(|place| quantity(edit, place, fault_of(place)))}
            <div class="fields points">
                if engine.quantities.len() < Engine::MOST_QUANTITIES { <button onclick={add}>{"Add a quantity"}</button> }
                {choice("Turns", &[(7, "7"), (10, "10")], engine.turns, edit.field(|engine| &mut engine.turns))}
                {for Engine::SCORED.into_iter().enumerate().map(points)}
            </div>
            if at_fault.is_none() { {played.clone()} }
        </section>
    }
}

fn quantity(sheet: &Editing<Engine>, place: usize, fault: Option<Html>) -> Html {
    let edit = sheet.part(move |engine| &mut engine.quantities[place]);
    let rules = &edit.state.rules;
    let rule = |(place, Rule { from, .. }): (usize, &Rule)| {
        html! {
            <div class="rule">
                {pick("From turn", spelt(1..=Engine::MOST_TURNS), *from, edit.with(move |one, from| one.rules[place].from = from))}
                {text_field("Each turn becomes", edit.part(move |one| &mut one.rules[place].formula))}
                if place > 0 { <button class="quiet" onclick={edit.with(move |one, _| drop(one.rules.remove(place)))}>{"Drop"}</button> }
            </div>
        }
    };
    let later = edit.with(|one, _| {
        let from =
            one.rules.iter().map(|rule| rule.from).max().unwrap_or(0).min(Engine::MOST_TURNS - 1)
                + 1;
        one.rules.push(Rule {
            from,
            formula: one.rules.last().map(|rule| rule.formula.clone()).unwrap_or_default(),
        });
    });
    html! {
        <div class="quantity" role="group" aria-label={format!("Quantity {}", place + 1)}>
            {text_field("Name", edit.part(|one| &mut one.name))}
            {text_field("Starts at", edit.part(|one| &mut one.start))}
            <div class="rules">{for rules.iter().take(Engine::MOST_TURNS as usize + 1).enumerate().map(rule)}</div>
            <div class="buttons">
                if rules.len() < Engine::MOST_TURNS as usize { <button class="quiet" onclick={later}>{"Change later"}</button> }
                <button class="quiet" onclick={sheet.with(move |engine, _| drop(engine.quantities.remove(place)))}>{"Remove"}</button>
            </div>
            // A bare `Option` would change the number of children, and Yew would then shift the boxes.
            if let Some(fault) = fault { {fault} }
        </div>
    }
}
