//! The worker's side: it answers each job in turn. A panic reaches the page as an `error` event.

mod gunzip;
mod magic;

use gloo::events::EventListener;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub(crate) use self::magic::{serve_magic, serve_search};
use super::{protocol::Reply, requests::ExtrasRequest};

pub(crate) fn serve_extras() {
    listen(|request| match request {
        ExtrasRequest::Chunk(chunk) => send(&Reply::Done(chunk.count())),
        ExtrasRequest::PlanSkills(job) => send(&Reply::Done(job.serve())),
        ExtrasRequest::Batch(job) => send(&Reply::Done(job.wizard.best_at(&job.budgets))),
    });
}

fn listen<Request: DeserializeOwned>(serve: impl Fn(Request) + 'static) {
    let listener = EventListener::new(&scope(), "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        serve(serde_json::from_str(&text).expect("the page sends jobs"));
    });
    listener.forget();
    tell(Reply::Ready);
}

fn tell(reply: Reply<()>) {
    send(&reply);
}

fn send(reply: &Reply<impl Serialize>) {
    let text = serde_json::to_string(reply).expect("a reply is plain data");
    scope().post_message(&text.into()).expect("text can always be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
