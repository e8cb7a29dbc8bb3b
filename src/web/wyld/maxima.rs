//! The best that a draw can be, and what the deck's cards are worth.

use std::rc::Rc;

use yew::prelude::*;

use super::Panel;
use crate::web::components::DataTable;

#[component]
pub(crate) fn Maxima(Panel { odds, .. }: &Panel) -> Html {
    let suit = odds.sheet.pile.favoured.name().to_lowercase();
    let tables = [
        ("Maximum points by round".to_owned(), odds.maximum_table(false)),
        (format!("Maximum {suit} by round"), odds.maximum_table(true)),
        ("Points per card".to_owned(), odds.points_table()),
    ];
    html! {
        <section class="card maxima" aria-labelledby="maxima">
            <h2 id="maxima">{"The best possible draws"}</h2>
            <p class="hint">{"By cards drawn each round, from what is left of this deck, with any cards in hand."}</p>
            for (title, table) in tables {
                if let Ok(table) = table { <DataTable {title} table={Rc::new(table)} /> }
            }
        </section>
    }
}
