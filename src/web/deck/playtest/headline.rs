//! The playtest's answer: the commander's turn, mana spent, and On curve.

use yew::prelude::*;

use super::{Figures, commander, plots::by_turn};
use crate::{
    magic::{
        Analysis,
        cards::front_of,
        playtest::{LAST_COUNTED_TURN, SpellTally, Tally, TurnTally},
    },
    table::grouped,
    web::charts::{Chart, Unit},
    web::deck::cards::{card_name, with_cards},
    words::{chance, percent},
};

#[component]
pub(crate) fn Headline(Figures { tally, analysis }: &Figures) -> Html {
    let estimates = if analysis.is_partial() { "Partial estimates" } else { "Estimates" };
    let what = match analysis.as_played {
        true => {
            "They cast your spells, draw their cards, and count cantrips and cheap ramp towards a keep"
        }
        false => {
            "With printed costs only ramp does anything. Rate the deck as played to draw cards too, and to see its mana spent"
        }
    };
    html! {
        <>
            <p class="hint" id="games">{format!("{estimates} from {} games against no opponent, with 95% margins. {what}.", grouped(tally.games))}</p>
            for spell in tally.spells.iter().filter(|spell| spell.commander) {
                <div class="columns">{arrival(spell)}{commander::chart(spell)}</div>
            }
            <div class="columns">
                <div class="answers">
                    if analysis.as_played { {mana_spent(tally)} }
                    {on_curve(tally, analysis)}
                </div>
                if analysis.as_played { {mana_used(tally)} }
            </div>
            if let Some(why) = analysis.explain_gap(tally) { <p class="notice" id="gap"><span>{with_cards(why)}</span></p> }
        </>
    }
}

fn arrival(commander: &SpellTally) -> Html {
    html! {
        <div>
            <h3>{card_name(front_of(&commander.name))}{format!(" by turn {}", commander.turn)}</h3>
            if let Some(cast) = commander.cast_when_drawn() {
                <p class="figure"><output aria-live="off">{percent(cast.chance)}</output><small>{" "}{cast.points()}</small></p>
            }
            <dl class="drops">
                for (turn, chance) in commander.arrival() {
                    <div><dt>{format!("By turn {turn}")}</dt><dd>{percent(chance)}</dd></div>
                }
            </dl>
        </div>
    }
}

fn mana_spent(tally: &Tally) -> Html {
    let Some([mean, margin]) = tally.mana_spent.mean().map(|it| it.words()) else {
        return html! {};
    };
    html! {
        <div>
            <h3>{"Mana spent"}</h3>
            <p class="figure"><output id="mana-spent" aria-live="off">{mean}</output><small>{" "}{margin}</small></p>
            <p class="hint">{"Frank Karsten’s measure: each spell counts its mana on the turn that you cast it, and on every \
                later turn up to seven. Ramp and pure card draw count nothing. A perfect curve without ramp makes 84. \
                Use it to compare versions of one deck."}</p>
        </div>
    }
}

fn mana_used(tally: &Tally) -> Html {
    let counted = &tally.turns[..LAST_COUNTED_TURN.into()];
    let figures =
        [("Available", TurnTally::mana_available as fn(_) -> _), ("Used", TurnTally::mana_used)];
    let [available, used] =
        figures.map(|(_, figure)| counted.iter().copied().map(figure).sum::<f64>());
    let summary =
        format!("By turn seven, a game uses {used:.1} of the {available:.1} mana that it has.");
    html! { <Chart title="Mana used" {summary} plot={by_turn(tally, "Mana", Unit::Ratio, &figures)} /> }
}

fn on_curve(tally: &Tally, analysis: &Analysis) -> Html {
    let Some((played, exact)) = tally.on_curve().zip(analysis.on_curve) else {
        return html! { <p>{"No spell was drawn."}</p> };
    };
    let helps = if analysis.as_played { "ramp and card draw add" } else { "ramp adds" };
    html! {
        <div>
            <h3>{"On curve"}</h3>
            <p class="figure"><output id="with-ramp" aria-live="off">{percent(played.chance)}</output><small>{" "}{played.points()}</small></p>
            <p class="hint">{format!("The figure for lands alone is {}. In games, {helps} to that, and choosing each land \
                without knowing the draws to come takes from it.", chance(exact, analysis.is_exact()))}</p>
        </div>
    }
}
