//! When the commander comes: as a chart in the tab, and as a line in the page's summary.

use std::rc::Rc;

use yew::prelude::*;

use super::plots::{plot, series};
use crate::{
    jobs::PlayChunk,
    magic::{
        DeckDocument,
        cards::front_of,
        playtest::{Options, SpellTally},
    },
    web::{
        charts::{Chart, Plot, Unit},
        deck::cards::card_name,
        workers::{Status, use_job_after},
    },
};

/// Enough for whole percentages, and quick enough to follow typing.
const GAMES: u32 = 10_000;
/// Lets the rating be computed and painted first.
const PAUSE_MILLISECONDS: u32 = 150;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub options: Options,
}

#[component]
pub(crate) fn CommanderSummary(Props { document, options }: &Props) -> Html {
    let playtest =
        Options { games: GAMES.try_into().unwrap_or_default(), cut: None, ..options.clone() };
    let job = use_memo((document.clone(), playtest), |(document, playtest)| {
        PlayChunk::all(DeckDocument { playtest: playtest.clone(), ..DeckDocument::clone(document) })
            .pop()
    });
    let (outcome, _) = use_job_after(Some(PAUSE_MILLISECONDS), Option::clone(&job));
    let tally = outcome.recent().and_then(|answer| answer.as_ref().ok());
    let commanders: Vec<_> =
        tally.iter().flat_map(|it| &it.spells).filter(|it| it.commander).collect();
    html! {
        <p id="commander-turns" class="helpers" aria-busy={outcome.is_busy().to_string()}>
            for commander in &commanders {
                <span>{"With ramp and draw you can cast "}{card_name(front_of(&commander.name))}</span>
                for (turn, chance) in commander.arrival() {
                    <span><b>{format!("≈{:.0}%", 100.0 * chance)}</b>{format!(" by turn {turn}")}</span>
                }
            }
            if tally.is_none() {
                <span>{if outcome.status == Status::Failed { "The games did not load." } else { "Playing games…" }}</span>
            }
        </p>
    }
}

pub(super) fn chart(commander: &SpellTally) -> Html {
    let summary = match commander.by_turn().position(|chance| chance >= 0.5) {
        Some(turn) => format!("In half of all games it can be cast by turn {}.", turn + 1),
        None => "In most games it comes later than this.".to_owned(),
    };
    let plot = plot(
        "Chance",
        Unit::Fraction,
        vec![series("Can be cast", Unit::Fraction, commander.by_turn())],
    );
    let plot = Plot { marked: Some(usize::from(commander.turn.get()) - 1), ..plot };
    html! { <Chart title={format!("{} arrives", commander.name)} {summary} {plot} /> }
}
