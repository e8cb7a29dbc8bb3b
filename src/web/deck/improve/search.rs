//! The optimiser's search. The tabs' parent holds it, so that it goes on in another tab.

use std::rc::Rc;

use yew::prelude::*;

use super::proposal;
use crate::{
    jobs::Optimise,
    magic::{
        Analysis, DeckDocument,
        advice::{OptimiserOptions, Start, Tried, better},
        editor::PanelEdit,
    },
    web::{
        components::{caution, progress},
        workers::{JobState, Status, use_job},
    },
};

pub(crate) struct Search {
    /// From the listed lands and from basics, in a worker each. `None` until the player asks.
    jobs: Option<[UseStateHandle<JobState<Optimise>>; 2]>,
    /// Starts the search, or with `false` stops it.
    ask: Callback<bool>,
}

/// A search belongs to one deck document, and is cancelled as soon as that changes.
#[hook]
pub fn use_search(document: &DeckDocument, options: &OptimiserOptions) -> Search {
    let wanted = Rc::new(DeckDocument { optimiser: options.clone(), ..document.clone() });
    let asked = use_state(|| None);
    let is_asked = asked.as_ref() == Some(&wanted);
    let job = |start| is_asked.then(|| Optimise(wanted.clone(), start));
    let (one, _) = use_job(job(Start::AsListed));
    let (other, _) = use_job(job(Start::FromBasics));
    let ask = Callback::from(move |starts: bool| asked.set(starts.then(|| wanted.clone())));
    Search { jobs: is_asked.then_some([one, other]), ask }
}

impl Search {
    /// The Search button, the progress, or the better of the two results.
    pub(crate) fn view(&self, deck: &Analysis, act: &Callback<PanelEdit>) -> Html {
        let Some([one, other]) = &self.jobs else {
            return html! { <button class="primary" onclick={self.ask.reform(|_| true)}>{"Search"}</button> };
        };
        let onstop = self.ask.reform(|()| false);
        let best = match one.fresh().zip(other.fresh()) {
            Some((Ok(one), Ok(other))) => better(one, other),
            Some((Ok(only), _) | (_, Ok(only))) => only,
            Some((Err(cause), _)) => return caution(cause),
            None if [one.status, other.status].contains(&Status::Failed) => {
                return html! {
                    <p class="notice warning">{"The engine did not load, or stopped."}<button onclick={onstop.reform(drop)}>{"Close"}</button></p>
                };
            }
            None => {
                let share = (one.status.share_done() + other.status.share_done()) / 2.0;
                return progress("Swapping lands…", share, &onstop);
            }
        };
        html! {
            <>
                if best.withheld.is_some() { {proposal::verdict(best.verdict(Tried::ChangeOfLands, deck))} } else {
                    if best.changes.is_empty() { <p><b>{"Nothing better than your lands was found."}</b></p> }
                    else { {proposal::view(best, true, act)} }
                    <p class="verdict">{best.proof.sentence()}</p>
                }
            </>
        }
    }
}
