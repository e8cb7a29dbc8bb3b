//! The draw calculator.

mod demand;

use std::rc::Rc;

use yew::prelude::*;

use self::demand::DemandRow;
use super::desk::Action;
use crate::{
    magic::{
        Analysis, Turn,
        draws::{Bound, Demand, Group, Question},
    },
    web::{
        charts::{Chart, Plot, Series, numbered},
        components::{Count, Editing, pick, spelt, warning},
        format::percent,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` until the player has asked one.
    pub question: Option<Question>,
    pub analysis: Rc<Analysis>,
    pub on_the_draw: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn Draws(Props { question, analysis, on_the_draw, act }: &Props) -> Html {
    let question = question.clone().unwrap_or_else(Question::example);
    let answer = use_memo(
        (question.clone(), analysis.clone(), *on_the_draw),
        |(question, deck, on_the_draw)| question.answer(deck, *on_the_draw),
    );
    let edit = Editing { state: question.clone(), onchange: act.reform(Action::Ask) };
    let own_size = analysis.deck_size;
    let row = |(place, demand): (usize, &Demand)| {
        let onchange = edit.with(move |question, demand| match demand {
            Some(demand) => question.demands[place] = demand,
            None => drop(question.demands.remove(place)),
        });
        html! { <DemandRow demand={demand.clone()} {place} is_alone={question.demands.len() == 1} {analysis} {onchange} /> }
    };
    let add = edit.with(|question, _| {
        question.demands.push(Demand { bound: Bound::AtLeast, count: 1, of: Group::Typed(4) })
    });
    let due = usize::from(question.turn.get()) - 1;
    html! {
        <section class="card draws" aria-labelledby="draws">
            <h2 id="draws">{"What is the chance of drawing…"}</h2>
            {for question.demands.iter().take(Question::MOST_DEMANDS + 1).enumerate().map(row)}
            <div class="describe">
                if question.demands.len() < Question::MOST_DEMANDS { <button onclick={add}>{"And also…"}</button> }
                {pick("By turn", spelt(Turn::all()), question.turn, edit.with(|question, turn| question.turn = turn))}
                <Count label="Cards in the deck" value={question.deck_size.unwrap_or(own_size)}
                    onchange={edit.with(move |question, size| question.deck_size = (size != own_size).then_some(size))} />
            </div>
            if let Ok(answer) = &*answer {
                <p class="figure">
                    <output id="draw-chance">{percent(answer.by_turn[due].1)}</output>
                    <small>{format!(" exact, with {} cards seen on the {} and no mulligan", answer.by_turn[due].0, if *on_the_draw { "draw" } else { "play" })}</small>
                </p>
                <Chart title="The chance by each turn" summary="A card counts in every group that it belongs to." plot={plot(&answer.by_turn, due)} />
            }
            if let Err(cause) = &*answer { {warning(cause)} }
        </section>
    }
}

fn plot(by_turn: &[(u32, f64)], due: usize) -> Plot {
    let points = by_turn
        .iter()
        .map(|&(cards, chance)| (chance, format!("{} in {cards} cards", percent(chance))));
    let series = vec![Series { name: "Chance", points: points.collect() }];
    Plot { marked: Some(due), ..Plot::chances("Turn", numbered(1..=by_turn.len()), series) }
}
