//! The source's shortcuts beside the optimum.

use std::rc::Rc;

use yew::prelude::*;

use super::best::PlanProps;
use crate::web::components::DataTable;

#[component]
pub(crate) fn Shortcuts(PlanProps { plan }: &PlanProps) -> Html {
    let [mana, kill] = plan.shortcuts.exponents;
    html! {
        <section class="card spaced" aria-labelledby="shortcuts">
            <h2 id="shortcuts">{"What the shortcuts lose"}</h2>
            <p class="hint">
                {"The guide offers two, both for experience. Product maximises "}{product(0.556, 0.052)}
                {" of mana power M and kill power K; for your wizard the model is nearer "}{product(mana, kill)}
                {". Fixed shares gives each skill the same part of the points at every level."}
            </p>
            <DataTable title="Levels by each method" table={Rc::new(plan.shortcuts.table())} />
        </section>
    }
}

fn product(mana: f64, kill: f64) -> Html {
    html! { <span class="formula">{"M"}<sup>{format!("{mana:.3}")}</sup>{" × K"}<sup>{format!("{kill:.3}")}</sup></span> }
}
