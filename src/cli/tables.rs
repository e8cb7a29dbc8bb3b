//! The readable output of `curveout deck`.

use comfy_table::{CellAlignment, Table, presets};

use super::printable;
use crate::{
    magic::{Analysis, ManaSource, Spell},
    words::listed,
};

pub(crate) fn report(file: &str, analysis: &Analysis, with_format: bool) -> String {
    let mut parts = vec![headlines(file, analysis)];
    if with_format {
        let name = [format!("Format    {}", analysis.format.name())];
        let lines = name.iter().chain(&analysis.format_notes).map(|line| printable(line));
        parts[0] += &lines.map(|line| format!("\n{line}")).collect::<String>();
    }
    if !analysis.spells.is_empty() {
        parts.push(spells("Spell", &analysis.spells, analysis.as_played));
    }
    if analysis.as_played && !analysis.sideboard_spells.is_empty() {
        parts.push(spells("Sideboard", &analysis.sideboard_spells, true));
    }
    parts.extend(analysis.estimate_legend().map(|legend| format!("~ {legend}")));
    let outside = analysis.sideboard_unrated.iter().filter(|_| analysis.as_played);
    let unrated = analysis.unrated.iter().chain(outside).map(|card| {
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
    let mut figures = format!("CER       {cer:.3} points{partial}\nOn curve  {on_curve}{partial}");
    if let Some(colours) = analysis.given_enough_lands().filter(|_| analysis.as_played) {
        figures += &format!("\nColours   {}{partial}", percent(colours, analysis.is_exact()));
    }
    let names: Vec<_> = Spell::uncastable(&analysis.spells).into_iter().map(Spell::title).collect();
    let uncastable = listed(&names).filter(|_| analysis.as_played);
    let uncastable =
        uncastable.map(|names| printable(&format!("These lands can never cast {names} on curve.")));
    let lines =
        [Some(printable(&counts)), uncastable, analysis.size_warning.clone(), Some(figures)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn spells(title: &str, spells: &[Spell], as_played: bool) -> String {
    let mut header = vec![
        title,
        "Cost",
        "Turn",
        "CER",
        "Draw+cast",
        "When drawn",
        "Too few",
        "Colours",
        "Tapped",
    ];
    header.extend(as_played.then_some("Play"));
    let rows = spells.iter().map(|spell| {
        let (odds, misses) = (spell.odds, spell.odds.misses);
        let term =
            if spell.working.is_none() { "-".to_owned() } else { format!("{:.4}", spell.cer_term) };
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
            .chain((as_played && !spell.is_plainly_cast()).then(|| printable(&spell.play)))
            .collect()
    });
    let mut table = table(&header, rows);
    table
        .column_iter_mut()
        .take(9)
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
