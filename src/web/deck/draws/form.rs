//! The controls for a question about draws.

use std::rc::Rc;

use yew::prelude::*;

use super::condition::ConditionRow;
use crate::{
    magic::{
        Turn,
        draws::{CardGroup, Comparison, DrawCondition, DrawQuery},
        rules::Library,
    },
    web::components::{Count, Editing, pick, spelt},
};

pub(crate) fn question_form(edit: &Editing<DrawQuery>, library: &Rc<Library>) -> Html {
    let (question, own_size) = (&edit.state, library.size());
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
    html! {
        <>
            {for question.conditions.iter().take(DrawQuery::MAX_CONDITIONS + 1).enumerate().map(row)}
            <div class="describe">
                if question.conditions.len() < DrawQuery::MAX_CONDITIONS { <button onclick={add}>{"And also…"}</button> }
                {pick("By turn", spelt(Turn::all()), question.turn, edit.with(|question, turn| question.turn = turn))}
                <Count label="Cards in the deck" value={question.deck_size.unwrap_or(own_size)}
                    onchange={edit.with(move |question, size| question.deck_size = (size != own_size).then_some(size))} />
            </div>
        </>
    }
}
