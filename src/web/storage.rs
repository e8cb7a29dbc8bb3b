//! The visitor's draft, in the browser's local storage.

use gloo::utils::window;
use web_sys::Storage;

use crate::share::{ShareError, Sheet};

const DRAFT: &str = "curveout.draft";
/// Holds a draft that this release cannot open, so that the next one does not destroy it.
pub const SET_ASIDE: &str = "curveout.draft.set-aside";

/// A blank list is no draft.
pub fn draft() -> Result<Option<Sheet>, ShareError> {
    let sheet = stored().map(|text| Sheet::from_draft(&text)).transpose()?;
    Ok(sheet.filter(|sheet| !sheet.list.trim().is_empty()))
}

pub fn has_draft() -> bool {
    matches!(draft(), Ok(Some(_)))
}

/// Returns whether it is saved: storage may be full or blocked.
pub fn save_draft(sheet: &Sheet) -> bool {
    let set =
        |key, text: &str| storage().is_some_and(|storage| storage.set_item(key, text).is_ok());
    let unreadable = stored().filter(|text| Sheet::from_draft(text).is_err());
    unreadable.is_none_or(|text| set(SET_ASIDE, &text)) && set(DRAFT, &sheet.to_draft())
}

fn stored() -> Option<String> {
    storage()?.get_item(DRAFT).ok()?
}

/// gloo-storage would panic where the browser blocks storage.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
