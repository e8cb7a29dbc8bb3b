//! The offer to look unknown cards up. No name leaves the browser until the visitor agrees.

mod consent;
mod search;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub(crate) use self::consent::{set_consent, use_consent};
use self::search::{Search, Step};
use crate::{
    jobs::Shortfall,
    magic::LookedUpCards,
    web::{card_file, components::Check, scryfall, storage},
    words::counted,
};

/// The delay before an automatic look-up: long enough that a name still being typed is not sent.
const QUIET_MILLISECONDS: u32 = 1200;
const RETRY_MILLISECONDS: u32 = 5000;
/// After this many failures in a row, automatic look-ups stop until a click or a change of names.
const MAX_FAILURES: u32 = 3;

/// The state of a look-up. It is kept apart from its views, so that it survives a switch between
/// them.
pub(crate) struct LookUpState {
    /// How many names have yet to be asked for, and how many Scryfall did not know.
    wanted: u32,
    absent: u32,
    search: Search,
    is_automatic: bool,
    start: Callback<()>,
    has_consent: bool,
}

/// Manages a look-up of `names`. If `are_unknown` is true and the visitor has ticked "Always look
/// up new cards", it starts without a click.
#[hook]
pub fn use_look_up(
    names: &Rc<[String]>,
    are_unknown: bool,
    onfound: &Callback<LookedUpCards>,
) -> LookUpState {
    let (search, has_consent) = (use_reducer_eq(Search::default), use_consent());
    let (absent, wanted): (Vec<_>, Vec<_>) =
        names.iter().cloned().partition(|name| search.answered.contains(name));

    use_effect_with(
        (names.clone(), onfound.clone(), search.dispatcher()),
        move |(names, onfound, search)| {
            search.dispatch(Step::NewNames);
            if are_unknown && !names.is_empty() {
                search::recall(names, onfound);
            }
        },
    );
    let start = use_callback(
        (wanted.clone(), search.dispatcher(), onfound.clone()),
        |(), (wanted, search, onfound)| {
            spawn_local(search::run(wanted.clone(), search.clone(), onfound.clone()));
        },
    );
    let is_automatic = are_unknown
        && !wanted.is_empty()
        && !search.running
        && search.failures < MAX_FAILURES
        && has_consent;
    use_effect_with(is_automatic.then(|| (start.clone(), search.failures)), |due| {
        let timer = due.clone().map(|(start, failures)| {
            let wait =
                QUIET_MILLISECONDS.max(failures * RETRY_MILLISECONDS).max(scryfall::pause_left());
            Timeout::new(wait, move || start.emit(()))
        });
        move || drop(timer)
    });
    let (wanted, absent) = (wanted.len() as u32, absent.len() as u32);
    LookUpState { wanted, absent, search: (*search).clone(), is_automatic, start, has_consent }
}

impl LookUpState {
    /// The small notice for a list whose cards are mostly known. A `reason` is given when the names
    /// are of known cards that only lack details.
    pub(crate) fn notice(&self, reason: Option<&'static str>) -> Html {
        html! {
            if self.wanted + self.absent > 0 {
                <div class="notice look-up">
                    if let Some(reason) = reason { <span>{reason}</span> }
                    {self.button(None, self.start.clone())}
                    if reason.is_none() { {self.always()} }
                    <span role="status">{self.status()}</span>
                </div>
            }
        }
    }

    /// The large prompt above the figures of a deck with too many unknown cards.
    pub(crate) fn prompt(&self, Shortfall { unknown, deck_size }: Shortfall) -> Html {
        let start = self.start.reform(|()| {
            // This click turns on automatic look-ups, unless the visitor has turned them off.
            set_consent(storage::always_looks_up().unwrap_or(true));
        });
        let explanation = match (self.wanted, storage::always_looks_up()) {
            (0, _) => "Check their spelling, or give their costs under Describe cards.",
            (_, None) => {
                "Only card names are sent. From then on, new cards, images and prices are fetched without asking."
            }
            (_, Some(_)) => "Only their names are sent.",
        };
        html! {
            <section class="card look-up prompt" aria-labelledby="unknown-cards">
                <h2 id="unknown-cards">{format!("New or misspelt: {unknown} of these {deck_size} cards")}</h2>
                <p>{format!("The card data here is from {}. Until they are known, every figure is partial.", card_file::date())}</p>
                {self.button(Some("primary"), start)}
                <p role="status">{self.status()}</p>
                <p class="hint">{explanation}</p>
            </section>
        }
    }

    pub(crate) fn always(&self) -> Html {
        html! { <Check checked={self.has_consent} onchange={set_consent}>{"Always look up new cards and images"}</Check> }
    }

    fn button(&self, class: Option<&'static str>, start: Callback<()>) -> Html {
        let names = counted(self.wanted, "name");
        html! {
            if self.wanted > 0 {
                <button {class} onclick={start.reform(drop)} disabled={self.search.running}>
                    if self.search.running { {format!("Asking Scryfall for {names}…")} }
                    else { {format!("Look up {names} on Scryfall")} }
                </button>
            }
        }
    }

    fn status(&self) -> String {
        let error = self.search.error.filter(|_| self.wanted > 0);
        let next = match self.is_automatic {
            true => Some("Curveout will ask again by itself."),
            false => (scryfall::pause_left() > 0).then_some("Try again in a minute."),
        };
        let sentences = [
            error.map(|error| error.to_string()),
            error.and(next).map(str::to_owned),
            // Not during a look-up: a card just found counts as unknown until the deck is rated
            // again.
            (self.absent > 0 && !self.search.running)
                .then(|| format!("Scryfall gave no card for {}.", counted(self.absent, "name"))),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub names: Rc<[String]>,
    /// The reason to show when the cards are known and only details are missing. Details make a
    /// link longer, so they are never fetched automatically.
    #[prop_or_default]
    pub for_details: Option<&'static str>,
    pub onfound: Callback<LookedUpCards>,
}

#[component]
pub(crate) fn LookUp(Props { names, for_details, onfound }: &Props) -> Html {
    use_look_up(names, for_details.is_none(), onfound).notice(*for_details)
}
