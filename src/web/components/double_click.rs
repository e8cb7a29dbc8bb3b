//! Makes a double click count once.
//!
//! A button often removes itself, and the second click would land on whatever took its place. So
//! that click is dropped, unless it is on the same button and the button had `data-repeats` at the
//! first click.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

/// Touch screens do not all count clicks, so there a second tap is told by its time and place.
const TAP_MILLISECONDS: f64 = 300.0;
const TAP_PIXELS: u32 = 24;

pub(crate) fn ignore_second_clicks() -> EventListener {
    let mut last = None::<(MouseEvent, Option<Element>, bool)>;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        // Clicks from the keyboard or from a script have a count of zero.
        if click.detail() == 0 {
            return;
        }
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        let button = target.and_then(|target| target.closest("button, a").ok()?);
        let repeats = button.as_ref().is_none_or(|button| button.has_attribute("data-repeats"));
        let Some((first, first_button, first_repeats)) =
            last.replace((click.clone(), button.clone(), repeats))
        else {
            return;
        };
        let is_harmless = button == first_button && first_repeats && repeats;
        if !is_harmless && (click.detail() > 1 || is_second_tap(&first, click)) {
            last = Some((click.clone(), first_button, first_repeats));
            click.prevent_default();
            click.stop_propagation();
        }
    })
}

fn is_second_tap(first: &MouseEvent, second: &MouseEvent) -> bool {
    second.time_stamp() - first.time_stamp() < TAP_MILLISECONDS
        && second.client_x().abs_diff(first.client_x()) < TAP_PIXELS
        && second.client_y().abs_diff(first.client_y()) < TAP_PIXELS
        && matches!(window().match_media("(pointer: coarse)"), Ok(Some(touch)) if touch.matches())
}
