//! The deck among Holt's twenty.

use yew::prelude::*;

use crate::{
    magic::{
        Analysis,
        holt::{DECKS, HoltCategory, HoltDeck, Model, Study},
    },
    sorting::sort_by,
    web::{
        charts::{Chart, Mark, Plot, Series, Unit},
        components::table_head,
    },
    words::counted,
};

const YOURS: &str = "Your deck";
/// How many times higher our CER is than Holt's, on lists of his archetypes.
const OURS_TO_HOLTS: f64 = 1.4;

pub(crate) fn view(analysis: &Analysis, study: &Study) -> Html {
    let yours = HoltDeck {
        name: YOURS,
        cards: study.models.each_ref().map(Model::cards),
        cer: analysis.cer / OURS_TO_HOLTS,
    };
    let mut decks: Vec<_> = DECKS.iter().chain([&yours]).collect();
    sort_by(&mut decks, |one, other| other.cer.total_cmp(&one.cer));
    let label = |deck: &HoltDeck| match deck.name {
        YOURS => format!("≈ {:.1}", deck.cer),
        _ => format!("{:.3}", deck.cer),
    };
    let plot = Plot {
        mark: Mark::Rows,
        x_label: "Deck",
        y_label: "CER".into(),
        unit: Unit::Count,
        categories: decks.iter().map(|deck| deck.name.to_owned()).collect(),
        marked: decks.iter().position(|deck| deck.name == YOURS),
        series: vec![Series {
            name: "CER",
            points: decks.iter().map(|deck| (deck.cer, label(deck))).collect(),
        }],
    };
    let left_out = study.cards_left_out();
    html! {
        <section class="card study" aria-labelledby="study">
            <h2 id="study">{"Among Holt’s 20 Standard decks of 2013"}</h2>
            <p class="hint">{"The scales are only roughly comparable. His figures are as he printed them, and yours comes from \
                our reading of his formula. On 2013 lists of 13 of his archetypes, that reading gives about 1.4 times his \
                values, in a similar order (Spearman 0.77). His decks have 60 to 64 cards."}</p>
            <div class="columns">
                <Chart title="CER of his decks and yours" summary={format!("Yours is an estimate on his scale: {:.3} divided by {OURS_TO_HOLTS}.", analysis.cer)} {plot} />
                <div>
                    <table class="figures">
                        {table_head(&[&["Deck"][..], &HoltCategory::ALL.map(HoltCategory::name)].concat())}
                        <tbody>
                            for deck in &decks {
                                <tr class={classes!((deck.name == YOURS).then_some("yours"))}>
                                    <th scope="row">{deck.name}</th> for cards in deck.cards { <td>{cards}</td> }
                                </tr>
                            }
                        </tbody>
                    </table>
                    <p class="hint">
                        {"A multicoloured spell counts only in the last column."}
                        if left_out > 0 { {format!(" Your row leaves out {} with no known type or cost.", counted(left_out, "card"))} }
                    </p>
                </div>
            </div>
        </section>
    }
}
