//! The distributions for one size of hand, true or as published.

use std::rc::Rc;

use yew::prelude::*;

use super::{Panel, in_play};
use crate::{
    table::Cell,
    web::{
        charts::{Chart, Mark, Plot, Series},
        components::{Count, DataTable, Switch, caution, choice, warning},
    },
    words::{counted, signed},
    wyld::{Counting, Distribution, Score, Sheet, View},
};

#[component]
pub(crate) fn Hand(panel @ Panel { odds, edit, .. }: &Panel) -> Html {
    let (sheet, is_partial) = (&edit.state, panel.is_partial());
    html! {
        <section class="card hand" aria-labelledby="hand">
            <h2 id="hand">{"The points in a hand"}</h2>
            <div class="fields">
                <Count label="Cards drawn" value={sheet.hand} onchange={edit.field(|sheet| &mut sheet.hand)} />
                {choice("Score", &Score::ALL.map(|score| (score, sheet.pile.name_of(score))),
                    sheet.score, edit.field(|sheet| &mut sheet.score))}
                {choice("Hands with", &View::ALL.map(|view| (view, view.name())),
                    sheet.view, edit.field(|sheet| &mut sheet.view))}
                <Switch label="Count hands" sides={["Unordered", "Ordered"]} value={sheet.ordered} onchange={edit.field(|sheet| &mut sheet.ordered)} />
                <Switch label="Figures" sides={["True", "As published"]} value={sheet.as_published}
                    onchange={edit.with(|sheet, on| (sheet.as_published, sheet.ordered) = (on, on))} />
            </div>
            {in_play::reminder(&sheet.pile)}
            if sheet.as_published {
                <p class="notice">{"Wordman’s program takes two faces of one suit for the same card, so it drops every hand that draws \
                    such a pair. Faces score nothing, so its figures run high. This panel now does the same, which gives his tables \
                    for 3, 4 and 5 cards. The other panels still count every hand."}</p>
            }
            {match odds.summary_table().and_then(|summary| Ok((summary, odds.distribution_table()?))) {
                Err(cause) => warning(cause),
                Ok((summary, table)) => html! {
                    <>
                        {charts(panel)}
                        <DataTable title="Averages" table={Rc::new(summary)} {is_partial} />
                        <DataTable title={format!("Hands with {} so many points", sheet.view.name().to_lowercase())} table={Rc::new(table)} {is_partial} />
                    </>
                },
            }}
        </section>
    }
}

fn charts(panel @ Panel { odds, .. }: &Panel) -> Html {
    let sheet = &*odds.sheet;
    let get = |counting| odds.get(sheet.score, counting, sheet.hand);
    let Some((truth, shown)) = get(Counting::True).zip(get(sheet.counting())) else {
        return html! { <p class="empty">{panel.missing()}</p> };
    };
    let Some(mean) = shown.mean() else {
        return caution("Every such hand has two faces of one suit, so none is left.");
    };
    let scores: Vec<_> = truth.scores().into_iter().flatten().collect();
    let chances = |hands: &Distribution| -> Vec<_> {
        scores.iter().map(|&points| hands.share(&sheet.view.hands(hands, points))).collect()
    };
    let series = |name, chances: &[f64]| Series {
        name,
        points: chances.iter().map(|&chance| (chance, Cell::Chance(chance).to_string())).collect(),
    };
    let (true_chances, shown_chances) = (chances(truth), chances(shown));
    let excess = shown_chances
        .iter()
        .zip(&true_chances)
        .map(|(shown, truth)| (shown - truth, format!("{}%", signed(100.0 * (shown - truth), 3))));
    let title = format!("{} in {}", sheet.pile.name_of(sheet.score), counted(sheet.hand, "card"));
    html! {
        <>
            <Chart {title} summary={format!("The mean is {mean:.2} points.")} plot={plot(sheet, &scores, series("Chance", &shown_chances))} />
            if sheet.as_published {
                <Chart title="Published minus true" summary={format!("The true mean is {:.2} points.", truth.mean().unwrap_or(mean))}
                    plot={Plot { mark: Mark::Bars, y_label: "Difference".into(), ..plot(sheet, &scores, Series { name: "Difference", points: excess.collect() }) }} />
            }
        </>
    }
}

fn plot(sheet: &Sheet, scores: &[u32], series: Series) -> Plot {
    let x_label = ["Points", "Points, at least", "Points, at most"][sheet.view as usize];
    Plot {
        mark: if sheet.view == View::Exactly { Mark::Bars } else { Mark::Lines },
        ..Plot::chances(x_label, scores.iter().map(u32::to_string).collect(), vec![series])
    }
}
