//! What the browser's storage keeps for the visitor.

use gloo::utils::window;
use web_sys::Storage;

use crate::{
    magic::Additions,
    share::{ShareError, Sheet},
};

const DRAFT: &str = "curveout.draft";
/// Holds a draft that this release cannot open, so that the next one does not destroy it.
pub const SET_ASIDE: &str = "curveout.draft.set-aside";
/// Followed by the deck's name.
const DECK: &str = "curveout.deck.";
const CARDS: &str = "curveout.cards.1";
const LOOK_UP: &str = "curveout.look-up";
/// Followed by a tool's name, and kept only as long as the browser's tab.
const LAST_ADDRESS: &str = "curveout.last-address.";

/// A blank list is no draft.
pub fn draft() -> Result<Option<Sheet>, ShareError> {
    let sheet = get(DRAFT).map(|text| Sheet::from_draft(&text)).transpose()?;
    Ok(sheet.filter(|sheet| !sheet.list.trim().is_empty()))
}

pub fn has_draft() -> bool {
    matches!(draft(), Ok(Some(_)))
}

/// Returns whether it is saved: storage may be full or blocked.
pub fn save_draft(sheet: &Sheet) -> bool {
    let unreadable = get(DRAFT).filter(|text| Sheet::from_draft(text).is_err());
    unreadable.is_none_or(|text| set(SET_ASIDE, &text)) && set(DRAFT, &sheet.to_draft())
}

pub fn deck_names() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    keys.filter_map(|key| key.strip_prefix(DECK).map(str::to_owned)).collect()
}

/// As stored, which is as a draft is.
pub fn deck(name: &str) -> Option<String> {
    get(&format!("{DECK}{name}"))
}

/// Returns whether it is saved.
pub fn set_deck(name: &str, text: &str) -> bool {
    set(&format!("{DECK}{name}"), text)
}

pub fn remove_deck(name: &str) {
    // Removing needs no room, and blocked storage has nothing to remove.
    let _ = storage().map(|storage| storage.remove_item(&format!("{DECK}{name}")));
}

/// Scryfall's answers so far. They can be asked for again, so losing them is no error.
pub fn remembered_cards() -> Additions {
    get(CARDS).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub fn remember_cards(cards: Additions) {
    let mut all = remembered_cards();
    all.merge(cards);
    set(CARDS, &serde_json::to_string(&all).expect("cards are plain data"));
}

pub fn always_looks_up() -> bool {
    get(LOOK_UP).as_deref() == Some("always")
}

pub fn set_always_looks_up(always: bool) {
    set(LOOK_UP, if always { "always" } else { "ask" });
}

pub fn last_address(tool: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("{LAST_ADDRESS}{tool}")).ok()?
}

/// Where storage is blocked, Back still leads there.
pub fn set_last_address(tool: &str, fragment: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(&format!("{LAST_ADDRESS}{tool}"), fragment);
    }
}

fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn set(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// gloo-storage would panic where the browser blocks storage.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
