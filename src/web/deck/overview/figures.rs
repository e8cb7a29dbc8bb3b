//! The three figures that sum a deck up, each with its rank.

use yew::prelude::*;

use crate::{
    magic::document::summary::{Headline, Summary},
    words::capitalised,
};

pub(super) fn view(summary: &Summary) -> Html {
    let [cer, on_curve, colours] = summary.headlines();
    html! {
        <div class="three-figures">
            {figure("cer", cer, "Curve Efficiency Rating: a score, not a chance")}
            {figure("on-curve", on_curve, "How often your lands can cast a spell on its turn")}
            {figure("colours", colours, "The same, given enough lands")}
        </div>
    }
}

fn figure(id: &'static str, headline: Headline, meaning: &'static str) -> Html {
    let Headline { name, figure, label, rank } = headline;
    // One figure is enough to read out at each keystroke.
    let live = (id != "on-curve").then_some("off");
    html! {
        <div>
            <h3 title={meaning}>{name}</h3>
            <p class="figure"><output {id} aria-live={live}>{figure}</output><small>{" "}{label}</small></p>
            if let Some((share_below, words)) = rank {
                <p class="rank" style={format!("--share: {:.0}%", 100.0 * share_below)}>{capitalised(&words)}</p>
            }
        </div>
    }
}
