//! The card that floats beside a name while it is hovered over, focused or tapped.

use gloo::{
    events::EventListener,
    utils::{document_element, window},
};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element};
use yew::prelude::*;

use super::{CardFace, images::use_images};
use crate::{magic::cards::CardTile, web::components::use_redraw_on};

const EVENTS: [&str; 5] = ["pointerover", "focusin", "click", "focusout", "keydown"];
const NAME: &str = "[data-card]";
/// A tap on a name in one of these is meant for the control.
const CONTROLS: &str = "button, label";
/// In CSS pixels. The width is that of one side of a card in `cards.css`, with the space beside it.
const SIDE_WIDTH: f64 = 250.0;
const GAP: f64 = 8.0;

/// The page needs one.
#[component]
pub(crate) fn CardPreview() -> Html {
    let anchor = use_state_eq(|| None::<Element>);
    use_memo((), |()| {
        EVENTS.map(|name| {
            let anchor = anchor.setter();
            EventListener::new(&window(), name, move |event| {
                if !is_ignored(event) {
                    anchor.set(name_to_show(event));
                }
            })
        })
    });
    html! { if let Some(anchor) = &*anchor { <Floating anchor={anchor.clone()} /> } }
}

/// A finger hovers and focuses on its way to a tap, and only the tap counts.
fn is_ignored(event: &Event) -> bool {
    match &*event.type_() {
        "pointerover" => event.unchecked_ref::<PointerEvent>().pointer_type() == "touch",
        "focusin" => closest(event, ":focus-visible").is_none(),
        "keydown" => event.dyn_ref::<KeyboardEvent>().is_none_or(|key| key.key() != "Escape"),
        _ => false,
    }
}

fn name_to_show(event: &Event) -> Option<Element> {
    let (name, control) = (closest(event, NAME), closest(event, CONTROLS));
    match &*event.type_() {
        "pointerover" => name,
        "focusin" => name.or_else(|| control?.query_selector(NAME).ok()?),
        "click" => name.filter(|_| control.is_none()),
        _ => None,
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

#[derive(PartialEq, Properties)]
struct Props {
    anchor: Element,
}

#[component]
fn Floating(Props { anchor }: &Props) -> Html {
    use_redraw_on("scroll");
    use_redraw_on("resize");
    let data = anchor.get_attribute("data-card").filter(|_| anchor.is_connected());
    let tile: CardTile = data.and_then(|data| serde_json::from_str(&data).ok()).unwrap_or_default();
    let sides = use_images(&tile).len().max(1);
    let style = place(&anchor.get_bounding_client_rect(), SIDE_WIDTH * sides as f64);
    html! {
        if let Some(style) = style.filter(|_| !tile.name.is_empty()) {
            <div class="preview" role="tooltip" {style}>
                for side in 0..sides { <CardFace tile={tile.clone()} {side} /> }
            </div>
        }
    }
}

/// The style that puts the card beside its name, or else above or below. The left side comes first,
/// since a name's figures are on its right. `None` if the name is out of sight.
fn place(name: &DomRect, width: f64) -> Option<String> {
    let page = document_element();
    let [right, bottom] = [page.client_width(), page.client_height()].map(f64::from);
    let middle = name.top() + name.height() / 2.0;
    // Shifting the card by the same share of its own height keeps it within the window.
    let share =
        Some(middle / bottom).filter(|share| (0.0..=1.0).contains(share) && name.width() > 0.0)?;
    let (x, y, shift) = match () {
        () if name.left() > width => (name.left() - GAP, middle, [1.0, share]),
        () if right - name.right() > width => (name.right() + GAP, middle, [0.0, share]),
        () if share > 0.5 => (right / 2.0, name.top() - GAP, [0.5, 1.0]),
        () => (right / 2.0, name.bottom() + GAP, [0.5, 0.0]),
    };
    let [across, down] = shift.map(|share| -100.0 * share);
    Some(format!("left: {x:.0}px; top: {y:.0}px; translate: {across:.0}% {down:.0}%"))
}
