//! The score after any number of extra turns.

use yew::prelude::*;

use super::readout;
use crate::{
    goldfish::{ExtraTurns, Growth, Number},
    web::{
        components::{EditProps, pick, text_field, warning},
        format::capitalised,
    },
};

const GROWTHS: [&str; 5] = [
    "Multiplied by c",
    "Squared",
    "Raised to the power c",
    "Raised to itself",
    "Made the exponent of c",
];

#[component]
pub fn Extra(EditProps { edit }: &EditProps<ExtraTurns>) -> Html {
    let growth = &edit.state.growth;
    let answer =
        use_memo(edit.state.clone(), |extra| answer(extra).unwrap_or_else(|refusal| refusal));
    let growths: Vec<_> = Growth::ALL.into_iter().zip(GROWTHS.map(str::to_owned)).collect();
    html! {
        <section class="card extra" aria-labelledby="extra">
            <h2 id="extra">{"Take extra turns"}</h2>
            <div class="fields">
                {text_field("Score now, s", edit.part(|extra| &mut extra.score))}
                {pick("Each turn it is", growths, *growth, edit.field(|extra| &mut extra.growth))}
                if growth.has_constant() { {text_field("Constant, c", edit.part(|extra| &mut extra.constant))} }
                {text_field("Turns, n", edit.part(|extra| &mut extra.turns))}
            </div>
            {Html::clone(&answer)}
        </section>
    }
}

fn answer(ExtraTurns { score, growth, constant, turns }: &ExtraTurns) -> Result<Html, Html> {
    let read = |whose, text: &str| {
        text.parse::<Number>().map_err(|fault| readout::fault(whose, text, &fault))
    };
    let constant = if growth.has_constant() { read("Constant", constant)? } else { 1.into() };
    let after = growth.after(&read("Turns", turns)?, &read("Score", score)?, &constant);
    let after = after.map_err(|cause| warning(capitalised(&cause.to_string())))?;
    Ok(
        html! { <>{readout::figure("after-turns", &after)}<p class="hint">{"In closed form: "}{growth.closed_form()}{"."}</p></> },
    )
}
