//! Shows only the start of a very long table, since thousands of rows take seconds to draw.

use yew::prelude::*;

const FIRST_ROWS: usize = 150;

/// How many of the `total` rows to show, and a button for the rest if there are more.
#[hook]
pub fn use_first_rows(total: usize) -> (usize, Html) {
    let wants_all = use_state(|| false);
    if *wants_all || total <= FIRST_ROWS {
        return (total, Html::default());
    }
    let onclick = move |_| wants_all.set(true);
    (FIRST_ROWS, html! { <button {onclick}>{format!("Show all {total} rows")}</button> })
}
