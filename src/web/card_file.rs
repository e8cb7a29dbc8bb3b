//! The site's file of cards. `static/boot.js` fetches it once, and the page hands it to each worker.

use gloo::utils::head;
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use crate::magic::{CardIndex, cards::packed};

/// The file as an `ArrayBuffer`, or `undefined` if the Magic page has not been opened.
pub(crate) fn bytes() -> JsValue {
    Reflect::get(&js_sys::global(), &"cardFile".into()).unwrap_or_default()
}

/// Unpacks the cards, in a worker. If the file is damaged, the page sees a worker that failed to
/// load.
pub(crate) fn cards() -> CardIndex {
    packed::read(&Uint8Array::new(&bytes()).to_vec()).expect_throw("the file of cards is damaged")
}

/// The cards' date. It is read from the document, so a worker cannot call this.
pub(crate) fn date() -> String {
    let link = head().query_selector("#cards").ok().flatten();
    link.and_then(|link| link.get_attribute("data-date")).unwrap_or_default()
}
