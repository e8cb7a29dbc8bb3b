//! The draw calculator.

mod condition;

use std::rc::Rc;

use yew::prelude::*;

use self::condition::ConditionRow;
use crate::{
    magic::{
        Turn,
        draws::{CardGroup, Comparison, DrawCondition, DrawQuery},
        editor::PanelEdit,
        rules::{GameRules, Library},
    },
    web::{
        charts::{Chart, Plot, Series, numbered},
        components::{Count, Editing, pick, spelt, warning},
    },
    words::percent,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The player's question, or `None` to show the example.
    pub question: Option<DrawQuery>,
    pub library: Rc<Library>,
    pub rules: GameRules,
    /// The word that qualifies the deck's figures, such as "exact" or "partial".
    pub certainty: &'static str,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn Draws(Props { question, library, rules, certainty, act }: &Props) -> Html {
    let question = question.clone().unwrap_or_else(DrawQuery::example);
    let answer =
        use_memo((question.clone(), library.clone(), *rules), |(question, deck, rules)| {
            question.answer(deck, *rules)
        });
    let edit = Editing { state: question.clone(), onchange: act.reform(PanelEdit::SetQuestion) };
    let own_size = library.size();
    let row = |(index, condition): (usize, &DrawCondition)| {
        let onchange = edit.with(move |question, condition| match condition {
            Some(condition) => question.conditions[index] = condition,
            None => drop(question.conditions.remove(index)),
        });
        html! { <ConditionRow condition={condition.clone()} {index} is_alone={question.conditions.len() == 1} {library} {onchange} /> }
    };
    let add = edit.with(|question, _| {
        question.conditions.push(DrawCondition {
            bound: Comparison::AtLeast,
            count: 1,
            of: CardGroup::Custom(4),
        })
    });
    let due = usize::from(question.turn.get()) - 1;
    html! {
        <section class="card draws" aria-labelledby="draws">
            <h2 id="draws">{"What is the chance of drawing…"}</h2>
            {for question.conditions.iter().take(DrawQuery::MAX_CONDITIONS + 1).enumerate().map(row)}
            <div class="describe">
                if question.conditions.len() < DrawQuery::MAX_CONDITIONS { <button onclick={add}>{"And also…"}</button> }
                {pick("By turn", spelt(Turn::all()), question.turn, edit.with(|question, turn| question.turn = turn))}
                <Count label="Cards in the deck" value={question.deck_size.unwrap_or(own_size)}
                    onchange={edit.with(move |question, size| question.deck_size = (size != own_size).then_some(size))} />
            </div>
            if let Ok(answer) = &*answer {
                <p class="figure">
                    <output id="draw-chance">{percent(answer.by_turn[due].1)}</output>
                    <small>{format!(" {}, with {} cards seen on the {} and no mulligan", certainty, answer.by_turn[due].0, if rules.on_the_draw { "draw" } else { "play" })}</small>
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
