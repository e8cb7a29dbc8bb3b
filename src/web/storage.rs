//! The browser's storage.

use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

use super::page_cell::PageCell;
use crate::magic::{advice::Shopping, document::storage::Storage};

const LOOK_UP: &str = "curveout.look-up";
const SHOPPING: &str = "curveout.shopping";
/// The prefix of a session-storage key. A tool's name follows it.
const LAST_ADDRESS: &str = "curveout.last-address.";
/// A session-storage key for version 1 of the record of an edited deck: its link's code, a line
/// break and the record.
const EDITED_DECK: &str = "curveout.edited.1";

/// Remembers the look-up choice for this visit, in case storage is blocked.
const LOOK_UP_CHOICE: PageCell = PageCell("looksUpCards");

/// The browser's local storage. If that is blocked, reads find nothing and writes fail, whereas
/// gloo-storage would panic.
pub(crate) struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        local().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        // Errors can be ignored: removal cannot exceed the quota, and blocked storage holds
        // nothing.
        let _ = local().map(|storage| storage.remove_item(key));
    }
}

/// Whether to look up new cards without asking, or `None` until the visitor has chosen.
pub(crate) fn always_looks_up() -> Option<bool> {
    LocalStorage
        .get(LOOK_UP)
        .map(|choice| choice == "always")
        .or(LOOK_UP_CHOICE.get().map(|it| it > 0.0))
}

pub(crate) fn set_always_looks_up(always: bool) {
    LOOK_UP_CHOICE.set(always);
    LocalStorage.set(LOOK_UP, if always { "always" } else { "ask" });
}

pub(crate) fn shopping() -> Shopping {
    LocalStorage.get(SHOPPING).and_then(|text| Shopping::from_stored(&text)).unwrap_or_default()
}

pub(crate) fn set_shopping(shopping: &Shopping) {
    LocalStorage.set(SHOPPING, &shopping.to_stored());
}

pub(crate) fn last_address(tool: &str) -> Option<String> {
    session()?.get_item(&format!("{LAST_ADDRESS}{tool}")).ok()?
}

/// Remembers where a tool was left. A failure is ignored, since the Back button still leads there.
pub(crate) fn set_last_address(tool: &str, fragment: &str) {
    let _ = session().map(|storage| storage.set_item(&format!("{LAST_ADDRESS}{tool}"), fragment));
}

/// The record that this browser tab kept when it wrote the link with this code.
pub(crate) fn edited_deck(code: &str) -> Option<String> {
    let stored = session()?.get_item(EDITED_DECK).ok()??;
    Some(stored.strip_prefix(code)?.strip_prefix('\n')?.to_owned())
}

/// A failure is ignored, since the link still opens the deck.
pub(crate) fn set_edited_deck(code: &str, record: &str) {
    let _ = session().map(|storage| storage.set_item(EDITED_DECK, &format!("{code}\n{record}")));
}

/// Whether the browser has promised not to evict this site's storage. With `asks`, it is first asked to.
pub(crate) async fn is_persistent(asks: bool) -> bool {
    // There is no manager over plain HTTP.
    let manager = Some(window().navigator().storage()).filter(|manager| !manager.is_undefined());
    match manager.map(|manager| if asks { manager.persist() } else { manager.persisted() }) {
        Some(Ok(answer)) => JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()),
        _ => false,
    }
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
