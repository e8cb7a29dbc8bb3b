//! One score in every notation.

use std::rc::Rc;

use yew::prelude::*;

use super::readout;
use crate::{
    goldfish::{Base, Notation, Number, Sheet, conversion_table},
    web::components::{DataTable, EditProps, decimal_field, text_field},
};

#[component]
pub(crate) fn Converter(EditProps { edit }: &EditProps<Sheet>) -> Html {
    let Sheet { score, base, .. } = &edit.state;
    let answer = use_memo((score.clone(), base.clone()), |(score, base)| {
        match (score.parse::<Number>(), base.parse::<Base>()) {
            _ if score.trim().is_empty() => {
                html! { <p class="hint">{"Type a score, such as 2^^^4."}</p> }
            }
            (Err(fault), _) => readout::fault("Score", score, &fault),
            (_, Err(fault)) => readout::fault("Base", base, &fault),
            (Ok(score), Ok(base)) => {
                html! { <>{readout::figure("converted", &score)}{notations(&Notation::all(&score, base))}</> }
            }
        }
    });
    let table = use_memo((), |()| conversion_table());
    html! {
        <section class="card converter" aria-labelledby="converter">
            <h2 id="converter">{"Convert a score"}</h2>
            <div class="fields">
                {text_field("Score", edit.part(|sheet| &mut sheet.score))}
                {decimal_field("Base", edit.part(|sheet| &mut sheet.base))}
            </div>
            <p class="hint short-help">{"Such as 3e50, 2^^5, or 10{5}3 for five arrows. The key is at the foot of the page."}</p>
            {Html::clone(&answer)}
            <details>
                <summary>{"Base 2 and base 10, and why they do not quite reverse"}</summary>
                <p class="hint">{"A tall 2↑↑n is 10↑↑(n − 2.367), yet a tall 10↑↑n is 2↑↑(n + 2.308). The two rules start from \
                    whole heights in different bases, and a fractional height is only a straight line between whole ones, which \
                    bends differently in each base. Converting one score there and back does return it. Only the shortcuts differ."}</p>
                <DataTable title="Conversions" table={Rc::clone(&table)} />
            </details>
        </section>
    }
}

fn notations(all: &[Notation]) -> Html {
    let first_with_steps = all.iter().position(|one| !one.steps.is_empty());
    html! {
        <dl class="notations">
            for (index, Notation { name, text, steps, .. }) in all.iter().enumerate() {
                <dt>{name}</dt>
                <dd>
                    if steps.is_empty() { <b>{breakable(text)}</b> } else {
                        <details open={Some(index) == first_with_steps}>
                            <summary><b>{text}</b></summary>
                            <ol>for step in steps { <li>{step}</li> }</ol>
                        </details>
                    }
                </dd>
            }
        </dl>
    }
}

/// Adds a line-break opportunity after each comma, so that a long number wraps between thousands.
fn breakable(text: &str) -> Html {
    html! { for group in text.split_inclusive(',') { {group}<wbr /> } }
}
