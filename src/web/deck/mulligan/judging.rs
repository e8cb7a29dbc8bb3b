//! The games from one hand: a quick answer, and then a sharper one.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::{KeepHand, NoVerdict},
    magic::{
        DeckDocument,
        playtest::mulligans::{Effort, KeptHand},
        rules::Hand,
    },
    web::{
        components::job_status,
        workers::{JobState, Queue, use_job, use_job_after},
    },
};

/// The longer games wait this long, which leaves the cores to the quick ones.
const PAUSE_MILLISECONDS: u32 = 400;

pub(super) struct KeptHandJobs {
    is_wanted: bool,
    quick: (UseStateHandle<JobState<KeepHand>>, Queue),
    thorough: UseStateHandle<JobState<KeepHand>>,
}

#[hook]
pub(super) fn use_kept_hand(document: DeckDocument, hand: Option<Hand>) -> KeptHandJobs {
    let document = Rc::new(document);
    let job =
        |effort| hand.clone().map(|hand| KeepHand { document: document.clone(), hand, effort });
    let quick = use_job(job(Effort::Quick));
    let (thorough, _) = use_job_after(Some(PAUSE_MILLISECONDS), job(Effort::Thorough));
    KeptHandJobs { is_wanted: hand.is_some(), quick, thorough }
}

impl KeptHandJobs {
    pub(super) fn fresh(&self) -> Option<&Result<Rc<KeptHand>, NoVerdict>> {
        self.thorough.fresh().or(self.quick.0.fresh())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_wanted && (self.quick.0.is_busy() || self.thorough.is_busy())
    }

    pub(super) fn status(&self) -> Html {
        job_status(self.quick.0.status, "Playing this hand…", &self.quick.1)
    }
}
