//! The leaderboard.

use std::rc::Rc;

use yew::prelude::*;

use super::{game, readout};
use crate::{
    goldfish::{Number, ScoreEntry, Sheet, ranks},
    table::{Cell, Table},
    web::{
        charts::{Chart, Mark},
        components::{DataTable, EditProps, caution, text_box},
    },
};

/// As many letters as a chart has room for.
const NAME_ON_CHART: usize = 13;

#[component]
pub(crate) fn Board(EditProps { edit }: &EditProps<Vec<ScoreEntry>>) -> Html {
    let entries = &edit.state[..edit.state.len().min(Sheet::MAX_ENTRIES)];
    let standings = use_memo(entries.to_vec(), |entries| standings(entries));
    let row = |index: usize| {
        html! {
            <div class="buttons">
                {text_box(format!("Name {}", index + 1), edit.part(move |entries| &mut entries[index].name))}
                {text_box(format!("Score {}", index + 1), edit.part(move |entries| &mut entries[index].score))}
                <button class="quiet" onclick={edit.with(move |entries, _| drop(entries.remove(index)))}>{"Remove"}</button>
            </div>
        }
    };
    let add = edit.with(|entries, _| {
        entries.push(ScoreEntry {
            name: format!("Player {}", entries.len() + 1),
            ..ScoreEntry::default()
        })
    });
    html! {
        <section class="card board" aria-labelledby="board">
            <h2 id="board">{"Who won?"}</h2>
            <p class="hint">{"A name and a score for each, in any notation. Scores that cannot be told apart at our precision tie."}</p>
            {for (0..entries.len()).map(row)}
            if edit.state.len() < Sheet::MAX_ENTRIES { <button onclick={add}>{"Add a score"}</button> }
            if edit.state.len() > Sheet::MAX_ENTRIES { {caution("Only the first 32 scores are ranked, which is the limit.")} }
            {Html::clone(&standings)}
        </section>
    }
}

fn standings(entries: &[ScoreEntry]) -> Html {
    let (mut names, mut typed, mut scores, mut faults) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for ScoreEntry { name, score } in entries.iter().filter(|entry| !entry.score.trim().is_empty())
    {
        match score.parse::<Number>() {
            Ok(value) => {
                names.push(name);
                typed.push(score.trim());
                scores.push(value);
            }
            Err(fault) => {
                faults.push(readout::fault(&format!("{name} is left out. Score"), score, &fault))
            }
        }
    }
    let ranked = ranks(&scores);
    let row = |&(index, rank): &(usize, usize)| {
        let is_tied = ranked.iter().filter(|(_, other)| *other == rank).count() > 1;
        let rank = if is_tied { format!("{rank} (tie)") } else { rank.to_string() };
        [rank, names[index].clone(), typed[index].to_owned(), readout::marked(&scores[index])]
            .map(Cell::Text)
            .into()
    };
    let table = Table::new(["Rank", "Name", "Score", "Value"], ranked.iter().map(row));
    let in_order = ranked.iter().map(|&(index, _)| {
        (names[index].chars().take(NAME_ON_CHART).collect(), scores[index].clone())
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
