//! How each land was read.

use std::rc::Rc;

use yew::prelude::*;

use crate::{magic::Analysis, web::components::ManaLetters};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Rc<Analysis>,
}

#[component]
pub fn Lands(Props { analysis }: &Props) -> Html {
    html! {
        <section class="card lands" aria-labelledby="lands">
            <div class="card-head"><h2 id="lands">{"Lands"}</h2></div>
            <p class="hint">{"How each was read, with any assumption in italics. Life is always paid."}</p>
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
