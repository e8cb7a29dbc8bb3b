//! The visitor's one standing permission to send card names to Scryfall, for cards, prices and images.

use yew::prelude::*;

use crate::web::{
    components::{announce, use_redraw_on},
    storage,
};

const CHANGED: &str = "curveout-consent";

/// Whether it is given. The component follows a change made anywhere on the page, or in another tab.
#[hook]
pub fn use_consent() -> bool {
    use_redraw_on(CHANGED);
    use_redraw_on("storage");
    storage::always_looks_up() == Some(true)
}

pub(crate) fn set_consent(is_given: bool) {
    storage::set_always_looks_up(is_given);
    announce(CHANGED);
}
