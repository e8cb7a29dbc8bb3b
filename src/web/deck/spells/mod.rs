//! The table with a row for each spell of the main deck, or of the sideboard.

mod choice;
mod detail;
mod group;
mod order;
mod row;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    group::{Group, use_open_groups},
    order::{Column, Order},
};
use super::misses;
use crate::{
    jobs::{SpellRow, Timeline},
    magic::{Analysis, Settings, Spell, cards::CardTiles},
    sorting::sort_by,
    web::components::use_first_rows,
};

/// A Commander deck's table is divided into groups if it has more rows than this.
const LONG_LIST: usize = 30;

#[derive(PartialEq, Properties)]
pub(crate) struct SpellTable {
    pub analysis: Rc<Analysis>,
    pub tiles: Rc<CardTiles>,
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
    let weak = Spell::problems(spells);
    let is_long = analysis.format.has_command_zone() && spells.len() + unrated.len() > LONG_LIST;
    let is_grouped = is_long && *order == Order::BY_TURN;
    let open_groups = use_open_groups();
    let place = |spell: Option<&Spell>| is_grouped.then(|| Group::of(spell, &weak));
    // The open row keeps the place that it had when it was opened, or a new play or turn would
    // move it. A card that is not cast has no figures, and its place is at the end.
    let as_opened = use_memo((open_spell.clone(), *order, is_grouped), |_| {
        let spell = spells.iter().find(|spell| table.is_open(&spell.name));
        (place(spell), spell.cloned())
    });
    let mut rows = Vec::<(Option<Group>, Option<&Spell>, &str)>::new();
    let rated = spells.iter().map(|spell| (&*spell.name, Some(spell)));
    for (name, spell) in rated.chain(unrated.iter().map(|card| (&*card.name, None))) {
        rows.push(match table.is_open(name) {
            true => (as_opened.0, as_opened.1.as_ref(), name),
            false => (place(spell), spell, name),
        });
    }
    sort_by(&mut rows, |one, other| {
        one.0.cmp(&other.0).then_with(|| match (one.1, other.1) {
            (Some(one), Some(other)) => order.compare(one, other),
            _ => (one.1.is_none(), one.2).cmp(&(other.1.is_none(), other.2)),
        })
    });
    let (shown, show_all) = use_first_rows(rows.len());
    if rows.is_empty() {
        return Html::default();
    }

    let body = |name: &str, in_sight: bool| {
        let spell = spells.iter().find(|spell| spell.name == name);
        let card = unrated.iter().find(|card| card.name == name);
        html! {
            <tbody key={name} class={classes!(table.is_open(name).then_some("open"), (!in_sight && !table.is_open(name)).then_some("collapsed"))}>
                {spell.map_or_else(|| Html::from_iter(card.map(|it| table.unrated_row(it))), |it| table.rated_row(it, weak.contains(&it)))}
                if table.is_open(name) {
                    <tr class="opened"><td colspan={Column::ALL.len().to_string()}>{table.detail(name, spell, card)}</td></tr>
                }
            </tbody>
        }
    };
    let bodies = rows[..shown].chunk_by(|one, other| one.0 == other.0).flat_map(|rows| {
        let is_open = rows[0].0.is_none_or(|group| open_groups.has(group));
        let heading = rows[0].0.map(|group| open_groups.heading(group, rows.len()));
        let body = &body;
        heading.into_iter().chain(rows.iter().map(move |row| body(row.2, is_open)))
    });
    html! {
        <section class={classes!("card", "spells", in_sideboard.then_some(id))} aria-labelledby={id}>
            <div class="card-head"><h2 {id}>{title}</h2>if !in_sideboard { {misses::legend()} }</div>
            <table>
                <thead><tr>{for Column::ALL.map(|column| heading(column, &order))}</tr></thead>
                {for bodies}
            </table>
            {show_all}
            <p class="hint">
                if *in_sideboard {
                    {"Each card is rated as if it had replaced other spells. None counts in the deck’s figures."}
                } else {
                    <b>{"Draw & cast"}</b>{" is the chance to hold a copy on that turn and pay for it. "}
                    <b>{"When drawn"}</b>{" assumes that you hold one, and "}<b>{"Colours"}</b>
                    {" also that you have enough lands. Open a row for more, or to change how it is played."}
                    if let Some(legend) = analysis.estimate_legend() { {" ≈ "}{legend} }
                }
            </p>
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
