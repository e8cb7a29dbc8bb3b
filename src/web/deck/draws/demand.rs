//! One line of a question: so many of these.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{
        Analysis,
        draws::{Bound, Demand, Group},
    },
    web::{
        components::{Count, pick},
        format::capitalised,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub demand: Demand,
    pub place: usize,
    pub is_alone: bool,
    pub analysis: Rc<Analysis>,
    /// With `None` to remove it.
    pub onchange: Callback<Option<Demand>>,
}

#[component]
pub fn DemandRow(Props { demand, place, is_alone, analysis, onchange }: &Props) -> Html {
    let Demand { bound, count, of } = demand.clone();
    let (for_bound, for_count) = (of.clone(), of.clone());
    let ongroup = onchange.reform(move |of| Some(Demand { bound, count, of }));
    let bounds =
        [(Bound::AtLeast, "At least"), (Bound::Exactly, "Exactly"), (Bound::AtMost, "At most")];

    let mut groups = Group::all_in(analysis);
    let more_cards = widenings(&of, &groups);
    groups.insert(0, Group::Typed(of.size(analysis)));
    if !groups.contains(&of) {
        groups.insert(1, of.clone());
    }
    let option = |group: Group| {
        let words = match group {
            Group::Typed(_) => name(&group),
            _ => format!("{} ({})", name(&group), group.size(analysis)),
        };
        (group, words)
    };
    html! {
        <div class="describe demand" role="group" aria-label={format!("Group {}", place + 1)}>
            {pick(if *place == 0 { "Draw" } else { "And" }, bounds.map(|(bound, words)| (bound, words.to_owned())).to_vec(), bound,
                onchange.reform(move |bound| Some(Demand { bound, count, of: for_bound.clone() })))}
            <Count label="How many" value={count} onchange={onchange.reform(move |count| Some(Demand { bound, count, of: for_count.clone() }))} />
            {pick("Of", groups.into_iter().map(option).collect::<Vec<_>>(), of.clone(), ongroup.clone())}
            if let Group::Typed(cards) = of { <Count label="Cards in the group" value={cards} onchange={ongroup.reform(Group::Typed)} /> }
            if more_cards.len() > 1 { {pick("Or", more_cards, of, ongroup)} }
            if !*is_alone { <button class="quiet" onclick={onchange.reform(|_| None)}>{"Remove"}</button> }
        </div>
    }
}

/// A group of named cards as it is, and then with each other card added.
fn widenings(group: &Group, all: &[Group]) -> Vec<(Group, String)> {
    let Group::Cards(names) = group else { return Vec::new() };
    let wider = all.iter().filter_map(|other| match other {
        Group::Cards(one) if one.is_disjoint(names) => {
            Some((Group::Cards(names | one), name(other)))
        }
        _ => None,
    });
    [(group.clone(), "Add a card…".to_owned())].into_iter().chain(wider).collect()
}

fn name(group: &Group) -> String {
    match group {
        Group::Typed(_) => "Other cards: type a number".to_owned(),
        Group::Lands => "Lands".to_owned(),
        Group::Spells => "Spells".to_owned(),
        Group::Sources(colour) => format!("{} sources", capitalised(colour.name())),
        Group::ManaValue(mana) => format!("Spells of mana value {mana}"),
        Group::Cards(names) => names.iter().cloned().collect::<Vec<_>>().join(" or "),
    }
}
