//! The deck's rank in each format.

use yew::prelude::*;

use crate::{
    magic::{Analysis, Percentile, Standing},
    web::components::table_head,
    words::percent,
};

pub(crate) fn view(analysis: &Analysis) -> Html {
    let row = |standing: Standing| {
        html! {
            <tr>
                <th scope="row">{standing.title()}<small>{format!("{} decks, {}", standing.decks, standing.date)}</small></th>
                {rank(standing.of_on_curve(analysis), percent)}
                {rank(standing.of_colours(analysis), percent)}
                {rank(Some(standing.of_cer(analysis)), |cer| format!("{cer:.2}"))}
            </tr>
        }
    };
    html! {
        <section class="card formats" aria-labelledby="formats">
            <h2 id="formats">{"Among other decks"}</h2>
            <p class="hint">{"About how many of each format’s decks have a lower figure than yours. The samples are small, and dated \
                by when they were collected. Cheap spells raise On curve and costly ones raise CER, so a low rank need not be a fault."}</p>
            <table>
                {table_head(&["Format", "On curve", "Colours", "CER"])}
                <tbody>{for Standing::built_in(analysis.as_played).into_iter().map(row)}</tbody>
            </table>
        </section>
    }
}

fn rank(rank: Option<Percentile>, show: fn(f64) -> String) -> Html {
    let Some(rank) = rank else { return html! { <td>{"–"}</td> } };
    html! {
        <td>
            <b>{rank.words()}</b><small>{format!("median {}", show(rank.median))}</small>
            <span class="bar"><span style={format!("width: {:.1}%", 100.0 * rank.share_below)} /></span>
        </td>
    }
}
