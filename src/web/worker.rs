//! The worker's side: it holds the cards and answers each job in turn.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, net::http};
use serde::Serialize;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::protocol::{Reply, Request};
use crate::{
    jobs::LastRating,
    magic::{CardIndex, Note, OtherNames},
};

struct Clerk {
    cards: CardIndex,
    last: LastRating,
    names: Names,
}

/// The other names are a large download, so they wait for a list that may need them.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    NotAskedFor,
    AskedFor,
    Unavailable,
}

/// Serves the page that started this worker. A panic reaches that page as an `error` event.
pub fn run_worker() {
    let clerk = Clerk {
        cards: CardIndex::built_in(),
        last: LastRating::default(),
        names: Names::NotAskedFor,
    };
    let clerk = Rc::new(RefCell::new(clerk));
    let listener = EventListener::new(&scope(), "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        serve(&clerk, serde_json::from_str(&text).expect("the page sends jobs"));
    });
    listener.forget();
    tell(Reply::Ready);
}

fn serve(clerk: &Rc<RefCell<Clerk>>, request: Request) {
    let Clerk { cards, last, names } = &mut *clerk.borrow_mut();
    let progress = |progress| tell(Reply::Progress(progress));
    match request {
        Request::Rate(job) => {
            let mut report = job.serve(cards, last, progress);
            match names {
                _ if !report.reading.has_doubts => {}
                Names::NotAskedFor => {
                    *names = Names::AskedFor;
                    spawn_local(learn_other_names(clerk.clone()));
                }
                Names::AskedFor => {}
                Names::Unavailable => report.add_note(Note {
                    message: "Names in other languages did not load. Reload to try again."
                        .to_owned(),
                    fix: None,
                }),
            }
            send(&Reply::Done(report));
        }
    }
}

async fn learn_other_names(clerk: Rc<RefCell<Clerk>>) {
    let file = fetch("./cards.names").await;
    let Clerk { cards, last, names } = &mut *clerk.borrow_mut();
    // A build without the full cards has an empty file.
    if file.as_ref().is_some_and(Vec::is_empty) {
        return;
    }
    match file.and_then(|file| OtherNames::read(&file[..]).ok()) {
        Some(other_names) => cards.add_other_names(&other_names),
        None => *names = Names::Unavailable,
    }
    *last = LastRating::default();
    tell(Reply::Outdated);
}

async fn fetch(address: &str) -> Option<Vec<u8>> {
    let reply = http::Request::get(address).send().await.ok().filter(http::Response::ok)?;
    reply.binary().await.ok()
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
