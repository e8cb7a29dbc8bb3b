//! The table with a row for each spell of the main deck, or of the sideboard.

mod choice;
mod detail;
mod order;
mod row;

use std::rc::Rc;

use yew::prelude::*;

use self::order::{Column, Order};
use super::misses;
use crate::{
    jobs::{SpellRow, Timeline},
    magic::{Analysis, Settings, Spell},
    sorting::sort_by,
    web::components::use_first_rows,
};

#[derive(PartialEq, Properties)]
pub(crate) struct SpellTable {
    pub analysis: Rc<Analysis>,
    pub in_sideboard: bool,
    pub timeline: Option<Rc<Timeline>>,
    pub settings: Settings,
    pub open_spell: Option<SpellRow>,
    pub onsettings: Callback<Settings>,
    pub onopen: Callback<Option<SpellRow>>,
    /// An offer to fill in the card data.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Spells(table: &SpellTable) -> Html {
    let SpellTable { analysis, open_spell, in_sideboard, .. } = table;
    let (id, title, spells, unrated) = match in_sideboard {
        true => ("sideboard", "Sideboard", &analysis.sideboard_spells, &analysis.sideboard_unrated),
        false => ("spells", "Spells", &analysis.spells, &analysis.unrated),
    };
    let order = use_state(|| Order::BY_TURN);
    // The open row keeps the place that it had when it was opened, or a new play or turn would
    // move it. A card that is not cast has no figures, and its place is at the end.
    let as_opened = use_memo((open_spell.clone(), *order), |_| {
        spells.iter().find(|spell| table.is_open(&spell.name)).cloned()
    });
    let mut rows = Vec::<(&str, Option<&Spell>)>::new();
    let rated = spells.iter().map(|spell| (&*spell.name, Some(spell)));
    for (name, spell) in rated.chain(unrated.iter().map(|card| (&*card.name, None))) {
        rows.push((name, if table.is_open(name) { Option::as_ref(&as_opened) } else { spell }));
    }
    sort_by(&mut rows, |one, other| match (one.1, other.1) {
        (Some(one), Some(other)) => order.compare(one, other),
        _ => (one.1.is_none(), one.0).cmp(&(other.1.is_none(), other.0)),
    });
    let (shown, show_all) = use_first_rows(rows.len());
    if rows.is_empty() {
        return Html::default();
    }

    let weak = [Spell::uncastable(spells), Spell::weak_spots(spells)].concat();
    let body = |&(name, _): &(&str, _)| {
        let spell = spells.iter().find(|spell| spell.name == name);
        let card = unrated.iter().find(|card| card.name == name);
        html! {
            <tbody key={name} class={classes!(table.is_open(name).then_some("open"))}>
                {spell.map_or_else(|| Html::from_iter(card.map(|it| table.unrated_row(it))), |it| table.rated_row(it, weak.contains(&it)))}
                if table.is_open(name) {
                    <tr class="opened"><td colspan={Column::ALL.len().to_string()}>{table.detail(name, spell, card)}</td></tr>
                }
            </tbody>
        }
    };
    html! {
        <section class={classes!("card", "spells", in_sideboard.then_some(id))} aria-labelledby={id}>
            <div class="card-head"><h2 {id}>{title}</h2>if !in_sideboard { {misses::legend()} }</div>
            <p class="hint">
                if *in_sideboard {
                    {"Each card is rated as if it had replaced other spells. None counts in the deck’s figures."}
                } else {
                    <b>{"Draw & cast"}</b>{" is the chance to hold a copy on that turn and pay for it. "}
                    <b>{"When drawn"}</b>{" assumes that you hold one, and "}<b>{"Colours"}</b>
                    {" also that you have enough lands. Open a row for its working, or to change how it is played."}
                    if let Some(legend) = analysis.estimate_legend() { {" ≈ "}{legend} }
                }
            </p>
            <table>
                <thead><tr>{for Column::ALL.map(|column| heading(column, &order))}</tr></thead>
                {for rows.iter().take(shown).map(body)}
            </table>
            {show_all}
            {table.children.clone()}
        </section>
    }
}

impl SpellTable {
    fn row_of(&self, name: &str) -> SpellRow {
        SpellRow { name: name.to_owned(), in_sideboard: self.in_sideboard }
    }

    fn is_open(&self, name: &str) -> bool {
        self.open_spell
            .as_ref()
            .is_some_and(|it| it.name == name && it.in_sideboard == self.in_sideboard)
    }
}

fn heading(column: Column, order: &UseStateHandle<Order>) -> Html {
    let direction = if order.descending { "descending" } else { "ascending" };
    let sorted = (order.column == column).then_some(direction);
    let order = order.clone();
    let onclick = move |_| order.set(order.after_click(column));
    html! { <th scope="col" aria-sort={sorted}><button {onclick}>{column.heading()}</button></th> }
}
