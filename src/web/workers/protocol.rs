//! The messages between the page and a worker.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{jobs::Progress, web::programs::Program};

/// A kind of request. Each has its own kind of answer.
pub(crate) trait Job: Clone + PartialEq + 'static {
    type Request: From<Self> + Serialize;
    type Answer: Clone + PartialEq + DeserializeOwned;
    /// The program whose workers serve it.
    const PROGRAM: Program;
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
