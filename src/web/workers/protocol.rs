//! The messages between the page and a worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    gemcraft::{Batch, Build, Fault},
    jobs::{
        Advice, Advise, Optimise, PlanSkills, Play, Progress, Rate, Report, SkillPlan, VaryLands,
    },
    magic::{
        Refusal,
        advice::{LandStep, NoAdvice, Proposal},
        playtest::Tally,
    },
    web::programs::Program,
    wyld::{Chunk, Distribution},
};

/// A kind of request, which settles the kind of answer.
pub trait Job: Clone + PartialEq + 'static {
    type Request: From<Self> + Serialize;
    type Answer: Clone + PartialEq + DeserializeOwned;
    /// The one whose workers serve it.
    const PROGRAM: Program;
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<Answer> {
    /// Sent once. A job posted before this would be lost.
    Ready,
    Progress(Progress),
    Done(Answer),
    /// It is loading something that a new worker would only have to load again.
    Learning,
    Learnt {
        is_news: bool,
    },
    /// The worker has learnt something that may change its last answer.
    Outdated,
}

macro_rules! jobs {
    ($request:ident for $program:expr; $($job:ident => $answer:ty),* $(,)?) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum $request { $($job($job)),* }

        $(impl Job for $job {
            type Request = $request;
            type Answer = $answer;
            const PROGRAM: Program = $program;
        }

        impl From<$job> for $request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*
    };
}

jobs! {
    MagicRequest for Program::Magic;
    Rate => Report,
    Advise => Result<Advice, NoAdvice>,
    VaryLands => Result<Vec<LandStep>, NoAdvice>,
    Optimise => Result<Proposal, NoAdvice>,
    Play => Result<Rc<Tally>, Refusal>,
}

jobs! {
    ExtrasRequest for Program::Extras;
    Chunk => Rc<[Distribution]>,
    PlanSkills => Result<Rc<SkillPlan>, Fault>,
    Batch => Result<Vec<(u64, Build)>, Fault>,
}
