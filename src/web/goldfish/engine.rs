//! The form for an engine.

use std::rc::Rc;

use yew::prelude::*;

use super::game;
use crate::{
    goldfish::{Engine, Game, Quantity, Rule, Sheet, SheetFault},
    web::components::{Editing, choice, pick, spelt, text_box, text_field},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub sheet: Editing<Sheet>,
    pub played: Rc<Result<Game, SheetFault>>,
}

#[component]
pub(crate) fn EngineSheet(Props { sheet, played }: &Props) -> Html {
    let edit = &sheet.part(|sheet| &mut sheet.engine);
    let engine = &edit.state;
    let played = use_memo(played.clone(), |played| game::view(Result::clone(played)));
    let (played, at_fault) = &*played;
    let fault_of = |index| (*at_fault == Some(index)).then(|| played.clone());
    let preset = |(name, preset): (&'static str, Engine)| {
        html! { <button onclick={sheet.with(move |sheet, _| sheet.choose_preset(preset.clone()))}>{name}</button> }
    };
    let set_aside = sheet.state.set_aside.len();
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
    let points = |(index, name): (usize, &str)| {
        let label = format!("Points for {name}");
        html! {
            <label class="control"><span>{label.clone()}</span>
                {text_box(label, edit.part(move |engine| &mut engine.points[index]))}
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
                if set_aside > 0 {
                    <button class="quiet" onclick={sheet.with(|sheet, _| sheet.bring_back_engine())}>
                        {"Back to my sheet"} if set_aside > 1 { {format!(" ({set_aside} kept)")} }
                    </button>
                }
            </div>
            {for (0..engine.quantities.len().min(Engine::MAX_QUANTITIES + 1)).map(|index| quantity(edit, index, fault_of(index)))}
            <div class="fields points">
                if engine.quantities.len() < Engine::MAX_QUANTITIES { <button onclick={add}>{"Add a quantity"}</button> }
                {choice("Turns", &[(7, "7"), (10, "10")], engine.turns, edit.field(|engine| &mut engine.turns))}
                {for Engine::SCORED.into_iter().enumerate().map(points)}
            </div>
            if at_fault.is_none() { {played.clone()} }
        </section>
    }
}

fn quantity(sheet: &Editing<Engine>, index: usize, fault: Option<Html>) -> Html {
    let edit = sheet.part(move |engine| &mut engine.quantities[index]);
    let rules = &edit.state.rules;
    let rule = |(index, Rule { from, .. }): (usize, &Rule)| {
        html! {
            <div class="rule">
                {pick("From turn", spelt(1..=Engine::MAX_TURNS), *from, edit.with(move |one, from| one.rules[index].from = from))}
                {text_field("Each turn becomes", edit.part(move |one| &mut one.rules[index].formula))}
                if index > 0 { <button class="quiet" onclick={edit.with(move |one, _| drop(one.rules.remove(index)))}>{"Remove rule"}</button> }
            </div>
        }
    };
    let later = edit.with(|one, _| {
        let from =
            one.rules.iter().map(|rule| rule.from).max().unwrap_or(0).min(Engine::MAX_TURNS - 1)
                + 1;
        one.rules.push(Rule {
            from,
            formula: one.rules.last().map(|rule| rule.formula.clone()).unwrap_or_default(),
        });
    });
    html! {
        <div class="quantity" role="group" aria-label={format!("Quantity {}", index + 1)}>
            {text_field("Name", edit.part(|one| &mut one.name))}
            {text_field("Starts at", edit.part(|one| &mut one.start))}
            <div class="rules">{for rules.iter().take(Engine::MAX_TURNS as usize + 1).enumerate().map(rule)}</div>
            <div class="buttons">
                if rules.len() < Engine::MAX_TURNS as usize { <button class="quiet" onclick={later}>{"Change later"}</button> }
                <button class="quiet" onclick={sheet.with(move |engine, _| drop(engine.quantities.remove(index)))}>{"Remove"}</button>
            </div>
            // A bare `Option` would change the number of children, and Yew would then shift the boxes.
            if let Some(fault) = fault { {fault} }
        </div>
    }
}
