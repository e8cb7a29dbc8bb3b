//! Printing named tables as text, CSV or JSON.

use std::io::{self, Write};

use anyhow::Result;
use comfy_table::CellAlignment;
use serde_json::{Value, json};

use super::{printable, tables};
use crate::table::{Cell, Table};

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print JSON, an object a line
    #[arg(long)]
    pub json: bool,
    /// Print CSV, with a blank line between tables
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Output {
    pub(crate) fn print(&self, tables: &[(&str, Table)]) -> Result<()> {
        let written = tables.iter().map(|(name, table)| match self {
            Self { json: true, .. } => as_json(name, table).to_string(),
            Self { csv: true, .. } => {
                table.to_csv().trim_start_matches('\u{feff}').trim_end().to_owned()
            }
            _ => format!("{}\n{}", printable(name), as_text(table)),
        });
        Ok(writeln!(
            io::stdout(),
            "{}",
            written.collect::<Vec<_>>().join(if self.json { "\n" } else { "\n\n" })
        )?)
    }
}

fn as_text(table: &Table) -> String {
    let headings: Vec<_> = table.headings().iter().map(String::as_str).collect();
    let rows = table
        .rows()
        .iter()
        .map(|row| row.iter().map(|cell| printable(&cell.to_string())).collect());
    let mut text = tables::table(&headings, rows);
    for (index, column) in text.column_iter_mut().enumerate() {
        if !table.rows().iter().any(|row| matches!(row[index], Cell::Text(_))) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    text.trim_fmt()
}

fn as_json(name: &str, table: &Table) -> Value {
    let value = |cell: &Cell| match *cell {
        Cell::Number(number) if number.fract() == 0.0 => json!(number as i64),
        Cell::Number(number) | Cell::Precise(number) | Cell::Chance(number) => json!(number),
        // Past 2^53, a JSON number would lose digits in most readers.
        Cell::Count(ref count) => json!(count.to_string()),
        Cell::Blank => Value::Null,
        _ => json!(cell.to_string()),
    };
    let keys = || table.headings().iter().map(|heading| heading.to_lowercase().replace(' ', "_"));
    let rows = table.rows().iter().map(|row| Value::from_iter(keys().zip(row.iter().map(value))));
    json!({ "table": name, "rows": Value::from_iter(rows) })
}
