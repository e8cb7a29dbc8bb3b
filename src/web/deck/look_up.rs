//! The offer to look unknown cards up. No name leaves the browser until the visitor agrees.

use std::{collections::BTreeSet, rc::Rc};

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    magic::Additions,
    web::{
        format::counted,
        scryfall::{self, LookUpError, MOST_NAMES},
        storage,
    },
};

/// Long enough that a name still being typed is not sent.
const QUIET_MILLISECONDS: u32 = 1200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub unknown: Rc<[String]>,
    pub onfound: Callback<Additions>,
}

#[derive(Clone, Default, PartialEq)]
struct Search {
    running: bool,
    /// The names that Scryfall has answered for, so any still unknown are not there either.
    answered: BTreeSet<String>,
    error: Option<LookUpError>,
}

enum Step {
    Start,
    Answered(Vec<String>),
    End(Option<LookUpError>),
}

impl Reducible for Search {
    type Action = Step;

    fn reduce(mut self: Rc<Self>, step: Step) -> Rc<Self> {
        let next = Rc::make_mut(&mut self);
        match step {
            Step::Start => (next.running, next.error) = (true, None),
            Step::Answered(names) => next.answered.extend(names),
            Step::End(error) => (next.running, next.error) = (false, error),
        }
        self
    }
}

#[component]
pub fn LookUp(Props { unknown, onfound }: &Props) -> Html {
    let search = use_reducer(Search::default);
    let always = use_state(storage::always_looks_up);
    let (absent, wanted): (Vec<_>, Vec<_>) =
        unknown.iter().cloned().partition(|name| search.answered.contains(name));

    use_effect_with((unknown.clone(), onfound.clone()), |(unknown, onfound)| {
        let remembered =
            (!unknown.is_empty()).then(|| storage::remembered_cards().named(unknown.iter()));
        if let Some(cards) = remembered.filter(|cards| !cards.is_empty()) {
            onfound.emit(cards);
        }
    });
    let start = use_callback(
        (wanted.clone(), search.dispatcher(), onfound.clone()),
        |(), (wanted, search, onfound)| {
            spawn_local(run(wanted.clone(), search.clone(), onfound.clone()));
        },
    );
    let by_itself = *always && !wanted.is_empty() && !search.running && search.error.is_none();
    use_effect_with(by_itself.then(|| start.clone()), |start| {
        let timer =
            start.clone().map(|start| Timeout::new(QUIET_MILLISECONDS, move || start.emit(())));
        move || drop(timer)
    });
    let onchange = use_callback(always.setter(), |event: Event, always| {
        let checked = event.target_unchecked_into::<HtmlInputElement>().checked();
        storage::set_always_looks_up(checked);
        always.set(checked);
    });

    html! {
        if !unknown.is_empty() {
            <div class="notice look-up">
                if !wanted.is_empty() {
                    <button onclick={start.reform(drop)} disabled={search.running}>
                        if search.running { {"Asking Scryfall…"} }
                        else { {format!("Look up {} on Scryfall", counted(wanted.len() as u32, "name"))} }
                    </button>
                }
                <label><input type="checkbox" checked={*always} {onchange} />{" Always look up new cards"}</label>
                <span role="status">
                    if let Some(error) = search.error { {error.to_string()}{" "} }
                    if !absent.is_empty() {
                        {format!("Scryfall gave no card for {}.", counted(absent.len() as u32, "name"))}
                    }
                </span>
            </div>
        }
    }
}

/// Keeps what each batch finds, even if a later one fails.
async fn run(
    names: Vec<String>,
    search: UseReducerDispatcher<Search>,
    onfound: Callback<Additions>,
) {
    search.dispatch(Step::Start);
    for batch in names.chunks(MOST_NAMES) {
        match scryfall::look_up(batch).await {
            Ok(cards) => {
                storage::remember_cards(cards.clone());
                onfound.emit(cards);
                search.dispatch(Step::Answered(batch.to_vec()));
            }
            Err(error) => return search.dispatch(Step::End(Some(error))),
        }
    }
    search.dispatch(Step::End(None));
}
