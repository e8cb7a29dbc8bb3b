//! The chance of casting the spell this round, and in later ones.

use std::rc::Rc;

use yew::prelude::*;

use super::Panel;
use crate::{
    table::Cell,
    web::{
        charts::{Chart, Plot, Series, numbered},
        components::{Count, DataTable, warning},
    },
    words::counted,
    wyld::{Odds, Score, Sheet, Verdict},
};

/// The chances for this round. Its height does not depend on the cards in play, since their grid
/// stands below it.
#[component]
pub(crate) fn Casting(Panel { odds, edit, .. }: &Panel) -> Html {
    let sheet = &edit.state;
    let fault = odds.rounds().err().filter(|_| sheet.pile.size() > 0);
    html! {
        <section class="card casting" aria-labelledby="casting">
            <h2 id="casting">{"Will I make it this round?"}</h2>
            <div class="fields">
                <Count label="Cards each round" value={sheet.per_round} onchange={edit.field(|sheet| &mut sheet.per_round)} />
                <Count label="Points to reach" value={sheet.target} onchange={edit.field(|sheet| &mut sheet.target)} />
            </div>
            if let Some(fault) = fault { {warning(fault)} }
            else { <div class="scores">{for Score::ALL.map(|score| headline(odds, score))}</div> }
        </section>
    }
}

#[component]
pub(crate) fn Rounds(panel @ Panel { odds, .. }: &Panel) -> Html {
    let pile = &odds.sheet.pile;
    let verdict = |score| {
        let verdict = odds.verdict(score).ok().flatten();
        let class =
            classes!("verdict", matches!(verdict, Some(Verdict::OutOfReach(_))).then_some("fault"));
        let words = verdict.map_or("…".to_owned(), |verdict| format!("{verdict}."));
        html! { <div><h3>{pile.name_of(score)}</h3><p {class}><b>{words}</b></p></div> }
    };
    let Some((rounds, table)) = odds.open_rounds().ok().zip(odds.casting_table().ok()) else {
        return html! { if pile.size() == 0 { {warning("No cards are left to draw.")} } };
    };
    html! {
        <section class="card rounds" aria-labelledby="rounds">
            <h2 id="rounds">{"How many rounds will it take?"}</h2>
            <div class="scores">{for Score::ALL.map(verdict)}</div>
            <div class="columns">
                <Chart title="The chance by each round" summary="The chance of having enough points after each round." plot={plot(odds, &rounds)} />
                <DataTable title="Round by round" table={Rc::new(table)} is_partial={panel.is_partial()} />
            </div>
        </section>
    }
}

/// The headlines as one sentence.
pub(crate) fn in_brief(odds: &Odds) -> String {
    let Sheet { pile, target, .. } = &*odds.sheet;
    let chances =
        Score::ALL.map(|score| format!("{}\u{a0}{}", pile.name_of(score), chance(odds, score)));
    format!(
        "To reach {target} with {}: {}",
        counted(odds.next_draw(), "more card"),
        chances.join(", ")
    )
}

fn chance(odds: &Odds, score: Score) -> String {
    let chance = odds.chance(score, odds.next_draw(), odds.sheet.target);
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
    html! {
        <div>
            <h3>{sheet.pile.name_of(score)}</h3>
            <p class="figure"><output>{chance(odds, score)}</output></p>
            <p class="verdict">{meaning}</p>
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
