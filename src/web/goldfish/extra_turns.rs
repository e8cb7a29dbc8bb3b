//! The score after any number of extra turns.

use yew::prelude::*;

use super::readout;
use crate::{
    goldfish::{ExtraTurns, Growth, Number},
    web::components::{Editing, pick, text_field, warning},
    words::capitalised,
};

const GROWTHS: [&str; 5] = [
    "Multiplied by c",
    "Squared",
    "Raised to the power c",
    "Raised to itself",
    "Made the exponent of c",
];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub edit: Editing<ExtraTurns>,
    /// The engine's final score, unless its sheet has a fault.
    pub final_score: Option<Number>,
}

#[component]
pub(crate) fn Extra(Props { edit, final_score }: &Props) -> Html {
    let growth = &edit.state.growth;
    let answer = use_memo((edit.state.clone(), final_score.clone()), |(extra, final_score)| {
        answer(extra, final_score.clone()).unwrap_or_else(|refusal| refusal)
    });
    let engines = final_score.as_ref().map(|score| format!(", {}", readout::marked(score)));
    let growths: Vec<_> = Growth::ALL.into_iter().zip(GROWTHS.map(str::to_owned)).collect();
    html! {
        <section class="card extra" aria-labelledby="extra">
            <h2 id="extra">{"Take extra turns"}</h2>
            <p class="hint">{format!("Leave the score blank to start from the engine’s{}.", engines.unwrap_or_default())}</p>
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

fn answer(
    ExtraTurns { score, growth, constant, turns }: &ExtraTurns,
    final_score: Option<Number>,
) -> Result<Html, Html> {
    let read = |whose, text: &str| {
        text.parse::<Number>().map_err(|fault| readout::fault(whose, text, &fault))
    };
    let constant = if growth.has_constant() { read("Constant", constant)? } else { 1.into() };
    let score = match score.trim() {
        "" => final_score.ok_or_else(
            || html! { <p>{"The engine has no score. Mend its sheet, or type a score here."}</p> },
        )?,
        _ => read("Score", score)?,
    };
    let after = growth.after(&read("Turns", turns)?, &score, &constant);
    let after = after.map_err(|cause| warning(capitalised(&cause.to_string())))?;
    Ok(
        html! { <>{readout::figure("after-turns", &after)}<p class="hint">{"In closed form: "}{growth.closed_form()}{"."}</p></> },
    )
}
