//! Typing a card's cost, or saying how it behaves as a land.

use std::{collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use crate::{
    magic::{
        Cost, Description, Mana, ManaType,
        land::{Amount, Sketch},
    },
    web::{
        components::{Check, Popover, entered, mana_checks, pick},
        format::capitalised,
    },
};

/// A card's name with its new description, or `None` to go back to the card data.
pub type Change = (String, Option<Description>);

/// Each has a form, and a list of nonsense could have two thousand.
const MOST_SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
pub struct OwnCardsProps {
    pub id: &'static str,
    pub unknown: Rc<[String]>,
    pub described: BTreeMap<String, Description>,
    pub onchange: Callback<Change>,
}

/// The cards that need a description, and those that have one.
#[component]
pub fn OwnCards(OwnCardsProps { id, unknown, described, onchange }: &OwnCardsProps) -> Html {
    // A name that loses its description is unknown again only a moment later, and must not blink.
    let touched = use_mut_ref(|| None);
    let mut names: Vec<_> =
        unknown.iter().take(MOST_SHOWN).chain(described.keys()).cloned().collect();
    if names.is_empty() {
        return html! {};
    }
    names.extend(touched.borrow().clone());
    names.sort_unstable();
    names.dedup();
    let onchange = onchange.reform(move |change: Change| {
        touched.replace(Some(change.0.clone()));
        change
    });
    html! {
        <Popover id={*id} button="Describe cards" title="Describe cards">
            <p class="hint">{"Give a cost, or make it a land. What you enter overrules the card data, and travels in the link."}</p>
            <div>
                for name in names {
                    <div key={&*name} class="own-card">
                        <h3>{&name}</h3>
                        <Describe name={name.clone()} description={described.get(&name).cloned()} onchange={&onchange} />
                    </div>
                }
            </div>
        </Popover>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: String,
    pub description: Option<Description>,
    /// How it is read without a description, if that is as a land.
    #[prop_or_default]
    pub reading: Option<Sketch>,
    pub onchange: Callback<Change>,
}

#[component]
pub fn Describe(Props { name, description, reading, onchange }: &Props) -> Html {
    let wants_cost = use_state_eq(|| false);
    let (cost, land) = match description {
        Some(Description::Cost(cost)) => (Some(cost.clone()), None),
        Some(Description::Land(land)) => (None, Some(Sketch::of(land, land.faces[0].makes))),
        None => (None, *reading),
    };
    let shown = land.filter(|_| !*wants_cost);
    let card = name.clone();
    let describe = onchange.reform(move |description| (card.clone(), description));
    let onland = describe.reform(|sketch: Sketch| Some(Description::Land(sketch.into())));
    let onkind = Callback::from({
        let onland = onland.clone();
        move |is_land: bool| {
            wants_cost.set(!is_land);
            if is_land && land.is_none() {
                onland.emit(Sketch { makes: ManaType::Colourless.into(), ..Sketch::default() });
            }
        }
    });
    html! {
        <div class="describe" role="group" aria-label={name.clone()}>
            {pick("It is",
                vec![(false, "A spell".to_owned()), (true, "A land".to_owned())], shown.is_some(), onkind)}
            if let Some(sketch) = shown { {land_controls(sketch, &onland)} }
            else { <CostField {cost} waits={reading.is_some()} onchange={describe.reform(|cost: Option<Cost>| cost.map(Description::Cost))} /> }
            if description.is_some() {
                <button class="quiet" onclick={describe.reform(|_| None)}>{"Reset"}</button>
            }
        </div>
    }
}

fn land_controls(sketch: Sketch, onchange: &Callback<Sketch>) -> Html {
    let amounts = [Amount::One, Amount::Two, Amount::Three]
        .map(|amount| (amount, format!("{} mana", amount.gross())));
    let entries: Vec<_> =
        sketch.entries().into_iter().map(|entry| (entry, capitalised(&entry.words()))).collect();
    html! {
        <>
            {mana_checks("Makes", Mana::all() - ManaType::Snow, sketch.makes, &onchange.reform(move |makes| Sketch { makes, ..sketch }))}
            {pick("Each turn", amounts.to_vec(), sketch.amount,
                onchange.reform(move |amount| Sketch { amount, ..sketch }))}
            {pick("Enters", entries, sketch.entry,
                onchange.reform(move |entry| Sketch { entry, ..sketch }))}
            <Check checked={sketch.typed} onchange={onchange.reform(move |typed| Sketch { typed, ..sketch })}>
                {"Has its colours’ basic land types"}
            </Check>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CostProps {
    cost: Option<Cost>,
    /// For Enter, where a cost would remove the very row that holds this field.
    waits: bool,
    /// With `None` once it is emptied.
    onchange: Callback<Option<Cost>>,
}

#[component]
fn CostField(CostProps { cost, waits, onchange }: &CostProps) -> Html {
    let text = use_state(String::new);
    use_effect_with(cost.clone(), {
        let text = text.clone();
        move |cost| {
            if *cost != Cost::typed(&text).ok() {
                text.set(cost.as_ref().map(Cost::to_string).unwrap_or_default());
            }
        }
    });
    let error = Cost::typed(&text).err().filter(|_| !text.trim().is_empty());
    let commit = use_callback(onchange.clone(), |event: Event, onchange| {
        let typed = entered(event);
        match Cost::typed(&typed) {
            Ok(cost) => onchange.emit(Some(cost)),
            Err(_) if typed.trim().is_empty() => onchange.emit(None),
            Err(_) => {}
        }
    });
    let oninput = use_callback(
        (text.setter(), commit.clone(), *waits),
        |event: InputEvent, (text, commit, waits)| {
            text.set(entered(event.clone()));
            if !waits {
                commit.emit(Event::clone(&event));
            }
        },
    );
    let meanwhile =
        cost.as_ref().map(|cost| format!(" Until then it costs {cost}.")).unwrap_or_default();
    html! {
        <>
            <label class="control">
                <span>{if *waits { "Cost, then Enter" } else { "Cost" }}</span>
                <input value={(*text).clone()} {oninput} onchange={commit} placeholder="2RR, X W/U" size="12" maxlength="100"
                    aria-invalid={error.is_some().to_string()} spellcheck="false" autocomplete="off" />
            </label>
            if let Some(error) = error {
                <p class="fault" role="status">{format!("{error}. Use numbers, X, the letters WUBRGCS, and / for a hybrid.{meanwhile}")}</p>
            }
        </>
    }
}
