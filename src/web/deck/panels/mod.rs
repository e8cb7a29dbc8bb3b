//! Most tabs are drawn by a program of their own, so that the first result does not wait for their
//! code. The page sends it what to show, and it sends back edits, as JSON in DOM events.

mod host;
mod program;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, Event, EventTarget};

pub(super) use self::host::PanelHost;
pub(crate) use self::program::run;
use crate::{
    jobs::Reading,
    magic::{Analysis, DeckDocument, document::tab::Tab},
};

/// Has an `Option<Shown>`. `static/boot.js` starts the program at the first.
const SHOW: &str = "curveout-show";
/// Has a `PanelEdit`.
const EDIT: &str = "curveout-edit";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Shown {
    /// A search goes on while any tab is open, until this changes.
    pub document: Rc<DeckDocument>,
    /// `None` while the page draws the open tab itself.
    pub open: Option<OpenPanel>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct OpenPanel {
    pub tab: Tab,
    pub analysis: Rc<Analysis>,
    pub reading: Rc<Reading>,
    /// The proposal that has just been applied.
    pub applied: Option<String>,
}

fn send(from: &EventTarget, name: &str, message: &impl Serialize) {
    let details = CustomEventInit::new();
    details.set_bubbles(true);
    details.set_detail(&serde_json::to_string(message).expect("it is plain data").into());
    let event = CustomEvent::new_with_event_init_dict(name, &details).expect("the name is valid");
    from.dispatch_event(&event).expect("the event is new");
}

fn received<T: for<'de> Deserialize<'de>>(event: &Event) -> T {
    let text = event.unchecked_ref::<CustomEvent>().detail().as_string().unwrap_or_default();
    serde_json::from_str(&text).expect("both programs are of one build")
}
