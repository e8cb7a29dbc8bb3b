//! The table with a row for each spell.

mod order;

use std::rc::Rc;

use yew::prelude::*;

use self::order::{Column, Order};
use super::{detail::Detail, misses};
use crate::{
    jobs::Timeline,
    magic::{Analysis, Settings, Spell},
    sorting::sort_by,
    web::components::{ManaCost, use_first_rows},
    words::chance,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub analysis: Rc<Analysis>,
    pub timeline: Option<Rc<Timeline>>,
    pub settings: Settings,
    pub open_spell: Option<String>,
    pub onsettings: Callback<Settings>,
    pub onopen: Callback<Option<String>>,
}

#[component]
pub(crate) fn Spells(props: &Props) -> Html {
    let Props { analysis, open_spell, .. } = props;
    let order = use_state(|| Order::BY_TURN);
    let is_open = |spell: &Spell| Some(&spell.name) == open_spell.as_ref();
    // The open row is sorted by its figures when it was opened, or changing its turn would move it.
    let as_opened = use_memo((open_spell.clone(), *order), |_| {
        analysis.spells.iter().find(|spell| is_open(spell)).cloned()
    });
    let mut rows: Vec<_> = analysis
        .spells
        .iter()
        .map(|spell| {
            (spell, Option::as_ref(&as_opened).filter(|_| is_open(spell)).unwrap_or(spell))
        })
        .collect();
    sort_by(&mut rows, |(_, one), (_, other)| order.compare(one, other));
    let (shown, show_all) = use_first_rows(rows.len());
    rows.truncate(shown);

    let weakest = analysis.weakest();
    html! {
        <section class="card spells" aria-labelledby="spells">
            <div class="card-head"><h2 id="spells">{"Spells"}</h2>{misses::legend()}</div>
            <p class="hint">
                <b>{"Draw & cast"}</b>{" is the chance to hold a copy on that turn and pay for it. "}
                <b>{"When drawn"}</b>{" assumes that you hold one. Open a row for its working."}
                if let Some(legend) = analysis.estimate_legend() { {" ≈ "}{legend} }
            </p>
            <table>
                <thead><tr>{for Column::ALL.map(|column| heading(column, &order))}</tr></thead>
                for (spell, _) in rows {
                    <tbody key={&*spell.name} class={classes!(is_open(spell).then_some("open"))}>
                        {row(spell, is_open(spell), weakest.contains(&spell), &props.onopen)}
                        if is_open(spell) {
                            <tr class="opened"><td colspan={Column::ALL.len().to_string()}>
                                <Detail spell={spell.clone()} settings={props.settings.clone()} onchange={&props.onsettings}
                                    timeline={props.timeline.clone().filter(|timeline| timeline.spell == spell.name)} />
                            </td></tr>
                        }
                    </tbody>
                }
            </table>
            {show_all}
            for card in &analysis.unrated {
                <p class="hint">{format!("Not rated: {} {} ({}).", card.copies, card.name, card.reason)}</p>
            }
        </section>
    }
}

fn heading(column: Column, order: &UseStateHandle<Order>) -> Html {
    let direction = if order.descending { "descending" } else { "ascending" };
    let sorted = (order.column == column).then_some(direction);
    let order = order.clone();
    let onclick = move |_| order.set(order.after_click(column));
    html! { <th scope="col" aria-sort={sorted}><button {onclick}>{column.heading()}</button></th> }
}

fn row(spell: &Spell, open: bool, weak: bool, onopen: &Callback<Option<String>>) -> Html {
    let toggled = (!open).then(|| spell.name.clone());
    let odds = spell.odds;
    html! {
        // The button's click bubbles here, so the keyboard opens the row too.
        <tr class={classes!("spell", weak.then_some("weak"))} onclick={onopen.reform(move |_| toggled.clone())}>
            <th scope="row">
                <button aria-expanded={open.to_string()}>
                    <span class="copies">{spell.copies}</span>{" "}{spell.title()}
                </button>
                if spell.commander { <small>{"Commander"}</small> }
                for face in &spell.other_faces {
                    <small>{format!("As {}; or {} ", spell.face.name, face.name)}<ManaCost cost={face.cost.clone()} /></small>
                }
                if spell.face.cost.has_x() { <small>{format!("X is {}", spell.x)}</small> }
                if weak { <small class="flag">{"Weak spot: "}{misses::main_cause(odds.misses)}</small> }
            </th>
            <td><ManaCost cost={spell.face.cost.clone()} /></td>
            <td>{spell.turn.get()} if !spell.is_on_curve() { <abbr title="chosen by hand">{"*"}</abbr> }</td>
            <td>if spell.commander { {"–"} } else { {format!("{:.4}", spell.cer_term)} }</td>
            <td>{chance(odds.draw_and_cast, odds.exact)}</td>
            <td>{chance(odds.cast_when_drawn, odds.exact)}</td>
            <td>{misses::bar(odds)}</td>
        </tr>
    }
}
