//! A table of figures that scrolls within itself, and can be saved as CSV.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    table::{Cell, Table, grouped},
    web::export::{download_text, file_name},
};

/// A context: whether the tables within are left over from earlier input, and so must not be saved.
#[derive(Clone, PartialEq)]
pub(crate) struct Stale(pub bool);

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub title: AttrValue,
    pub table: Rc<Table>,
    /// Whether some cells have yet to arrive, which disables the CSV button.
    #[prop_or_default]
    pub is_partial: bool,
    /// The most rows to show. The CSV always has them all.
    #[prop_or(usize::MAX)]
    pub most_rows: usize,
}

#[component]
pub(crate) fn DataTable(Props { title, table, is_partial, most_rows }: &Props) -> Html {
    let onclick = use_callback((title.clone(), table.clone()), |_, (title, table)| {
        download_text(&file_name(title, "csv"), "text/csv", &table.to_csv());
    });
    let is_stale = use_context() == Some(Stale(true));
    let headings: Vec<_> = table.headings().iter().map(String::as_str).collect();
    let row = |cells: &Vec<Cell>| {
        html! { <tr><th scope="row">{cells[0].to_string()}</th> for cell in &cells[1..] { <td>{cell.to_string()}</td> }</tr> }
    };
    html! {
        <div class="data">
            <div class="card-head">
                <h3>{title}</h3>
                <button class="quiet" aria-label={format!("Save as CSV: {title}")} disabled={*is_partial || is_stale} {onclick}>{"CSV"}</button>
            </div>
            <div class="scroller" tabindex="0" role="group" aria-label={title}>
                <table class="figures">
                    {table_head(&headings)}
                    <tbody>{for table.rows().iter().take(*most_rows).map(row)}</tbody>
                </table>
            </div>
            if table.rows().len() > *most_rows {
                <p class="hint">{format!("The first {most_rows} of {} rows. The CSV has them all.", grouped(table.rows().len()))}</p>
            }
        </div>
    }
}

pub(crate) fn table_head(headings: &[&str]) -> Html {
    html! { <thead><tr>for &heading in headings { <th scope="col">{heading}</th> }</tr></thead> }
}
