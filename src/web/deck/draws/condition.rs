//! One condition of a draw question, such as "at least 2 lands".

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{
        draws::{CardGroup, Comparison, DrawCondition},
        rules::Library,
    },
    sorting::in_order,
    web::components::{Count, pick},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub condition: DrawCondition,
    pub index: usize,
    pub is_alone: bool,
    pub library: Rc<Library>,
    /// Called with the changed condition, or with `None` to remove it.
    pub onchange: Callback<Option<DrawCondition>>,
}

#[component]
pub(crate) fn ConditionRow(
    Props { condition, index, is_alone, library, onchange }: &Props,
) -> Html {
    let DrawCondition { bound, count, of } = condition.clone();
    let (for_bound, for_count) = (of.clone(), of.clone());
    let ongroup = onchange.reform(move |of| Some(DrawCondition { bound, count, of }));

    let mut groups = CardGroup::all_in(library);
    let more_cards = widenings(&of, &groups);
    groups.insert(0, CardGroup::Custom(of.size(library)));
    if !groups.contains(&of) {
        groups.insert(1, of.clone());
    }
    let option = |group: CardGroup| {
        let words = match group {
            CardGroup::Custom(_) => format!("{}: type a number", group.name()),
            _ => format!("{} ({})", group.name(), group.size(library)),
        };
        (group, words)
    };
    html! {
        <div class="describe demand" role="group" aria-label={format!("Group {}", index + 1)}>
            {pick(if *index == 0 { "Draw" } else { "And" }, Comparison::ALL.map(|bound| (bound, bound.words().to_owned())).to_vec(), bound,
                onchange.reform(move |bound| Some(DrawCondition { bound, count, of: for_bound.clone() })))}
            <Count label="How many" value={count} onchange={onchange.reform(move |count| Some(DrawCondition { bound, count, of: for_count.clone() }))} />
            {pick("Of", groups.into_iter().map(option).collect::<Vec<_>>(), of.clone(), ongroup.clone())}
            if let CardGroup::Custom(cards) = of { <Count label="Cards in the group" value={cards} onchange={ongroup.reform(CardGroup::Custom)} /> }
            if more_cards.len() > 1 { {pick("Or", more_cards, of, ongroup)} }
            if !*is_alone { <button class="quiet" onclick={onchange.reform(|_| None)}>{"Remove"}</button> }
        </div>
    }
}

/// The options for adding a card to a group of named cards: the group unchanged, and then the group
/// plus each other card.
fn widenings(group: &CardGroup, all: &[CardGroup]) -> Vec<(CardGroup, String)> {
    let CardGroup::Cards(names) = group else { return Vec::new() };
    let wider = all.iter().filter_map(|other| match other {
        CardGroup::Cards(one) if one.is_disjoint(names) => {
            Some((CardGroup::Cards(in_order(names.union(one).cloned())), other.name()))
        }
        _ => None,
    });
    [(group.clone(), "Add a card…".to_owned())].into_iter().chain(wider).collect()
}
