//! The best levels over a range of budgets, worked out on the pool.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    gemcraft::{Batch, Range, Spacing, Wizard, range_table},
    web::{
        components::{DataTable, Editing, choice, pool_status, warning, whole_field},
        workers::{Status, use_pool},
    },
};

const MAX_ROWS_SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub wizard: Wizard,
    pub edit: Editing<Range>,
}

#[component]
pub(crate) fn RangeTable(Props { wizard, edit }: &Props) -> Html {
    let budgets = edit.state.budgets();
    let pool = use_pool(Batch::all(wizard, budgets.as_deref().unwrap_or_default()));
    let batches = pool.answers().into_iter().map(|(_, builds)| builds);
    let builds = budgets.and_then(|_| batches.collect::<Result<Vec<_>, _>>());
    let spacings = [(Spacing::Ratio, "Factor"), (Spacing::Even, "Amount")];
    let is_partial = pool.status() != Status::Done;
    html! {
        <section class="card spaced" aria-labelledby="range">
            <h2 id="range">{"A table of your own"}</h2>
            <p class="hint">{"For your goal and talismans, over any skill points, with up to 10,000 rows."}</p>
            <div class="fields short">
                {whole_field("From", edit.part(|range| &mut range.from))}
                {whole_field("To", edit.part(|range| &mut range.to))}
                {whole_field("Rows", edit.part(|range| &mut range.rows))}
                {choice("Each row rises by the same", &spacings, edit.state.spacing, edit.field(|range| &mut range.spacing))}
            </div>
            {pool_status(&pool, "Filling the table…")}
            {builds.map_or_else(warning, |builds| html! {
                <DataTable title="Best levels by skill points" table={Rc::new(range_table(&builds.concat()))} {is_partial} most_rows={MAX_ROWS_SHOWN} />
            })}
        </section>
    }
}
