//! Every kind of job, with its kind of answer and the program that serves it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::protocol::Job;
use crate::{
    gemcraft::{Batch, Build, Fault},
    jobs::{
        Advice, Advise, AimAtGoal, BuildLands, FindUpgrades, GoalAnswer, KeepHand, LandCounts,
        NoVerdict, Optimise, PlanSkills, PlayChunk, Rate, ReadCards, ReadPrices, Report, SkillPlan,
        TryLandCounts, TryOneMore, ValueDeck, VaryLands, WatchGame,
    },
    magic::{
        LookedUpCards, Refusal,
        advice::{self, LandStep, NoAdvice, NoBuild, Prices, Proposal, Upgrades},
        playtest::{
            Chapter, OneMore, Tally,
            mulligans::{DeckValues, KeptHand},
        },
    },
    web::programs::Program,
    wyld::{Chunk, Distribution},
};

macro_rules! jobs {
    ($request:ident for $program:expr; $($job:ident => $answer:ty),* $(,)?) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub(crate) enum $request { $($job($job)),* }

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
}

jobs! {
    SearchRequest for Program::Search;
    ReadCards => Option<LookedUpCards>,
    Advise => Result<Advice, NoAdvice>,
    VaryLands => Result<Vec<LandStep>, NoAdvice>,
    ReadPrices => Option<Prices>,
    TryLandCounts => Result<LandCounts, NoAdvice>,
    FindUpgrades => Result<Rc<Upgrades>, NoAdvice>,
    BuildLands => Result<advice::Build, NoBuild>,
    Optimise => Result<Proposal, NoAdvice>,
    PlayChunk => Result<Rc<Tally>, Refusal>,
    TryOneMore => Result<Option<Rc<OneMore>>, Refusal>,
    WatchGame => Result<Rc<[Chapter]>, Refusal>,
    ValueDeck => Result<Rc<DeckValues>, Refusal>,
    KeepHand => Result<Rc<KeptHand>, NoVerdict>,
    AimAtGoal => Result<Rc<GoalAnswer>, NoVerdict>,
}

jobs! {
    ExtrasRequest for Program::Extras;
    Chunk => Rc<[Distribution]>,
    PlanSkills => Result<Rc<SkillPlan>, Fault>,
    Batch => Result<Vec<(u64, Build)>, Fault>,
}
