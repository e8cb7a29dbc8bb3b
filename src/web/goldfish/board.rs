//! The leaderboard.

use std::rc::Rc;

use yew::prelude::*;

use super::{game, readout};
use crate::{
    goldfish::{Entry, Number, Sheet, ranks},
    table::{Cell, Table},
    web::{
        charts::{Chart, Mark},
        components::{DataTable, EditProps, caution, text_box},
    },
};

/// As many letters as a chart has room for.
const NAME_ON_CHART: usize = 13;

#[component]
pub fn Board(EditProps { edit }: &EditProps<Vec<Entry>>) -> Html {
    let entries = &edit.state[..edit.state.len().min(Sheet::MOST_ENTRIES)];
    let standings = use_memo(entries.to_vec(), |entries| standings(entries));
    let row = |place: usize| {
        html! {
            <div class="buttons">
                {text_box(format!("Name {}", place + 1), edit.part(move |entries| &mut entries[place].name))}
                {text_box(format!("Score {}", place + 1), edit.part(move |entries| &mut entries[place].score))}
                <button class="quiet" onclick={edit.with(move |entries, _| drop(entries.remove(place)))}>{"Remove"}</button>
            </div>
        }
    };
    let add = edit.with(|entries, _| {
        entries.push(Entry { name: format!("Player {}", entries.len() + 1), ..Entry::default() })
    });
    html! {
        <section class="card board" aria-labelledby="board">
            <h2 id="board">{"Who won?"}</h2>
            <p class="hint">{"A name and a score for each, in any notation. Scores that cannot be told apart at our precision tie."}</p>
            {for (0..entries.len()).map(row)}
            if edit.state.len() < Sheet::MOST_ENTRIES { <button onclick={add}>{"Add a score"}</button> }
            if edit.state.len() > Sheet::MOST_ENTRIES { {caution("Only the first 32 scores are ranked, which is the limit.")} }
            {Html::clone(&standings)}
        </section>
    }
}

fn standings(entries: &[Entry]) -> Html {
    let (mut names, mut scores, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for Entry { name, score } in entries.iter().filter(|entry| !entry.score.trim().is_empty()) {
        match score.parse::<Number>() {
            Ok(score) => {
                names.push(name);
                scores.push(score);
            }
            Err(fault) => {
                faults.push(readout::fault(&format!("{name} is left out. Score"), score, &fault))
            }
        }
    }
    let ranked = ranks(&scores);
    let row = |&(place, rank): &(usize, usize)| {
        let is_tied = ranked.iter().filter(|(_, other)| *other == rank).count() > 1;
        let rank = if is_tied { format!("{rank} (tie)") } else { rank.to_string() };
        [rank, names[place].clone(), readout::marked(&scores[place])].map(Cell::Text).into()
    };
    let table = Table::new(["Rank", "Name", "Score"], ranked.iter().map(row));
    let in_order = ranked.iter().map(|&(place, _)| {
        (names[place].chars().take(NAME_ON_CHART).collect(), scores[place].clone())
    });
    let (names, scores): (_, Vec<_>) = in_order.unzip();
    html! {
        <>
            {for faults}
            if !scores.is_empty() {
                <div class="columns">
                    <DataTable title="Leaderboard" table={Rc::new(table)} />
                    <Chart title="The scores" summary="On a scale that suits the highest." plot={game::plot(Mark::Rows, "Name", names, &scores)} />
                </div>
            }
        </>
    }
}
