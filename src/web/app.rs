//! The frame around the tools.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;
use yew::prelude::*;

use super::{
    components::{follow_undo_key, ignore_second_clicks, use_window_event},
    credits,
    route::Route,
    storage,
    tool::Tool,
};

/// Renders the app in the element with this id, whenever `page` has a page for the address's tool.
pub(crate) fn run_page(id: &str, page: fn(Tool) -> Option<Html>) {
    let root = document().get_element_by_id(id).expect("index.html has the element");
    yew::Renderer::<App>::with_root_and_props(root, Props { page: page.into() }).render();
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
    use_window_event(
        "keydown",
        Callback::from(|key: Event| {
            // Autofill sends a bare event of this name.
            key.dyn_ref().and_then(follow_undo_key);
        }),
    );
    use_memo((), |()| ignore_second_clicks());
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

/// Remembers the address that the visitor has just left. A tool's state is in its address, so the
/// heading's link back to that tool must lead there.
fn note_where_left(change: &HashChangeEvent) {
    let left = change.old_url();
    let fragment = left.find('#').map_or("#/", |start| &left[start..]);
    let [name, ..] = Tool::of(&Route::at(fragment)).about();
    storage::set_last_address(name, fragment);
}
