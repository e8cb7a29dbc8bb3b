//! What an engine does: its score, its turns and its growth.

use std::rc::Rc;

use yew::prelude::*;

use super::readout;
use crate::{
    goldfish::{Engine, Game, Number, Scale, SheetFault},
    web::{
        charts::{Chart, Mark, Plot, Series, Unit, numbered},
        components::{DataTable, warning},
    },
};

/// With the place of the quantity that is at fault, if one is.
pub fn view(engine: &Engine) -> (Html, Option<usize>) {
    match engine.play() {
        Ok(game) => (figures(game), None),
        Err(SheetFault::Expression { quantity, place, text, fault }) => {
            (readout::fault(&place, &text, &fault), quantity)
        }
        Err(fault @ SheetFault::Name { quantity, .. }) => (warning(fault), Some(quantity)),
        Err(other) => (warning(other), None),
    }
}

fn figures(Game { table, scores, warnings, notes, .. }: Game) -> Html {
    let turns = numbered(1..=scores.len());
    html! {
        <>
            <div>
                <h3>{format!("The score after turn {}", scores.len())}</h3>
                {for scores.last().map(|score| readout::figure("final-score", score))}
            </div>
            {for warnings.iter().map(warning)}
            if !notes.is_empty() { <ul class="hint">for note in notes { <li>{note}</li> }</ul> }
            <DataTable title="Turn by turn" table={Rc::new(table)} />
            <Chart title="Growth" summary="On a scale that suits the score." plot={plot(Mark::Lines, "Turn", turns, &scores)} />
        </>
    }
}

pub fn plot(mark: Mark, x_label: &'static str, categories: Vec<String>, scores: &[Number]) -> Plot {
    let scale = Scale::of(scores);
    let points =
        scores.iter().map(|score| (scale.position(score).unwrap_or(0.0), score.to_string()));
    Plot {
        mark,
        x_label,
        y_label: scale.label().into(),
        unit: Unit::Count,
        categories,
        marked: None,
        series: vec![Series { name: "Score", points: points.collect() }],
    }
}
