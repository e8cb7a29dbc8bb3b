//! The GemCraft page: the wizard on one side, and the best skills on the other.

mod best;
mod curves;
mod growth;
mod mine;
mod range;
mod settings;
mod shortcuts;

use yew::prelude::*;

use self::{
    best::Best,
    curves::{Amplifiers, Shares},
    growth::{Outlook, Recipes},
    mine::Mine,
    range::RangeTable,
    settings::Settings,
    shortcuts::Shortcuts,
};
use super::{
    components::{CopyLink, Editing, Stale, job_status, warning},
    linked::{Linked, use_linked},
    route::Route,
    workers::use_job,
};
use crate::{gemcraft::Sheet, jobs::PlanSkills, stored::StoredFormat};

impl Linked for Sheet {
    const FORMAT: StoredFormat = Self::LINK;
    const ROUTE: fn(String) -> Route = Route::Gemcraft;
}

#[component]
pub(crate) fn GemcraftPage() -> Html {
    let (visit, onchange, undo) = use_linked::<Sheet>();
    let sheet = &visit.state;
    let edit = Editing { state: Sheet::clone(sheet), onchange };
    let job =
        sheet.wizard().map(|wizard| PlanSkills { wizard, mine: sheet.my_levels().ok().flatten() });
    let (outcome, queue) = use_job(job.clone().ok());
    // A half-typed number leaves the last figures in place, faded, so that the page does not jump.
    let last_plan = use_mut_ref(|| None);
    if let Some(Ok(plan)) = &outcome.answer {
        last_plan.replace(Some(plan.clone()));
    }
    let plan = last_plan.borrow().clone();
    let fault = job.as_ref().err().or(outcome.answer.as_ref().and_then(|it| it.as_ref().err()));
    let is_stale = fault.is_some() || outcome.answer.is_none();
    html! {
        <main class="gemcraft">
            <div class="aside">
                {visit.notice()}
                <Settings edit={edit.clone()} />
                <CopyLink<Sheet> state={sheet} />
            </div>
            <section class={classes!("results", is_stale.then_some("stale"))} aria-label="Results" aria-busy={outcome.is_busy().to_string()}>
                if let Some(fault) = fault { {warning(fault)} } else { {job_status(outcome.status, "Searching…", &queue)} }
                if let Some(plan) = plan {
                    <ContextProvider<Stale> context={Stale(is_stale || outcome.is_busy())}>
                        <Best plan={&plan} />
                        <Mine plan={&plan} edit={edit.clone()} />
                        <Amplifiers plan={&plan} />
                        <Shares wizard={plan.wizard.clone()} />
                        <Shortcuts plan={&plan} />
                        <RangeTable wizard={plan.wizard.clone()} edit={edit.part(|sheet| &mut sheet.range)} />
                        <Outlook edit={edit.clone()} />
                        <Recipes {edit} />
                    </ContextProvider<Stale>>
                }
            </section>
            {undo}
        </main>
    }
}
