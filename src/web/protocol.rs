//! The messages between the page and a worker.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    jobs::{Advice, Advise, Optimise, Progress, Rate, Report, VaryLands},
    magic::advice::{LandStep, NoAdvice, Proposal},
};

/// A kind of request, which settles the kind of answer.
pub trait Job: Clone + PartialEq + Into<Request> + 'static {
    type Answer: Clone + PartialEq + DeserializeOwned;
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<Answer> {
    /// Sent once. A job posted before this would be lost.
    Ready,
    Progress(Progress),
    Done(Answer),
    /// The worker has learnt something that may change its last answer.
    Outdated,
}

macro_rules! jobs {
    ($($job:ident => $answer:ty),* $(,)?) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum Request { $($job($job)),* }

        $(impl Job for $job {
            type Answer = $answer;
        }

        impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*
    };
}

jobs! {
    Rate => Report,
    Advise => Result<Advice, NoAdvice>,
    VaryLands => Result<Vec<LandStep>, NoAdvice>,
    Optimise => Result<Proposal, NoAdvice>,
}
