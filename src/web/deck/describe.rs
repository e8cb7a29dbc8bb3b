//! Typing a card's cost, or saying how it behaves as a land.

use std::{collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use crate::{
    magic::{
        Cost, Description, Mana, ManaType,
        land::{Amount, EntryRule, Land, LandForm},
    },
    sorting::sort_by,
    web::components::{Check, Editing, Popover, entered, is_open, mana_checks, pick},
    words::capitalised,
};

/// A card's name with its new description, or `None` to go back to the card data.
pub(crate) type Change = (String, Option<Description>);

/// The most unknown names to list. Each gets a form, and a list of nonsense could have two
/// thousand.
const MAX_SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
pub(crate) struct OwnCardsProps {
    pub id: &'static str,
    pub unknown: Rc<[String]>,
    pub described: BTreeMap<String, Description>,
    pub onchange: Callback<Change>,
}

/// The cards that need a description, and those that have one.
#[component]
pub(crate) fn OwnCards(OwnCardsProps { id, unknown, described, onchange }: &OwnCardsProps) -> Html {
    // The name last edited stays listed while the panel is open. After its description is removed,
    // it is not reported as unknown until the next rating, and the panel would close meanwhile.
    let touched = use_mut_ref(|| None);
    touched.borrow_mut().take_if(|_| !is_open(id));
    let mut names: Vec<_> =
        unknown.iter().take(MAX_SHOWN).chain(described.keys()).cloned().collect();
    names.extend(touched.borrow().clone());
    if names.is_empty() {
        return html! {};
    }
    sort_by(&mut names, Ord::cmp);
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
pub(crate) struct Props {
    pub name: String,
    pub description: Option<Description>,
    /// How this card is read and the mana that it makes in this deck, if it is a land there.
    #[prop_or_default]
    pub reading: Option<(Land, Mana)>,
    pub onchange: Callback<Change>,
}

#[component]
pub(crate) fn Describe(Props { name, description, reading, onchange }: &Props) -> Html {
    let wants_cost = use_state_eq(|| false);
    let (read, in_deck) = reading.clone().unzip();
    let (cost, land) = match description.clone() {
        Some(Description::Cost(cost)) => (Some(cost), None),
        Some(Description::Land(land)) => (None, Some(land)),
        None => (None, read),
    };
    let form = land.map(|land| LandForm { land, in_deck: in_deck.unwrap_or_default() });
    // The land's own rule stays on offer after another is chosen.
    let first_entry = *use_memo((), |()| form.as_ref().map(LandForm::entry));
    let card = name.clone();
    let describe = onchange.reform(move |description| (card.clone(), description));
    let onland = describe.reform(|land| Some(Description::Land(land)));
    let (is_land, is_read, onkind) = (form.is_some(), reading.is_some(), describe.clone());
    let shown = form.filter(|_| !(is_read && *wants_cost));
    let onkind = Callback::from(move |wants_land: bool| match (wants_land, is_land) {
        _ if is_read => wants_cost.set(!wants_land),
        (true, false) => onkind.emit(Some(Description::Land(LandForm::new_land()))),
        (false, true) => onkind.emit(None),
        _ => {}
    });
    html! {
        <div class="describe" role="group" aria-label={name.clone()}>
            {pick("It is",
                vec![(false, "A spell".to_owned()), (true, "A land".to_owned())], shown.is_some(), onkind)}
            if let Some(form) = shown { {land_controls(form, first_entry, &onland)} }
            else { <CostField label={if is_read { "Cost, then Enter" } else { "Cost" }} {cost} waits={reading.is_some()} onchange={describe.reform(|cost: Option<Cost>| cost.map(Description::Cost))} /> }
            if description.is_some() {
                <button class="quiet" onclick={describe.reform(|_| None)}>{"Reset"}</button>
            }
        </div>
    }
}

fn land_controls(
    form: LandForm,
    first_entry: Option<EntryRule>,
    onchange: &Callback<Land>,
) -> Html {
    let amounts = [Amount::One, Amount::Two, Amount::Three]
        .map(|amount| (amount, format!("{} mana", amount.gross())));
    let entries = form.entries(first_entry).into_iter();
    let entries = entries.map(|entry| (entry, capitalised(&entry.words()))).collect();
    let edit = Editing { state: form, onchange: onchange.reform(|form: LandForm| form.land) };
    let form = &edit.state;
    html! {
        <>
            {mana_checks("Makes", Mana::all() - ManaType::Snow, form.makes(), &edit.with(LandForm::set_makes))}
            {pick("Each turn", amounts.to_vec(), form.amount(), edit.with(LandForm::set_amount))}
            {pick("Enters", entries, form.entry(), edit.with(LandForm::set_entry))}
            <Check checked={form.is_typed()} onchange={edit.with(LandForm::set_typed)}>
                {"Has its colours’ basic land types"}
            </Check>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CostProps {
    pub label: &'static str,
    pub cost: Option<Cost>,
    /// Whether to wait for Enter before sending the cost. In the table of lands, a cost turns the
    /// card into a spell and so removes the row that is being typed in.
    pub waits: bool,
    /// Called with the new cost, or with `None` when the field is emptied.
    pub onchange: Callback<Option<Cost>>,
}

#[component]
pub(crate) fn CostField(CostProps { label, cost, waits, onchange }: &CostProps) -> Html {
    let text = use_state(String::new);
    use_effect_with(cost.clone(), {
        let text = text.clone();
        move |cost| {
            if *cost != Cost::parse_lenient(&text).ok() {
                text.set(cost.as_ref().map(Cost::to_string).unwrap_or_default());
            }
        }
    });
    let error = Cost::parse_lenient(&text).err().filter(|_| !text.trim().is_empty());
    let commit = use_callback(onchange.clone(), |event: Event, onchange| {
        let typed = entered(event);
        match Cost::parse_lenient(&typed) {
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
                <span>{*label}</span>
                <input value={(*text).clone()} {oninput} onchange={commit} placeholder="2RR, X W/U" size="12" maxlength="100"
                    aria-invalid={error.is_some().to_string()} spellcheck="false" autocomplete="off" />
            </label>
            if let Some(error) = error {
                <p class="fault" role="status">{format!("{error}. Use numbers, X, the letters WUBRGCS, and / for a hybrid.{meanwhile}")}</p>
            }
        </>
    }
}
