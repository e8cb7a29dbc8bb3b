//! The advice that is shown automatically: the best basics, and the sources of each colour.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::{Advice, Advise},
    magic::{Analysis, DeckDocument, advice::SourceNeed, document::tab::Tab, editor::Action},
    web::{
        components::{ManaCost, ManaLetters, job_status},
        deck::{cards::card_name, improve::proposal},
        workers::{JobState, Queue, use_job_after},
    },
    words::percent,
};

/// The delay before a search starts. It lets the rating be computed and painted first, and avoids
/// starting a search between quick keystrokes.
const PAUSE_MILLISECONDS: u32 = 150;

const ONLY_BASICS: &str = "This check tries only basics.";

pub(super) struct AdviceState {
    /// `None` for a list that gets no advice.
    deck: Option<Rc<Analysis>>,
    outcome: UseStateHandle<JobState<Advise>>,
    queue: Queue,
}

#[hook]
pub fn use_advice(whole: &Rc<DeckDocument>, deck: Option<&Rc<Analysis>>) -> AdviceState {
    let advised = use_memo(whole.clone(), |document| document.for_advice());
    let (outcome, queue) = use_job_after(Some(PAUSE_MILLISECONDS), deck.map(|_| Advise(advised)));
    AdviceState { deck: deck.cloned(), outcome, queue }
}

impl AdviceState {
    fn recent(&self) -> Option<(&Advice, &Analysis)> {
        self.outcome.recent()?.as_ref().ok().zip(self.deck.as_deref())
    }

    /// What to do, once the search for this very list has ended.
    pub(super) fn sentence(&self) -> Option<String> {
        let (advice, deck) = self.outcome.fresh().and(self.recent())?;
        let [verdict, _] = advice.verdict(deck);
        Some(match &advice.proposal {
            Ok(split) if split.changes.is_empty() => format!("{verdict} {ONLY_BASICS}"),
            Ok(split) => split.harm().map_or(verdict.clone(), |harm| format!("{verdict}. {harm}")),
            Err(_) => verdict,
        })
    }

    pub(super) fn reason(&self) -> Option<String> {
        let (advice, deck) = self.recent()?;
        let [_, why] = advice.verdict(deck);
        let games = advice.proposal.as_ref().ok().and_then(|split| split.in_games());
        Some(games.map_or(why.clone(), |games| format!("{why} {games}")))
            .filter(|it| !it.is_empty())
    }

    pub(super) fn sources(&self) -> Html {
        match self.recent() {
            Some((advice, _)) if !advice.sources.is_empty() => sources(&advice.sources),
            Some(_) => html! { <p class="hint">{"No spell needs a colour."}</p> },
            None => html! { <p class="hint">{"Sources are counted with the advice."}</p> },
        }
    }

    /// `applied` is the proposal that has just been applied.
    pub(super) fn view(&self, applied: Option<&str>, act: &Callback<Action>) -> Html {
        let Self { deck: Some(_), outcome, queue } = self else { return Html::default() };
        let verdict = |(advice, deck): (&Advice, _)| match &advice.proposal {
            Ok(split) if !split.changes.is_empty() => html! {
                <>
                    {proposal::briefly(split, outcome.fresh().is_some(), &act.reform(Action::from))}
                    if let Some(warning) = &advice.odd_count { <p class="fault">{warning}</p> }
                </>
            },
            _ => html! { <p class="lead">{&advice.verdict(deck)[0]}</p> },
        };
        html! {
            <section class="advice" aria-label="What to change" aria-busy={outcome.is_busy().to_string()}>
                {proposal::applied(applied.map(|it| it.to_owned().into()).as_ref())}
                {job_status(outcome.status, "Trying every split of basics…", queue)}
                {self.recent().map(verdict)}
                if let Some(Err(cause)) = outcome.recent() { <p class="lead">{cause.to_string()}</p> }
                if outcome.is_busy() && outcome.recent().is_none() { <p class="lead waiting">{"Checking your basics…"}</p> }
                <p class="further">
                    if self.recent().is_some() { <span>{ONLY_BASICS}</span> }
                    <button class="quiet" onclick={act.reform(|_| Action::ShowTab(Tab::Lands))}>{"Find better lands"}</button>
                </p>
            </section>
        }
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
                    {card_name(&need.spell.name)}{" "}
                    if let Some(play) = &need.free_play { <small>{play}</small> } else { <ManaCost cost={need.spell.cost.clone()} /> }
                </td>
            </tr>
        }
    };
    html! {
        <>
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
        </>
    }
}
