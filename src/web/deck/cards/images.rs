//! Card images from Scryfall. Nothing is asked for until the visitor agrees and a card is shown.

use std::cell::{Cell, RefCell};

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_tiles;
use crate::{
    magic::cards::{CardImages, CardTile, CardTiles, front_of},
    web::{
        components::{Check, announce, use_redraw_on},
        deck::look_up::{set_consent, use_consent},
        scryfall::{self, LookUpError, MAX_NAMES},
    },
};

const ANSWERED: &str = "curveout-images";

thread_local! {
    /// A card has an entry from the moment that it is asked for, so that it is asked for once.
    static IMAGES: RefCell<CardImages> = RefCell::default();
    static LAST_ERROR: Cell<Option<LookUpError>> = const { Cell::new(None) };
}

/// The address of an image for each side of the card, or none while its tile must stand in.
#[hook]
pub fn use_images(tile: &CardTile) -> Vec<String> {
    let (has_consent, tiles) = (use_consent(), use_tiles());
    use_redraw_on(ANSWERED);
    let name = (has_consent && tile.is_known()).then(|| front_of(&tile.name).to_owned());
    let images = name.as_ref().and_then(|name| IMAGES.with_borrow(|it| it.get(name).cloned()));
    use_effect_with(name, move |name| name.iter().for_each(|name| ask(name, &tiles)));
    images.unwrap_or_default()
}

/// The request is filled up with the list's other cards, which are likely to be shown next.
fn ask(name: &str, tiles: &CardTiles) {
    let mut names = Vec::new();
    IMAGES.with_borrow_mut(|images| {
        if images.contains_key(name) {
            return;
        }
        for name in [name].into_iter().chain(tiles.0.iter().map(|tile| front_of(&tile.name))) {
            if names.len() < MAX_NAMES && !images.contains_key(name) {
                images.insert(name.to_owned(), Vec::new());
                names.push(name.to_owned());
            }
        }
    });
    if !names.is_empty() {
        spawn_local(fetch(names));
    }
}

async fn fetch(names: Vec<String>) {
    let answer = scryfall::images(&names).await;
    LAST_ERROR.set(answer.as_ref().err().copied());
    IMAGES.with_borrow_mut(|images| match answer {
        Ok(found) => images.extend(found),
        // The next card that is shown asks again.
        Err(_) => images.retain(|name, _| !names.contains(name)),
    });
    announce(ANSWERED);
}

/// The box that gives or withdraws consent, with the reason if images are missing.
#[component]
pub(crate) fn ImageSwitch() -> Html {
    let has_consent = use_consent();
    use_redraw_on(ANSWERED);
    html! {
        <p class="image-switch">
            <Check checked={has_consent} onchange={set_consent}>{"Show card images"}</Check>
            if let Some(error) = LAST_ERROR.get().filter(|_| has_consent) { <span class="fault">{error.to_string()}</span> }
            else { <span>{"This sends card names to Scryfall, and also looks up new cards and prices."}</span> }
        </p>
    }
}
