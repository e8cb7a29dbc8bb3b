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

/// The longer games start only if `may_sharpen`. With no `hand`, the quick worker plays a `spare`
/// one, since starting a worker takes longer than a verdict may.
#[hook]
pub(super) fn use_kept_hand(
    document: DeckDocument,
    hand: Option<Hand>,
    spare: Option<Hand>,
    may_sharpen: bool,
) -> KeptHandJobs {
    let (document, is_wanted) = (Rc::new(document), hand.is_some());
    let job = |hand, effort| KeepHand { document: document.clone(), hand, effort };
    let quick = use_job(hand.clone().or(spare).map(|hand| job(hand, Effort::Quick)));
    let longer = hand.filter(|_| may_sharpen).map(|hand| job(hand, Effort::Thorough));
    let (thorough, _) = use_job_after(Some(PAUSE_MILLISECONDS), longer);
    KeptHandJobs { is_wanted, quick, thorough }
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
