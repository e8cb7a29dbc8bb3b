//! Holt's four regression models, worked for the deck.

use yew::prelude::*;

use crate::{
    magic::holt::{Model, Study, Term},
    web::{components::table_head, deck::cards::with_cards},
};

pub(crate) fn view(study: &Study) -> Html {
    let results: Vec<_> =
        study.models.iter().map(|model| format!("{:.3}", model.result())).collect();
    html! {
        <section class="card models" aria-labelledby="models">
            <h2 id="models">{"Holt’s regression models"}</h2>
            <p class="lead">{results.join(" + ").replace("+ -", "− ")}{" = "}<b id="model-sum">{format!("{:.3}", study.sum())}</b></p>
            <p class="hint">{"His coefficients times your counts. He fitted each model alone to 20 decks, so the sum is not \
                on the scale of CER and is no guide to what to change. “2-G” is a green spell of mana value 2, “C” is colourless, \
                and “Land” makes only colourless mana. Any land of one colour is counted as a basic."}</p>
            {cards("Left out, as their type is unknown", &study.untyped)}
            <div class="columns">{for study.models.iter().map(model)}</div>
        </section>
    }
}

fn model(model: &Model) -> Html {
    let (used, unused): (Vec<_>, Vec<_>) = model.terms.iter().partition(|term| term.count > 0);
    let row = |term: &Term| {
        html! {
            <tr>
                <th scope="row">{term.variable}</th><td>{term.count}</td><td>{term.coefficient}</td>
                <td>{format!("{:.3}", term.contribution())}</td>
            </tr>
        }
    };
    let unused: Vec<_> =
        unused.into_iter().map(|term| format!("{} {}", term.variable, term.coefficient)).collect();
    html! {
        <div>
            <table class="figures">
                {table_head(&[model.group.name(), "Count", "Coefficient", "Adds"])}
                <tbody>
                    <tr><th scope="row" colspan="3">{"Intercept"}</th><td>{format!("{:.3}", model.intercept)}</td></tr>
                    {for used.into_iter().map(row)}
                    <tr class="yours"><th scope="row" colspan="3">{"Result"}</th><td>{format!("{:.3}", model.result())}</td></tr>
                </tbody>
            </table>
            {cards("He has no variable for", &model.unmodelled)}
            if !unused.is_empty() { <details class="hint"><summary>{"His other coefficients"}</summary>{unused.join("; ")}</details> }
        </div>
    }
}

fn cards(why: &str, cards: &[(String, u32)]) -> Html {
    let names: Vec<_> = cards.iter().map(|(name, copies)| format!("{copies} {name}")).collect();
    html! { if !names.is_empty() { <p class="hint">{with_cards(format!("{why}: {}.", names.join("; ")))}</p> } }
}
