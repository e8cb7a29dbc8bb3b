//! The messages between the page and a worker.
//!
//! Code that is generic over the job is compiled once for each kind, and all of it is in the first
//! download. So [`Posted`] and [`Unread`] hide the kind from all that need not know it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use crate::{jobs::Progress, web::programs::Program};

/// A kind of request. Each has its own kind of answer.
pub(crate) trait Job: Clone + PartialEq + 'static {
    type Request: From<Self> + Serialize;
    type Answer: Clone + PartialEq + DeserializeOwned;
    /// The program whose workers serve it.
    const PROGRAM: Program;
}

/// A job of any kind.
pub(crate) trait Posted {
    fn text(&self) -> String;
}

impl<J: Job> Posted for J {
    fn text(&self) -> String {
        serde_json::to_string(&J::Request::from(self.clone())).expect("a job is plain data")
    }
}

/// An answer of any kind, as the browser parsed it.
#[derive(Deserialize)]
pub(crate) struct Unread(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Unread {
    pub(crate) fn read<J: Job>(self) -> Option<J::Answer> {
        serde_wasm_bindgen::from_value(self.0).ok()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply<Answer> {
    /// The worker is listening. This is sent once, and a job posted before it would be lost.
    Ready,
    Progress(Progress),
    Done(Answer),
    /// The worker has begun a slow download. Ending it now would only repeat the download.
    Loading,
    Loaded {
        changes_answers: bool,
    },
    /// The worker has loaded data that may change its last answer, so that job should be sent
    /// again.
    Outdated,
}

impl Reply<Unread> {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
    }
}
