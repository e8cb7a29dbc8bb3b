//! The deck's rank in each format.

use yew::prelude::*;

use crate::{
    magic::{Analysis, Standing},
    web::{
        components::table_head,
        format::{capitalised, percent},
    },
};

pub fn view(analysis: &Analysis) -> Html {
    let row = |standing: Standing| {
        let Standing { sample, date, decks, cer, on_curve, .. } = standing;
        let median = cer.len() / 2;
        html! {
            <tr>
                <th scope="row">{capitalised(&sample.replace('-', " "))}<small>{format!("{decks} decks, {date}")}</small></th>
                {rank(analysis.on_curve.map(|figure| Standing::share_below(&on_curve, figure)), percent(on_curve[median]))}
                {rank(Some(Standing::share_below(&cer, analysis.cer)), format!("{:.2}", cer[median]))}
            </tr>
        }
    };
    html! {
        <section class="card formats" aria-labelledby="formats">
            <h2 id="formats">{"Among other decks"}</h2>
            <p class="hint">{"About how many of each format’s decks have a lower figure than yours. The samples are small, and dated \
                by when they were collected. Cheap spells raise On curve and costly ones raise CER, so a low rank need not be a fault."}</p>
            <table>
                {table_head(&["Format", "On curve", "CER"])}
                <tbody>{for Standing::built_in().into_iter().map(row)}</tbody>
            </table>
        </section>
    }
}

fn rank(share: Option<f64>, median: String) -> Html {
    let Some(share) = share else { return html! { <td>{"–"}</td> } };
    let words = match (100.0 * share).round() {
        ..=0.0 => "Below all".to_owned(),
        100.0.. => "Above all".to_owned(),
        percent => format!("Above {percent}%"),
    };
    html! {
        <td>
            <b>{words}</b><small>{format!("median {median}")}</small>
            <span class="bar"><span style={format!("width: {:.1}%", 100.0 * share)} /></span>
        </td>
    }
}
