//! The three charts of a deck's shape.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{Analysis, ColourShare},
    web::charts::{Chart, Mark, Plot, Series, Unit, numbered},
    words::{capitalised, counted, percent},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub analysis: Rc<Analysis>,
}

#[component]
pub(crate) fn Shape(Props { analysis }: &Props) -> Html {
    html! {
        <section class="card shape" aria-label="Charts">
            if let Some(mean) = analysis.mean_mana_value {
                <Chart title="Mana curve" summary={format!("The average spell costs {mean:.2}{}.", if analysis.as_played { " as played" } else { "" })} plot={curve(&analysis.curve)} />
            }
            <Chart title="Lands in the opening hand" plot={opening_lands(&analysis.opening_lands)}
                summary={format!("Seven cards average {:.1} lands, before any mulligan.", analysis.mean_opening_lands)} />
            if !analysis.colours.is_empty() {
                <Chart title="Colours needed and made" plot={colours(&analysis.colours)}
                    summary="Each colour’s share of your mana symbols, and of your sources." />
            }
        </section>
    }
}

fn curve(copies: &[u32]) -> Plot {
    let points = copies.iter().map(|&copies| (copies.into(), copies.to_string())).collect();
    Plot {
        mark: Mark::Bars,
        x_label: "Mana value",
        y_label: "Spells".into(),
        unit: Unit::Count,
        categories: numbered(0..copies.len()),
        marked: None,
        series: vec![Series { name: "Spells", points }],
    }
}

fn opening_lands(chances: &[f64]) -> Plot {
    let points = chances.iter().map(|&chance| (chance, percent(chance))).collect();
    let series = vec![Series { name: "Chance", points }];
    Plot { mark: Mark::Bars, ..Plot::chances("Lands", numbered(0..chances.len()), series) }
}

fn colours(colours: &[ColourShare]) -> Plot {
    let series = |name, noun, count: fn(&ColourShare) -> f64| {
        let total: f64 = colours.iter().map(count).sum();
        let point = |count: f64| {
            let share = if total > 0.0 { count / total } else { 0.0 };
            (share, format!("{:.0}% ({})", 100.0 * share, counted(count, noun)))
        };
        Series { name, points: colours.iter().map(count).map(point).collect() }
    };
    let label = |one: &ColourShare| match colours.len() {
        ..=4 => capitalised(one.colour.name()),
        _ => one.colour.letter().to_string(),
    };
    Plot {
        mark: Mark::Bars,
        x_label: "Colour",
        y_label: "Share".into(),
        unit: Unit::Fraction,
        categories: colours.iter().map(label).collect(),
        marked: None,
        series: vec![
            series("Needed", "symbol", |one| one.symbols),
            series("Made", "source", |one| one.sources.into()),
        ],
    }
}
