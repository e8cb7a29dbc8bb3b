//! What an engine does: its score, its turns and its growth.

use std::rc::Rc;

use yew::prelude::*;

use super::readout;
use crate::{
    goldfish::{Game, Number, Scale, SheetFault},
    table::Table,
    web::{
        charts::{Chart, Mark, Plot, Series, Unit, numbered},
        components::{DataTable, warning},
    },
};

/// The results or the error, and the index of any quantity at fault.
pub(crate) fn view(played: Result<Game, SheetFault>) -> (Html, Option<usize>) {
    match played {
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
            <DataTable title="Turn by turn" table={Rc::new(score_first(&table))} />
            <Chart title="Growth" summary="On a scale that suits the score." plot={plot(Mark::Lines, "Turn", turns, &scores)} />
        </>
    }
}

/// Moves the score next to the turn, where it shows however wide the table is.
fn score_first(table: &Table) -> Table {
    fn moved<T: Clone>(row: &[T]) -> Vec<T> {
        let mut row = row.to_vec();
        row[1..].rotate_right(1);
        row
    }
    Table::new(moved(table.headings()), table.rows().iter().map(|row| moved(row)))
}

pub(crate) fn plot(
    mark: Mark,
    x_label: &'static str,
    categories: Vec<String>,
    scores: &[Number],
) -> Plot {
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
