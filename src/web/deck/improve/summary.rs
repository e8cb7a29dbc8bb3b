//! The advice that is shown automatically: the best basics, and the sources of each colour.

use std::rc::Rc;

use yew::prelude::*;

use super::proposal;
use crate::{
    jobs::{Advice, Advise},
    magic::{
        DeckDocument,
        advice::{Proof, SourceNeed},
        document::tab::Tab,
        editor::{Action, PanelEdit},
    },
    web::{
        components::{ManaCost, ManaLetters, job_status},
        workers::use_job_after,
    },
    words::percent,
};

/// The delay before a search starts. It lets the rating be computed and painted first, and avoids
/// starting a search between quick keystrokes.
const PAUSE_MILLISECONDS: u32 = 150;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    /// What to say in place of a verdict that the mana is fine.
    pub weakness: Option<&'static str>,
    /// The proposal that has just been applied.
    pub applied: Option<AttrValue>,
    pub act: Callback<Action>,
}

#[component]
pub(crate) fn Summary(Props { document, weakness, applied, act }: &Props) -> Html {
    let (outcome, queue) = use_job_after(Some(PAUSE_MILLISECONDS), Some(Advise(document.clone())));
    let is_fresh = outcome.fresh().is_some();
    let advice = outcome.recent().and_then(|answer| answer.as_ref().ok());
    html! {
        <section class="card advice" aria-labelledby="advice" aria-busy={outcome.is_busy().to_string()}>
            <div>
                <h2 id="advice">{"What to change"}</h2>
                {proposal::applied(applied.as_ref())}
                {job_status(outcome.status, "Trying every split of basics…", &queue)}
                if let Some(advice) = advice { {basics(advice, *weakness, document.settings.as_played, is_fresh, &act.reform(Action::from))} }
                if let Some(Err(cause)) = outcome.recent() { <p class="verdict">{cause.to_string()}</p> }
                <button class="quiet" onclick={act.reform(|_| Action::ShowTab(Tab::Lands))}>{"Find better lands, or the right number"}</button>
            </div>
            if let Some(advice) = advice.filter(|advice| !advice.sources.is_empty()) { {sources(&advice.sources)} }
        </section>
    }
}

fn basics(
    advice: &Advice,
    weakness: Option<&str>,
    as_played: bool,
    is_fresh: bool,
    act: &Callback<PanelEdit>,
) -> Html {
    let split = match &advice.proposal {
        Ok(split) => split,
        Err(cause) => return html! { <p>{cause.to_string()}</p> },
    };
    if as_played && split.changes.is_empty() {
        let tried =
            if advice.has_basics { "split of your basics" } else { "swap for a basic land" };
        let [verdict, why] = split.verdict(tried);
        return proposal::verdict([
            advice.odd_count.clone().or(weakness.map(str::to_owned)).unwrap_or(verdict),
            why + " Other lands were not tried.",
        ]);
    }
    let verdict = match (split.changes.is_empty(), split.proof) {
        (true, _) if !advice.has_basics => {
            "The list has no basic lands, and no swap for one was found to help."
        }
        (false, _) if !advice.has_basics => {
            "The list has no basic lands. This is the best way found to add some."
        }
        (true, Proof::Optimum) => "No other split of your basic lands does better.",
        (false, Proof::Optimum) if as_played => {
            "That is the best split of your basics that respects the deck."
        }
        (false, Proof::Optimum) => "That is the best of all splits of your basic lands.",
        (true, _) => {
            "No better split of your basic lands was found, but there are too many to try them all."
        }
        (false, _) => {
            "That is the best split of basic lands found. There are too many to try them all."
        }
    };
    html! {
        <>
            if !split.changes.is_empty() { {proposal::view(split, is_fresh, act)} }
            <p class="verdict">{verdict}</p>
            if let Some(warning) = &advice.odd_count { <p class="fault">{warning}</p> }
        </>
    }
}

fn sources(needs: &[SourceNeed]) -> Html {
    let row = |need: &SourceNeed| {
        let why = format!(
            "{} with {} sources; the test asks for {:.0}%",
            percent(need.chance),
            need.whole_sources(),
            100.0 * need.target
        );
        html! {
            <tr title={why}>
                <th scope="row"><ManaLetters letters={need.colours.clone()} /></th>
                <td>{need.had} if need.from_ramp > 0.0 { <small>{format!(" + {}", need.from_ramp)}</small> }</td>
                <td>{need.needed}</td>
                <td class={classes!((need.short() > 0).then_some("fault"))}>
                    if need.short() > 0 { {format!("{} short", need.short())} } else { {"enough"} }
                </td>
                <td>
                    if need.sideboard { <i>{"Sideboard: "}</i> }
                    {&need.spell.name}{" "}
                    if let Some(play) = &need.free_play { <small>{play}</small> } else { <ManaCost cost={need.spell.cost.clone()} /> }
                </td>
            </tr>
        }
    };
    html! {
        <div>
            <table class="sources">
                <thead><tr>
                    <th scope="col">{"Sources"}</th><th scope="col">{"Have"}</th><th scope="col" colspan="2">{"Need"}</th>
                    <th scope="col">{"Most demanding"}</th>
                </tr></thead>
                <tbody>{for needs.iter().map(row)}</tbody>
            </table>
            <p class="hint">{"Need is Frank Karsten’s test, worked out for this deck: given enough lands, the colour \
                is there 90% of the time on turn one, and a point more each turn."}
                if needs.iter().any(|need| need.from_ramp > 0.0) {
                    {" After the plus is your earlier ramp: half a source for a creature, three quarters for the rest."}
                }
            </p>
        </div>
    }
}
