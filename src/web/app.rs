//! The frame around the tool.

use gloo::utils::document;
use yew::prelude::*;

use super::deck::DeckPage;

/// Draws the page in the element whose id is `app`.
pub fn run_page() {
    let root = document().get_element_by_id("app").expect("index.html has the element");
    yew::Renderer::<App>::with_root(root).render();
}

#[component]
fn App() -> Html {
    html! {
        <>
            <header class="masthead">
                <h1><a href="#/"><img src="icon.svg" alt="" />{"Curveout"}</a></h1>
                <p>{"The exact chance of casting your Magic deck on curve."}</p>
            </header>
            <DeckPage />
            <footer>
                <p>
                    {"Your list stays in this browser; only names that you look up go to Scryfall. \
                      The Curve Efficiency Rating is Jeff Holt’s; \
                      he works one case, and the general formula is our reading of it. \
                      Card names and costs come from mtgoncurve’s landlord package and Scryfall."}
                </p>
                <p>
                    {"Curveout is unofficial Fan Content permitted under the "}
                    <a href="https://company.wizards.com/en/legal/fancontentpolicy">{"Fan Content Policy"}</a>
                    {". Not approved/endorsed by Wizards. Portions of the materials used are \
                      property of Wizards of the Coast. ©Wizards of the Coast LLC."}
                </p>
            </footer>
        </>
    }
}
