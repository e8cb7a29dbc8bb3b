//! A handle to one worker, which is terminated when the handle is dropped.
//!
//! A running job can be stopped only by ending its worker, which gloo-worker cannot do, so this
//! drives a [`Worker`] directly.

use std::rc::Rc;

use gloo::{events::EventListener, utils::head};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::protocol::{Posted, Reply, Unread};
use crate::web::{card_file, programs::Program};

pub(crate) struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Connection {
    /// Starts a worker. `hear` gets each reply, or `None` if the worker fails to load, panics or
    /// sends a message that cannot be parsed.
    pub(crate) fn open(program: Program, hear: Rc<dyn Fn(Option<Reply<Unread>>)>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&address("#boot", "src")?, &options).ok()?;
        let file = |kind| address(&format!("#{}-{kind}", program.name()), "href");
        // `static/boot.js` runs the program with the page's cards. The page's own is already compiled.
        let module =
            if program.is_running() { wasm_bindgen::module() } else { file("wasm")?.into() };
        worker
            .post_message(&Array::of3(&file("glue")?.into(), &module, &card_file::bytes()))
            .ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let hear = hear.clone();
            EventListener::new(&worker, kind, move |event| {
                let text =
                    event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string());
                hear(text.and_then(|text| Reply::parse(&text)));
            })
        });
        Some(Self { worker, _listeners: listeners })
    }

    pub(crate) fn post(&self, job: &dyn Posted) {
        self.worker.post_message(&job.text().into()).expect("text can always be posted");
    }
}

fn address(selector: &str, attribute: &str) -> Option<String> {
    head().query_selector(selector).ok()??.get_attribute(attribute)
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
