//! The worker's side: it holds the cards and answers each job in turn.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{
    jobs::{Analyst, Reply},
    magic::CardIndex,
};

/// Serves the page that started this worker. A panic reaches that page as an `error` event.
pub fn run_worker() {
    let mut analyst = Analyst::new(CardIndex::built_in());
    let listener = EventListener::new(&scope(), "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        let job = serde_json::from_str(&text).expect("the page sends jobs");
        let report = analyst.serve(&job, |progress| send(&Reply::Progress(progress)));
        send(&Reply::Done(report));
    });
    listener.forget();
    send(&Reply::Ready);
}

fn send(reply: &Reply) {
    let text = serde_json::to_string(reply).expect("a reply is plain data");
    scope().post_message(&text.into()).expect("text can always be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
