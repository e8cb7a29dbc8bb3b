//! Charts with a point for each turn.

use crate::{
    magic::playtest::{Tally, TurnTally},
    table::fine_percent,
    web::charts::{Plot, Series, Unit, numbered},
    words::percent,
};

pub(super) type Figure = (&'static str, fn(TurnTally) -> f64);

pub(super) fn by_turn(
    tally: &Tally,
    y_label: &'static str,
    unit: Unit,
    figures: &[Figure],
) -> Plot {
    let series = figures.iter().map(|&(name, figure)| series(name, unit, tally.turns.map(figure)));
    plot(y_label, unit, series.collect())
}

pub(super) fn series(
    name: &'static str,
    unit: Unit,
    values: impl IntoIterator<Item = f64>,
) -> Series {
    let point = |value: f64| match unit {
        Unit::Share => (value, fine_percent(value)),
        Unit::Fraction => (value, percent(value)),
        Unit::Count | Unit::Ratio => (value, format!("{value:.2}")),
    };
    Series { name, points: values.into_iter().map(point).collect() }
}

pub(super) fn plot(y_label: &'static str, unit: Unit, series: Vec<Series>) -> Plot {
    let turns = numbered(1..=series[0].points.len());
    Plot { y_label: y_label.into(), unit, ..Plot::chances("Turn", turns, series) }
}
