//! The draw calculator.

mod condition;
mod form;
mod policy;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use self::{form::question_form, policy::use_goal};
use crate::{
    magic::{
        DeckDocument,
        draws::{DrawQuery, Unanswerable},
        editor::PanelEdit,
        rules::{GameRules, Library},
    },
    web::{
        charts::{Chart, Plot, Series, numbered},
        components::{Editing, warning},
    },
    words::percent,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    /// The player's question, or `None` to show the example.
    pub question: Option<DrawQuery>,
    pub library: Rc<Library>,
    pub rules: GameRules,
    /// The word that qualifies the deck's figures, such as "exact" or "partial".
    pub certainty: &'static str,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn Draws(Props { document, question, library, rules, certainty, act }: &Props) -> Html {
    let question = question.clone().unwrap_or_else(DrawQuery::example);
    let answer =
        use_memo((question.clone(), library.clone(), *rules), |(question, deck, rules)| {
            question.answer(deck, *rules)
        });
    let edit = Editing { state: question.clone(), onchange: act.reform(PanelEdit::SetQuestion) };
    let aiming =
        use_goal(document, Some(&question).filter(|it| it.is_goal() && answer.is_ok()), None);
    let due = usize::from(question.turn.get()) - 1;
    html! {
        <section class="card draws" aria-labelledby="draws" aria-busy={aiming.is_busy().to_string()}>
            <h2 id="draws">{"What is the chance of drawing…"}</h2>
            {question_form(&edit, library)}
            if let Ok(answer) = &*answer {
                <div class="goal-chances">
                    <p class="figure">
                        <output id="draw-chance">{percent(answer.by_turn[due].1)}</output>
                        <small>{format!(" {}, with {} cards seen on the {} and no mulligan", certainty, answer.by_turn[due].0, if rules.on_the_draw { "draw" } else { "play" })}</small>
                    </p>
                    {aiming.figure(&question)}
                </div>
                <Chart title="The chance by each turn" summary="With no mulligan. A card counts in every group that it belongs to." plot={plot(&answer.by_turn, due)} />
                <h3>{"The best mulligans"}</h3>
                {aiming.rules(&edit)}
                if !question.is_goal() { <p class="hint">{Unanswerable::NotAGoal.to_string()}</p> }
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
