//! One of the playtest's games, turn by turn.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::WatchGame,
    magic::{DeckDocument, playtest::Chapter},
    table::grouped,
    web::{components::job_status, deck::cards::with_cards, workers::use_job},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
}

#[component]
pub(crate) fn Watch(Props { document }: &Props) -> Html {
    let watched = use_state(|| None::<u32>);
    let last = document.playtest.games.get() - 1;
    let number = watched.map(|number| number.min(last));
    let (outcome, queue) =
        use_job(number.map(|number| WatchGame { number, document: document.clone() }));
    let show = |number: Option<u32>| {
        let watched = watched.setter();
        move |_| watched.set(number)
    };
    let chapters = outcome.answer.as_ref().and_then(|answer| answer.as_ref().ok());
    html! {
        <section class="card spaced" aria-labelledby="watch" aria-busy={(number.is_some() && outcome.is_busy()).to_string()}>
            <h2 id="watch">{"Watch a game"}</h2>
            <div class="buttons">
                <button data-repeats={number.map(|_| "")} disabled={number == Some(last)} onclick={show(Some(number.map_or(0, |it| it + 1)))}>
                    {if number.is_some() { "Next game" } else { "Show a game" }}
                </button>
                if let Some(number) = number {
                    <button data-repeats="" disabled={number == 0} onclick={show(number.checked_sub(1))}>{"Previous game"}</button>
                    <button class="quiet" onclick={show(None)}>{"Hide"}</button>
                    <span role="status">{format!("Game {} of {}", grouped(number + 1), grouped(last + 1))}</span>
                } else {
                    <span class="hint">{"See each decision, and judge whether you would have made it."}</span>
                }
            </div>
            if number.is_some() {
                {job_status(outcome.status, "Playing the game…", &queue)}
                if let Some(chapters) = chapters { <dl class="story">{for chapters.iter().map(chapter)}</dl> }
            }
        </section>
    }
}

fn chapter(Chapter { title, lines, summary }: &Chapter) -> Html {
    html! {
        <div>
            <dt>{title}</dt>
            <dd>
                for line in lines { <p>{with_cards(line)}</p> }
                if !summary.is_empty() { <p class="hint">{with_cards(summary)}</p> }
            </dd>
        </div>
    }
}
