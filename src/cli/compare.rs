//! `curveout compare`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use comfy_table::CellAlignment;
use serde_json::{Value, json};

use super::{
    json,
    meter::Meter,
    printable,
    reading::{DeckReader, SettingsFlags, remark_on, remark_on_plays},
    tables::{percent, table},
};
use crate::{
    magic::{Analysis, Spell, SpellPair},
    words::signed,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A decklist as text, CSV or XML; - is standard input
    a: PathBuf,
    /// The list to compare with it
    b: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Add cards from an index, or from Scryfall's JSON or JSON Lines, gzipped or not
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    #[command(flatten)]
    flags: SettingsFlags,
}

struct Side {
    file: String,
    analysis: Analysis,
    /// What `curveout deck --json` prints for it.
    report: Value,
}

pub(crate) fn run(Arguments { a, b, json, cards, flags }: &Arguments) -> Result<()> {
    ensure!(a != "-" || b != "-", "only one of the lists can be standard input");
    let mut reader = DeckReader::new(cards.as_deref())?;
    let mut rate = |path: &Path| {
        let file = path.display().to_string();
        let side = reader.with_deck(path, |deck| {
            remark_on(path, deck);
            remark_on_plays(&file, deck, &flags.settings());
            let meter = Meter::new("Deck", 1);
            let progress = |done, total| meter.show(done, total);
            let analysis = Analysis::with_progress(deck, &flags.settings(), progress)?;
            Ok(Side { file: file.clone(), report: json::report(&file, deck, &analysis), analysis })
        });
        side.context(file)
    };
    let (a, b) = (rate(a)?, rate(b)?);
    let report = if *json { as_json(&a, &b).to_string() } else { as_text(&a, &b) };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn as_json(a: &Side, b: &Side) -> Value {
    let side = |spell: Option<&Spell>| {
        spell.map(|spell| json!({ "copies": spell.copies, "cast_when_drawn": spell.odds.cast_when_drawn }))
    };
    let spells = SpellPair::all([&a.analysis, &b.analysis]).into_iter().map(|pair| {
        let [in_a, in_b] = pair.sides.map(side);
        json!({ "name": pair.spell.name, "commander": pair.spell.commander, "a": in_a, "b": in_b, "change": pair.gain() })
    });
    json!({
        "a": a.report,
        "b": b.report,
        "on_curve_change": b.analysis.on_curve_gain_over(&a.analysis),
        "cer_change": b.analysis.cer - a.analysis.cer,
        "spells": Value::from_iter(spells),
    })
}

fn as_text(a: &Side, b: &Side) -> String {
    let decks @ [first, second] = [&a.analysis, &b.analysis];
    let row =
        |name: &str, [in_a, in_b]: [String; 2], change| vec![name.to_owned(), in_a, in_b, change];
    let points = |gain: Option<f64>| gain.map(|gain| signed(100.0 * gain, 1)).unwrap_or_default();
    let count = |name, count: fn(&Analysis) -> u32| {
        row(
            name,
            decks.map(|deck| count(deck).to_string()),
            signed(f64::from(count(second)) - f64::from(count(first)), 0),
        )
    };
    let on_curve = decks
        .map(|deck| deck.on_curve.map_or("-".to_owned(), |mean| percent(mean, deck.is_exact())));
    let totals = [
        row("On curve", on_curve, points(second.on_curve_gain_over(first))),
        row("CER", decks.map(|deck| format!("{:.3}", deck.cer)), signed(second.cer - first.cer, 3)),
        count("Cards", |deck| deck.deck_size),
        count("Lands", |deck| deck.lands),
    ];
    let unknown =
        (first.unknown + second.unknown > 0).then(|| count("Unknown", |deck| deck.unknown));

    let side = |spell: Option<&Spell>| match spell {
        Some(Spell { copies, odds, .. }) => {
            format!("{copies}× {:>6}", percent(odds.cast_when_drawn, odds.exact))
        }
        None => "-".to_owned(),
    };
    let spells = SpellPair::all(decks)
        .into_iter()
        .map(|pair| row(&printable(pair.spell.title()), pair.sides.map(side), points(pair.gain())));
    let heading = |letter, side: &Side| {
        let partial = if side.analysis.is_partial() { " (partial figures)" } else { "" };
        format!("{letter}: {}{partial}", printable(&side.file))
    };
    format!(
        "{}\n{}\n\n{}\n\n{}",
        heading('A', a),
        heading('B', b),
        side_by_side("Deck", totals.into_iter().chain(unknown)),
        side_by_side("Copies, and when drawn", spells)
    )
}

fn side_by_side(title: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut table = table(&[title, "A", "B", "B − A"], rows);
    table
        .column_iter_mut()
        .skip(1)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.trim_fmt()
}
