//! The readable output of `curveout deck`.

use comfy_table::{CellAlignment, Table, presets};

use super::printable;
use crate::magic::{Analysis, ManaSource, Spell};

pub(crate) fn report(file: &str, analysis: &Analysis) -> String {
    let mut parts = vec![headlines(file, analysis)];
    if !analysis.spells.is_empty() {
        parts.push(spells(&analysis.spells));
    }
    parts.extend(analysis.estimate_legend().map(|legend| format!("~ {legend}")));
    let unrated = analysis.unrated.iter().map(|card| {
        format!("Not rated: {} {} ({})", card.copies, printable(&card.name), card.reason)
    });
    parts.push(unrated.collect::<Vec<_>>().join("\n"));
    if !analysis.mana_sources.is_empty() {
        parts.push(lands(&analysis.mana_sources));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn headlines(file: &str, analysis: &Analysis) -> String {
    let Analysis { deck_size, lands, sideboard, unknown, cer, .. } = analysis;
    let mut counts = format!("{file}: {deck_size} cards, {lands} lands");
    for (count, what) in [(unknown, "unknown"), (sideboard, "in the sideboard")] {
        if *count > 0 {
            counts += &format!(", {count} {what}");
        }
    }
    if !analysis.commanders.is_empty() {
        counts += &format!(", led by {}", analysis.commanders.join(" and "));
    }
    let on_curve = analysis.on_curve.map(|chance| percent(chance, analysis.is_exact()));
    let on_curve = on_curve.as_deref().unwrap_or("no spell to rate");
    let partial = if analysis.is_partial() { " (partial)" } else { "" };
    let figures = format!("CER       {cer:.3} points{partial}\nOn curve  {on_curve}{partial}");
    let lines = [Some(printable(&counts)), analysis.size_warning(), Some(figures)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn spells(spells: &[Spell]) -> String {
    let header =
        ["Spell", "Cost", "Turn", "CER", "Draw+cast", "When drawn", "Too few", "Colours", "Tapped"];
    let rows = spells.iter().map(|spell| {
        let (odds, misses) = (spell.odds, spell.odds.misses);
        let term = if spell.commander { "-".to_owned() } else { format!("{:.4}", spell.cer_term) };
        let name = format!("{} {}", spell.copies, printable(spell.title()));
        let chances = [
            odds.draw_and_cast,
            odds.cast_when_drawn,
            misses.too_few_lands,
            misses.wrong_colours,
            misses.tapped_land,
        ];
        [name, spell.face.cost.to_string(), spell.turn.to_string(), term]
            .into_iter()
            .chain(chances.map(|chance| percent(chance, odds.exact)))
            .collect()
    });
    let mut table = table(&header, rows);
    table
        .column_iter_mut()
        .skip(2)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.trim_fmt()
}

fn lands(lands: &[ManaSource]) -> String {
    let rows = lands.iter().map(|land| {
        let reading = [Some(&land.reading), land.assumption.as_ref()];
        let reading: Vec<_> = reading.into_iter().flatten().map(String::as_str).collect();
        let name = format!("{} {}", land.copies, printable(&land.name));
        vec![name, land.colours.clone(), reading.join(" ")]
    });
    table(&["Land", "Makes", "Read as"], rows).trim_fmt()
}

pub(crate) fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Table {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header).add_rows(rows);
    table.column_iter_mut().for_each(|column| {
        column.set_padding((0, 2));
    });
    table
}

pub(crate) fn percent(chance: f64, exact: bool) -> String {
    format!("{}{:.1}%", if exact { "" } else { "~" }, 100.0 * chance)
}
