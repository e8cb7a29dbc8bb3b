//! The deck among Holt's twenty.

use yew::prelude::*;

use crate::{
    magic::{
        Analysis,
        holt::{DECKS, Group, HoltDeck, Model, Study},
    },
    web::{
        charts::{Chart, Mark, Plot, Series, Unit},
        components::table_head,
        format::counted,
    },
};

const YOURS: &str = "Your deck";

pub fn view(analysis: &Analysis, study: &Study) -> Html {
    let yours = HoltDeck {
        name: YOURS,
        cards: study.models.each_ref().map(Model::cards),
        cer: analysis.cer,
    };
    let mut decks: Vec<_> = DECKS.iter().chain([&yours]).collect();
    decks.sort_by(|one, other| other.cer.total_cmp(&one.cer));
    let plot = Plot {
        mark: Mark::Rows,
        x_label: "Deck",
        y_label: "CER".into(),
        unit: Unit::Count,
        categories: decks.iter().map(|deck| deck.name.to_owned()).collect(),
        marked: decks.iter().position(|deck| deck.name == YOURS),
        series: vec![Series {
            name: "CER",
            points: decks.iter().map(|deck| (deck.cer, format!("{:.3}", deck.cer))).collect(),
        }],
    };
    let left_out = study.untyped.iter().map(|(_, copies)| copies).sum::<u32>() + study.ungrouped;
    html! {
        <section class="card study" aria-labelledby="study">
            <h2 id="study">{"Among Holt’s 20 Standard decks of 2013"}</h2>
            <p class="hint">{"The scales are only roughly comparable. His figures are as he printed them, and yours comes from \
                our reading of his formula. On 2013 lists of 13 of his archetypes, that reading gives about 1.4 times his \
                values, in a similar order (Spearman 0.77). His decks have 60 to 64 cards."}</p>
            <div class="columns">
                <Chart title="CER of his decks and yours" summary={format!("On his scale yours would be roughly {:.1}.", analysis.cer / 1.4)} {plot} />
                <div>
                    <table class="figures">
                        {table_head(&[&["Deck"][..], &Group::ALL.map(Group::name)].concat())}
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
