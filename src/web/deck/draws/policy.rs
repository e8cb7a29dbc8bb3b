//! The best mulligans for a goal.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::{AimAtGoal, GoalAnswer, NoVerdict},
    magic::{
        DeckDocument,
        draws::{DrawQuery, GoalPolicy},
        rules::{Hand, HandSize},
    },
    web::{
        components::{Editing, job_status, pick, warning},
        workers::{JobState, Queue, use_job},
    },
    words::{counted, percent},
};

/// The work on a goal. It shows nothing for a question that is no goal.
pub(crate) struct GoalJob {
    is_wanted: bool,
    outcome: UseStateHandle<JobState<AimAtGoal>>,
    queue: Queue,
}

#[hook]
pub fn use_goal(
    document: &Rc<DeckDocument>,
    goal: Option<&DrawQuery>,
    hand: Option<Hand>,
) -> GoalJob {
    let job = goal.map(|goal| AimAtGoal { document: document.clone(), goal: goal.clone(), hand });
    let (is_wanted, (outcome, queue)) = (job.is_some(), use_job(job));
    GoalJob { is_wanted, outcome, queue }
}

impl GoalJob {
    pub(crate) fn fresh(&self) -> Option<&Result<Rc<GoalAnswer>, NoVerdict>> {
        self.outcome.fresh().filter(|_| self.is_wanted)
    }

    /// It may be the last goal's for a moment, so that what is below it does not move.
    fn recent(&self) -> Option<&Result<Rc<GoalAnswer>, NoVerdict>> {
        self.outcome.recent().filter(|_| self.is_wanted)
    }

    fn policy(&self) -> Option<&GoalPolicy> {
        Some(&self.recent()?.as_ref().ok()?.policy)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.is_wanted && self.outcome.is_busy()
    }

    pub(crate) fn figure(&self, goal: &DrawQuery) -> Html {
        let Some(policy) = self.policy() else { return Html::default() };
        html! {
            <p class="figure">
                <output id="goal-chance">{percent(policy.chance())}</output>
                <small>{format!(" with the best mulligans, down to {}", counted(goal.smallest_hand.get(), "card"))}</small>
            </p>
        }
    }

    pub(crate) fn rules(&self, edit: &Editing<DrawQuery>) -> Html {
        let sizes = HandSize::all().map(|size| (size, counted(size.get(), "card"))).collect();
        let steps = self.policy().into_iter().flat_map(|policy| &policy.steps);
        html! {
            if self.is_wanted {
                <div class="fields">{pick("Smallest hand", sizes, edit.state.smallest_hand, edit.field(|goal| &mut goal.smallest_hand))}</div>
                {job_status(self.outcome.status, "Counting hands…", &self.queue)}
                if let Some(Err(cause)) = self.recent() { {warning(cause)} }
                else {
                    <dl class="policy">
                        for step in steps {
                            <div><dt>{step.hand_words()}</dt><dd>{&step.rule}{" "}<small>{format!("{} of hands", percent(step.kept))}</small></dd></div>
                        }
                    </dl>
                    <p class="hint">{"More of any group is fine. Mulligan any other hand, and put the cards that the goal needs least on the bottom. Only each turn’s draw counts, and no cantrip."}</p>
                }
            }
        }
    }
}
