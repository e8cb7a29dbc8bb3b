//! The picture of the curve: each spell under its turn, with its chance.

use std::rc::Rc;

use yew::prelude::*;

use super::cards::{ImageSwitch, card_data, frame, use_tiles};
use crate::{
    magic::{Analysis, Spell, TurnGroup},
    words::{counted, rough_chance},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub analysis: Rc<Analysis>,
}

#[component]
pub(crate) fn Curve(Props { analysis }: &Props) -> Html {
    let tiles = use_tiles();
    let (groups, problems) = (TurnGroup::all(&analysis.spells), Spell::problems(&analysis.spells));
    let Some(most) = groups.iter().map(TurnGroup::copies).max() else { return Html::default() };
    let spell = |spell: &&Spell| {
        let (tile, odds, is_weak) = (tiles.tile(&spell.name), spell.odds, problems.contains(spell));
        // No tile takes the focus: the table below has the same names and figures.
        html! {
            <li class={is_weak.then_some("weak")} data-card={card_data(&tile)}
                style={format!("{}; --share: {:.1}%", frame(&tile), 100.0 * odds.cast_when_drawn)}>
                {&spell.face.name}{" "}<small>{spell.note()}</small>{" "}
                <b>if is_weak { <i role="img" aria-label="Weak spot">{"!"}</i> }{rough_chance(odds.cast_when_drawn, odds.exact)}</b>
            </li>
        }
    };
    let turn = |group: &TurnGroup| {
        let height = f64::from(group.copies()) / f64::from(most);
        html! {
            <div class="turn" style={format!("--columns: {}; --height: {height:.2}", group.columns)}>
                <h3>{group.title()}{" "}<small>{counted(group.copies(), "card")}</small></h3>
                <ul>{for group.shown().iter().map(spell)}</ul>
                if let Some(rest) = group.rest() { <p class="hint">{rest}</p> }
            </div>
        }
    };
    html! {
        <section class="card curve" aria-labelledby="curve">
            <h2 id="curve">{"The curve"}</h2>
            <p class="hint">{TurnGroup::LEGEND} if !problems.is_empty() { {" “!” marks a weak spot."} }</p>
            <div class="turns">{for groups.iter().map(turn)}</div>
            <ImageSwitch />
        </section>
    }
}
