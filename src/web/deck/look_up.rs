//! The offer to look unknown cards up. No name leaves the browser until the visitor agrees.

use std::{collections::BTreeSet, rc::Rc};

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    magic::Additions,
    web::{
        components::Check,
        format::counted,
        scryfall::{self, LookUpError, MOST_NAMES},
        storage,
    },
};

/// Long enough that a name still being typed is not sent.
const QUIET_MILLISECONDS: u32 = 1200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub names: Rc<[String]>,
    /// Why they are worth looking up, where the cards are known and only details are missing.
    /// Those make a link longer, so they are never fetched unasked.
    #[prop_or_default]
    pub for_details: Option<&'static str>,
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
pub fn LookUp(Props { names, for_details, onfound }: &Props) -> Html {
    let search = use_reducer(Search::default);
    let always = use_state(storage::always_looks_up);
    let (absent, wanted): (Vec<_>, Vec<_>) =
        names.iter().cloned().partition(|name| search.answered.contains(name));
    let are_unknown = for_details.is_none();

    use_effect_with((names.clone(), onfound.clone()), move |(names, onfound)| {
        if are_unknown && !names.is_empty() {
            recall(names, onfound);
        }
    });
    let start = use_callback(
        (wanted.clone(), search.dispatcher(), onfound.clone()),
        |(), (wanted, search, onfound)| {
            spawn_local(run(wanted.clone(), search.clone(), onfound.clone()));
        },
    );
    let by_itself =
        are_unknown && *always && !wanted.is_empty() && !search.running && search.error.is_none();
    use_effect_with(by_itself.then(|| start.clone()), |start| {
        let timer =
            start.clone().map(|start| Timeout::new(QUIET_MILLISECONDS, move || start.emit(())));
        move || drop(timer)
    });
    let onchange = use_callback(always.setter(), |checked, always| {
        storage::set_always_looks_up(checked);
        always.set(checked);
    });

    html! {
        if !names.is_empty() {
            <div class="notice look-up">
                if let Some(reason) = for_details { <span>{*reason}</span> }
                if !wanted.is_empty() {
                    <button onclick={start.reform(drop)} disabled={search.running}>
                        if search.running { {"Asking Scryfall…"} }
                        else { {format!("Look up {} on Scryfall", counted(wanted.len() as u32, "name"))} }
                    </button>
                }
                if are_unknown { <Check checked={*always} {onchange}>{"Always look up new cards"}</Check> }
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

/// Hands on what Scryfall has said of these names before, and returns the names that are left.
fn recall(names: &[String], onfound: &Callback<Additions>) -> Vec<String> {
    let remembered = storage::remembered_cards().named(|| names.to_vec());
    let left = names.iter().filter(|name| !remembered.has_types_of(name)).cloned().collect();
    if !remembered.is_empty() {
        onfound.emit(remembered);
    }
    left
}

/// Keeps what each batch finds, even if a later one fails.
async fn run(
    names: Vec<String>,
    search: UseReducerDispatcher<Search>,
    onfound: Callback<Additions>,
) {
    search.dispatch(Step::Start);
    for batch in recall(&names, &onfound).chunks(MOST_NAMES) {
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
