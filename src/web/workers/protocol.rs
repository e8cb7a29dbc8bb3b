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
    wyld::{Chunk, Distribution},
};

/// The name of a worker that should read the cards before it says that it is ready.
pub const WITH_CARDS: &str = "with cards";

/// A kind of request, which settles the kind of answer.
pub trait Job: Clone + PartialEq + Into<Request> + 'static {
    type Answer: Clone + PartialEq + DeserializeOwned;
    const NEEDS_CARDS: bool;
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
    ($($job:ident => $answer:ty, cards: $cards:literal);* $(;)?) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum Request { $($job($job)),* }

        $(impl Job for $job {
            type Answer = $answer;
            const NEEDS_CARDS: bool = $cards;
        }

        impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*
    };
}

jobs! {
    Rate => Report, cards: true;
    Advise => Result<Advice, NoAdvice>, cards: true;
    VaryLands => Result<Vec<LandStep>, NoAdvice>, cards: true;
    Optimise => Result<Proposal, NoAdvice>, cards: true;
    Play => Result<Rc<Tally>, Refusal>, cards: true;
    Chunk => Rc<[Distribution]>, cards: false;
    PlanSkills => Result<Rc<SkillPlan>, Fault>, cards: false;
    Batch => Result<Vec<(u64, Build)>, Fault>, cards: false;
}
