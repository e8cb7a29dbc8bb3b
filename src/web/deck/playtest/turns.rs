//! The deck as a whole, turn by turn.

use yew::prelude::*;

use super::Figures;
use crate::{
    magic::playtest::{SpellTally, TURNS, Tally, TurnTally},
    table::{fine_percent, grouped},
    web::charts::{Chart, Mark, Plot, Series, Unit, numbered},
    words::percent,
};

type Figure = (&'static str, fn(TurnTally) -> f64);

#[component]
pub(crate) fn Turns(Figures { tally, .. }: &Figures) -> Html {
    let fourth = tally.turns[3];
    let by_turn = |y_label, unit, figures: &[Figure]| {
        let series =
            figures.iter().map(|&(name, figure)| series(name, unit, tally.turns.map(figure)));
        plot(y_label, unit, series.collect())
    };
    html! {
        <section class="card spaced" aria-labelledby="turns">
            <h2 id="turns">{"Turn by turn"}</h2>
            <div class="columns">
                for commander in tally.spells.iter().filter(|spell| spell.commander) { {arrival(commander)} }
                <Chart title="Mana available" summary={format!("On turn four: {:.2} mana, with {:.2} lands.", fourth.mana(), fourth.lands())}
                    plot={by_turn("Mean", Unit::Ratio, &[("Mana", TurnTally::mana), ("Lands", TurnTally::lands)])} />
                <Chart title="Land drops" summary={format!("{} of games make the first four.", percent(fourth.every_drop()))}
                    plot={by_turn("Chance", Unit::Fraction, &[("Every drop so far", TurnTally::every_drop)])} />
                {mulligans(tally)}
                <Chart title="Screw and flood" plot={by_turn("Chance", Unit::Share, &[("Screw", TurnTally::screw), ("Flood", TurnTally::flood)])}
                    summary={format!("Mana screw: {} of games draw fewer than three lands by turn four. \
                        Mana flood: {} draw eight or more by turn seven. \
                        On turns one and two, screw means too few lands for every land drop.", percent(tally.screw()), percent(tally.flood()))} />
                if tally.turns[TURNS - 1].fetched() > 0.0 {
                    <Chart title="Thinning by fetch lands" summary={thinning(tally)}
                        plot={by_turn("Points off", Unit::Share, &[("A land is less likely by", TurnTally::thinning)])} />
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

fn arrival(commander: &SpellTally) -> Html {
    let summary = match commander.by_turn().position(|chance| chance >= 0.5) {
        Some(turn) => format!("In half of all games it can be cast by turn {}.", turn + 1),
        None => "In most games it comes later than this.".to_owned(),
    };
    let plot = plot(
        "Chance",
        Unit::Fraction,
        vec![series("Can be cast", Unit::Fraction, commander.by_turn())],
    );
    let plot = Plot { marked: Some(usize::from(commander.turn.get()) - 1), ..plot };
    html! { <Chart title={format!("{} arrives", commander.name)} {summary} {plot} /> }
}

fn mulligans(tally: &Tally) -> Html {
    let shares = tally.mulligans.map(|games| tally.share(games));
    let series = vec![series("Chance", Unit::Fraction, shares)];
    let plot =
        Plot { mark: Mark::Bars, ..Plot::chances("Mulligans", numbered(0..shares.len()), series) };
    html! { <Chart title="Mulligans" summary={format!("{} of games keep the first seven.", percent(shares[0]))} {plot} /> }
}

fn series(name: &'static str, unit: Unit, values: impl IntoIterator<Item = f64>) -> Series {
    let point = |value: f64| match unit {
        Unit::Share => (value, fine_percent(value)),
        Unit::Fraction => (value, percent(value)),
        Unit::Count | Unit::Ratio => (value, format!("{value:.2}")),
    };
    Series { name, points: values.into_iter().map(point).collect() }
}

fn plot(y_label: &'static str, unit: Unit, series: Vec<Series>) -> Plot {
    let turns = numbered(1..=series[0].points.len());
    Plot { y_label: y_label.into(), unit, ..Plot::chances("Turn", turns, series) }
}
