//! Will the spell be cast this round, and if not, when?

use std::rc::Rc;

use yew::prelude::*;

use super::Panel;
use crate::{
    table::Cell,
    web::{
        charts::{Chart, Plot, Series, numbered},
        components::{Count, DataTable, warning},
        format::counted,
    },
    wyld::{Odds, Score, Sheet, Verdict},
};

#[component]
pub fn Casting(Panel { odds, edit, is_partial }: &Panel) -> Html {
    let sheet = &edit.state;
    html! {
        <section class="card casting" aria-labelledby="casting">
            <h2 id="casting">{"Will I make it this round?"}</h2>
            <div class="fields">
                <Count label="Cards each round" value={sheet.per_round} onchange={edit.field(|sheet| &mut sheet.per_round)} />
                <Count label="Points to reach" value={sheet.target} onchange={edit.field(|sheet| &mut sheet.target)} />
            </div>
            {match odds.open_rounds().and_then(|rounds| Ok((rounds, odds.casting_table()?))) {
                Err(cause) => warning(cause),
                Ok((rounds, table)) => html! {
                    <>
                        <div class="scores">{for Score::ALL.map(|score| headline(odds, score))}</div>
                        <div class="columns">
                            <Chart title="The chance by each round" summary="Of standing at the target after that round." plot={plot(odds, &rounds)} />
                            <DataTable title="Round by round" table={Rc::new(table)} {is_partial} />
                        </div>
                    </>
                },
            }}
        </section>
    }
}

/// The headlines as one sentence.
pub fn in_brief(odds: &Odds) -> String {
    let Sheet { pile, per_round, target, .. } = &*odds.sheet;
    let chances =
        Score::ALL.map(|score| format!("{}\u{a0}{}", pile.name_of(score), chance(odds, score)));
    format!("To reach {target} with {}: {}", counted(*per_round, "more card"), chances.join(", "))
}

fn chance(odds: &Odds, score: Score) -> String {
    let chance = odds.chance(score, odds.sheet.per_round, odds.sheet.target);
    chance.map_or("…".to_owned(), |chance| Cell::Chance(chance).to_string())
}

fn headline(odds: &Odds, score: Score) -> Html {
    let sheet = &odds.sheet;
    let suit = sheet.pile.favoured.name().to_lowercase();
    let meaning = match score {
        Score::Total => "Every card counts.".to_owned(),
        Score::Negated => {
            format!("Each face cancels the highest number of its suit, except in {suit}.")
        }
        Score::Favoured => format!("Only {suit} count."),
    };
    let verdict = odds.verdict(score).ok().flatten();
    html! {
        <div>
            <h3>{sheet.pile.name_of(score)}</h3>
            <p class="figure"><output>{chance(odds, score)}</output></p>
            <p class={classes!("verdict", matches!(verdict, Some(Verdict::OutOfReach(_))).then_some("fault"))}>
                if let Some(verdict) = verdict { <b>{verdict.to_string()}{". "}</b> }{meaning}
            </p>
        </div>
    }
}

fn plot(odds: &Odds, rounds: &[u32]) -> Plot {
    let series = |score| {
        let chances =
            rounds.iter().map_while(|&drawn| odds.chance(score, drawn, odds.sheet.target));
        Series {
            name: odds.sheet.pile.name_of(score),
            points: chances.map(|chance| (chance, Cell::Chance(chance).to_string())).collect(),
        }
    };
    Plot::chances("Round", numbered(1..=rounds.len()), Score::ALL.map(series).into())
}
