//! Prices of lands, which are asked for only with the visitor's consent and are never stored.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    magic::advice::Prices,
    web::{
        scryfall::{self, LookUpError},
        storage,
    },
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct PriceLookUp {
    pub prices: Rc<Prices>,
    /// The names that Scryfall has answered for, with a price or not.
    answered: Vec<String>,
    is_running: bool,
    error: Option<LookUpError>,
    /// The visitor has asked for prices.
    is_wanted: bool,
}

/// The prices of `names` so far, and the button or the message that goes with them.
#[hook]
pub fn use_prices(names: &[String]) -> (Rc<Prices>, Html) {
    let state = use_state(PriceLookUp::default);
    let wanted: Vec<_> =
        names.iter().filter(|name| !state.answered.contains(name)).cloned().collect();
    let start = {
        let (state, wanted) = (state.clone(), wanted.clone());
        Callback::from(move |()| spawn_local(look_up(state.clone(), wanted.clone())))
    };
    let can_start = !wanted.is_empty() && !state.is_running;
    let has_consent = state.is_wanted || storage::always_looks_up() == Some(true);
    let starter = start.clone();
    use_effect_with(can_start && has_consent && state.error.is_none(), move |&is_due| {
        if is_due {
            starter.emit(());
        }
    });
    let view = html! {
        <p class="prices" role="status">
            if state.is_running { {"Asking Scryfall for prices…"} }
            else if can_start {
                <button onclick={start.reform(drop)}>{"Show prices from Scryfall"}</button>
                if let Some(error) = state.error { <span class="fault">{error.to_string()}</span> }
                else { <span class="hint">{"Only the names of lands that might be added are sent."}</span> }
            } else if !state.answered.is_empty() {
                <span class="hint">{"Prices are Scryfall’s, in US dollars, for one recent printing."}</span>
            }
        </p>
    };
    (state.prices.clone(), view)
}

async fn look_up(state: UseStateHandle<PriceLookUp>, names: Vec<String>) {
    let mut known = PriceLookUp { is_wanted: true, error: None, ..(*state).clone() };
    state.set(PriceLookUp { is_running: true, ..known.clone() });
    for names in names.chunks(scryfall::MAX_NAMES) {
        match scryfall::prices(names).await {
            Ok(prices) => Rc::make_mut(&mut known.prices).extend(prices),
            Err(error) => {
                known.error = Some(error);
                break;
            }
        }
        known.answered.extend_from_slice(names);
    }
    state.set(known);
}
