//! How each land was read.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::Analysis,
    web::{components::ManaLetters, format::counted},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Rc<Analysis>,
}

#[component]
pub fn Lands(Props { analysis }: &Props) -> Html {
    let assumed = analysis.mana_sources.iter().filter(|land| land.assumption.is_some());
    let assumed: u32 = assumed.map(|land| land.copies).sum();
    html! {
        <section class="card lands" aria-labelledby="lands">
            <div class="card-head"><h2 id="lands">{"Lands"}</h2></div>
            <p class="hint">
                {"How each was read. Life is always paid. "}
                if assumed > 0 { <b>{format!("The figures rest on an assumption for {}.", counted(assumed, "land"))}</b> }
            </p>
            <table>
                <thead><tr><th scope="col">{"Land"}</th><th scope="col">{"Makes"}</th><th scope="col">{"Read as"}</th></tr></thead>
                <tbody>
                    for land in &analysis.mana_sources {
                        <tr>
                            <th scope="row"><span class="copies">{land.copies}</span>{" "}{&land.name}</th>
                            <td><ManaLetters letters={land.colours.clone()} /></td>
                            <td>
                                {&land.reading}
                                if let Some(assumption) = &land.assumption { {" "}<mark>{assumption}</mark> }
                            </td>
                        </tr>
                    }
                </tbody>
            </table>
        </section>
    }
}
