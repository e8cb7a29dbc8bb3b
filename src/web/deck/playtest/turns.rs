//! The deck as a whole, turn by turn.

use yew::prelude::*;

use super::{
    Figures,
    plots::{Figure, by_turn, series},
};
use crate::{
    magic::playtest::{TURNS, Tally, TurnTally},
    table::grouped,
    web::charts::{Chart, Mark, Plot, Unit, numbered},
    words::percent,
};

#[component]
pub(crate) fn Turns(Figures { tally, .. }: &Figures) -> Html {
    let fourth = tally.turns[3];
    let by_turn = |y_label, unit, figures: &[Figure]| by_turn(tally, y_label, unit, figures);
    html! {
        <section class="card spaced" aria-labelledby="turns">
            <h2 id="turns">{"Turn by turn"}</h2>
            <div class="columns">
                <Chart title="Mana and lands" summary={format!("On turn four: {:.2} mana, with {:.2} lands.", fourth.mana(), fourth.lands())}
                    plot={by_turn("Average", Unit::Ratio, &[("Mana", TurnTally::mana), ("Lands", TurnTally::lands)])} />
                <Chart title="Land drops" summary={format!("{} of games make the first four.", percent(fourth.every_drop()))}
                    plot={by_turn("Chance", Unit::Fraction, &[("Every drop so far", TurnTally::every_drop)])} />
                {mulligans(tally)}
                <Chart title="Screw and flood" plot={by_turn("Chance", Unit::Share, &[("Screw", TurnTally::screw), ("Flood", TurnTally::flood)])}
                    summary={format!("Mana screw: {} of games draw fewer than three lands by turn four. \
                        Mana flood: {} draw eight or more by turn seven. \
                        On turns one and two, screw means too few lands for every land drop.", percent(tally.screw()), percent(tally.flood()))} />
                if tally.turns[TURNS - 1].fetched() > 0.0 {
                    <Chart title="Thinning by fetch lands" summary={thinning(tally)}
                        plot={by_turn("Fall in chance", Unit::Share, &[("A land is less likely by", TurnTally::thinning)])} />
                }
            </div>
        </section>
    }
}

fn thinning(tally: &Tally) -> String {
    let games = grouped((1.0 / tally.spells_gained_by_thinning().max(1e-6)).round());
    format!(
        "By turn {TURNS}, they turn one draw from a land into a spell in every {games} games or so."
    )
}

fn mulligans(tally: &Tally) -> Html {
    let shares = tally.mulligans.map(|games| tally.share(games));
    let series = vec![series("Chance", Unit::Fraction, shares)];
    let plot =
        Plot { mark: Mark::Bars, ..Plot::chances("Mulligans", numbered(0..shares.len()), series) };
    html! { <Chart title="Mulligans" summary={format!("{} of games keep the first seven.", percent(shares[0]))} {plot} /> }
}
