//! The bar of tabs, which scrolls the open one into sight.

use std::{cell::Cell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use web_sys::Element;
use yew::prelude::*;

use crate::{magic::document::tab::Tab, web::components::SizeWatch};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub open: Tab,
    /// Whether a link to this tab is to open on the overview all the same.
    pub starts_at_top: bool,
    pub onopen: Callback<Tab>,
}

#[component]
pub(crate) fn Tabs(&Props { open, starts_at_top, ref onopen }: &Props) -> Html {
    let bar = use_node_ref();
    let has_opened = use_mut_ref(|| false);
    // Scroll to the bar when a tab opens, or its content could be below the window. On the first
    // render, do so only if the link named a tab other than the default.
    use_effect_with((open, bar.clone()), move |(open, bar)| {
        let is_wanted = has_opened.replace(true) || *open != Tab::default() && !starts_at_top;
        let hold = bar.cast().filter(|bar| is_wanted && is_low(bar)).and_then(hold_at_top);
        move || drop(hold)
    });
    html! {
        <nav ref={bar} class="tabs" aria-label="Details">
            for tab in Tab::ALL {
                <button aria-current={(tab == open).then_some("true")} onclick={onopen.reform(move |_| tab)}>{tab.name()}</button>
            }
        </nav>
    }
}

fn is_low(bar: &Element) -> bool {
    let height = window().inner_height().ok().and_then(|height| height.as_f64());
    height.is_some_and(|height| bar.get_bounding_client_rect().top() > height / 2.0)
}

/// Keeps the bar at the top of the window until the visitor does anything. The advice above the bar
/// arrives later and pushes it down, which a browser without scroll anchoring does not correct.
fn hold_at_top(bar: Element) -> Option<[EventListener; 4]> {
    let results = bar.parent_element()?;
    let watch = SizeWatch::new(&results, Callback::from(move |()| bar.scroll_into_view()));
    let watch = Rc::new(Cell::new(Some(watch)));
    Some(["pointerdown", "wheel", "keydown", "focusin"].map(|event| {
        let watch = watch.clone();
        EventListener::new(&window(), event, move |_| watch.set(None))
    }))
}
