//! Each spell's figures, beside the exact one for lands alone.

use yew::prelude::*;

use super::Figures;
use crate::{
    magic::{Spell, playtest::MAX_DELAY},
    sorting::sort_by_key,
    web::{components::table_head, deck::cards::card_name},
    words::{chance, percent},
};

#[component]
pub(crate) fn SpellTable(Figures { tally, analysis }: &Figures) -> Html {
    let mut spells: Vec<_> = analysis.spells.iter().collect();
    sort_by_key(&mut spells, |spell| (!spell.commander, spell.turn));
    let row = |spell: &Spell| {
        let played = tally.spells.iter().find(|played| played.name == spell.name)?;
        let none = || "–".to_owned();
        Some(html! {
            <tr>
                <th scope="row">{card_name(spell.title())}</th>
                <td>{played.turn.to_string()}</td>
                <td>
                    if let Some(cast) = played.cast_when_drawn() { <b>{percent(cast.chance)}</b>{" "}<small>{cast.points()}</small> } else { {none()} }
                </td>
                <td>{chance(spell.odds.cast_when_drawn, spell.odds.exact)}</td>
                <td>{played.early().map_or_else(none, |early| percent(early.chance))}</td>
                <td>{played.mean_delay().map_or_else(none, |turns| format!("{turns:.2}"))}</td>
            </tr>
        })
    };
    html! {
        <section class="card spaced data" aria-labelledby="each-spell">
            <h2 id="each-spell">{"Each spell on curve"}</h2>
            <div class="scroller whole" tabindex="0" role="group" aria-label="Spells in the games">
                <table class="figures">
                    {table_head(&["Spell", "Turn", if analysis.as_played { "In games" } else { "With ramp" }, "Lands only", "Early", "Delay"])}
                    <tbody>{for spells.into_iter().filter_map(row)}</tbody>
                </table>
            </div>
            <p class="hint">{format!("Figures are for games with a copy in hand, with 95% margins. A spell counts if it could be cast, \
                even where another was cast instead. Early is the chance of casting it at least a turn sooner. Delay is the mean number of turns late, counting at most {MAX_DELAY}.")}</p>
        </section>
    }
}
