//! The frame around the tools.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;
use yew::prelude::*;

use super::{components::use_window_event, credits, route::Route, storage};

/// Draws in the element with this id, whenever the address is of a tool that `page` has.
pub fn run_page(id: &str, page: fn(Tool) -> Option<Html>) {
    let root = document().get_element_by_id(id).expect("index.html has the element");
    yew::Renderer::<App>::with_root_and_props(root, Props { page: page.into() }).render();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Magic,
    Wyld,
    Goldfish,
    Gemcraft,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Magic, Self::Wyld, Self::Goldfish, Self::Gemcraft];

    fn current() -> Self {
        Self::of(&Route::current())
    }

    fn of(route: &Route) -> Self {
        match route {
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

#[derive(PartialEq, Properties)]
struct Props {
    page: Callback<Tool, Option<Html>>,
}

#[component]
fn App(Props { page }: &Props) -> Html {
    let tool = use_state_eq(Tool::current);
    let setter = tool.setter();
    let onnavigate = Callback::from(move |event: Event| {
        note_where_left(event.unchecked_ref());
        setter.set(Tool::current());
    });
    use_window_event("hashchange", onnavigate);
    let [.., purpose] = tool.about();
    use_effect_with(purpose, |purpose| document().set_title(&format!("{purpose} · Curveout")));
    let Some(page) = page.emit(*tool) else { return Html::default() };
    let link = |other: Tool| {
        let [name, home, _] = other.about();
        if other == *tool {
            html! { <span aria-current="page">{name}</span> }
        } else {
            html! { <a href={storage::last_address(name).unwrap_or(home.to_owned())}>{name}</a> }
        }
    };
    html! {
        <>
            <header class="masthead">
                <h1><a href="#/"><img src="icon.svg" alt="" />{"Curveout"}</a></h1>
                <p>{purpose}{"."}</p>
                <nav aria-label="Tools">{for Tool::ALL.map(link)}</nav>
            </header>
            {page}
            <footer>{credits::of(*tool)}</footer>
        </>
    }
}

/// What was entered in a tool is in its address, so the link back to it must lead there.
fn note_where_left(change: &HashChangeEvent) {
    let left = change.old_url();
    let fragment = left.find('#').map_or("#/", |start| &left[start..]);
    let [name, ..] = Tool::of(&Route::at(fragment)).about();
    storage::set_last_address(name, fragment);
}
