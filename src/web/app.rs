//! The frame around the tools.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use yew::prelude::*;

use super::{
    deck::DeckPage, gemcraft::GemcraftPage, goldfish::GoldfishPage, route::Route, wyld::WyldPage,
};

/// Draws the page in the element whose id is `app`.
pub fn run_page() {
    let root = document().get_element_by_id("app").expect("index.html has the element");
    yew::Renderer::<App>::with_root(root).render();
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Magic,
    Wyld,
    Goldfish,
    Gemcraft,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Magic, Self::Wyld, Self::Goldfish, Self::Gemcraft];

    fn current() -> Self {
        match Route::current() {
            Route::Wyld(_) => Self::Wyld,
            Route::Goldfish(_) => Self::Goldfish,
            Route::Gemcraft(_) => Self::Gemcraft,
            _ => Self::Magic,
        }
    }

    /// Its name, its address and what it is for.
    fn about(self) -> [&'static str; 3] {
        match self {
            Self::Magic => ["Magic", "#/", "The exact chance of casting your Magic deck on curve"],
            Self::Goldfish => ["Goldfish", "#/goldfish", "Goldfish Draft scores of any size"],
            Self::Gemcraft => ["GemCraft", "#/gemcraft", "The best skills for any GemCraft wizard"],
            Self::Wyld => ["Wyld Magic", "#/wyld", "Exact card odds for Exalted’s Wyld Magic"],
        }
    }
}

#[component]
fn App() -> Html {
    let tool = use_state_eq(Tool::current);
    use_effect_with(tool.setter(), |tool| {
        let tool = tool.clone();
        let listener =
            EventListener::new(&window(), "hashchange", move |_| tool.set(Tool::current()));
        move || drop(listener)
    });
    let [.., purpose] = tool.about();
    use_effect_with(purpose, |purpose| document().set_title(&format!("{purpose} · Curveout")));
    let link = |other: Tool| {
        let [name, href, _] = other.about();
        // Following it from its own page would throw away what has been entered there.
        if other == *tool {
            html! { <span aria-current="page">{name}</span> }
        } else {
            html! { <a {href}>{name}</a> }
        }
    };
    html! {
        <>
            <header class="masthead">
                <h1><a href="#/"><img src="icon.svg" alt="" />{"Curveout"}</a></h1>
                <p>{purpose}{"."}</p>
                <nav aria-label="Tools">{for Tool::ALL.map(link)}</nav>
            </header>
            {match *tool {
                Tool::Magic => html! { <><DeckPage />{magic_credits()}</> },
                Tool::Goldfish => html! {
                    <>
                        <GoldfishPage />
                        <footer><p>{"Goldfish Draft and its way of writing scores are The Comic Irregulars’. The default points \
                            come from an older version of its rules."}</p></footer>
                    </>
                },
                Tool::Gemcraft => html! {
                    <>
                        <GemcraftPage />
                        <footer><p>{"For GemCraft: Frostborn Wrath. The model is 12345ieee’s: it assumes an endurance run with \
                            mana and kill gems at the speed cap, enraged as far as they allow."}</p></footer>
                    </>
                },
                Tool::Wyld => html! {
                    <>
                        <WyldPage />
                        <footer><p>{"Wyld Magic and its first tables are Wordman’s, from the Exalted Unofficial Wiki. \
                            Everything here is counted in this browser."}</p></footer>
                    </>
                },
            }}
        </>
    }
}

fn magic_credits() -> Html {
    html! {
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
    }
}
