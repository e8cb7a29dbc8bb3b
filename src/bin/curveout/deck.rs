//! `curveout deck`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use curveout::magic::{Analysis, CardIndex, Deck, Problem, Settings, X};

use crate::{complain, input, json, tables};

#[derive(clap::Args)]
pub struct Arguments {
    /// Decklists as text, CSV or XML; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a JSON object a line, one for each file
    #[arg(long)]
    json: bool,
    /// Add cards from an index, or from Scryfall's JSON or JSON Lines, gzipped or not
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// Draw a card on turn one
    #[arg(long)]
    draw: bool,
    /// Keep every opening hand
    #[arg(long)]
    no_mulligan: bool,
    /// Let every land enter untapped
    #[arg(long)]
    ignore_tapped: bool,
    /// Play a Commander deck one-on-one: no free mulligan, no draw on turn one
    #[arg(long)]
    duel: bool,
    /// What X stands for, from 0 to 20
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    x: X,
}

impl Arguments {
    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.draw = self.draw;
        settings.no_mulligan = self.no_mulligan;
        settings.ignore_tapped = self.ignore_tapped;
        settings.duel = self.duel;
        settings.x = self.x;
        settings
    }
}

/// Rates every file that it can, and fails if that is none.
pub fn run(arguments: &Arguments) -> Result<()> {
    let mut cards = CardIndex::built_in();
    if let Some(path) = &arguments.cards {
        input::import_file(&mut cards, path)?;
    }
    let settings = arguments.settings();

    let mut out = io::stdout().lock();
    let mut rated = 0;
    for path in &arguments.files {
        let file = path.display().to_string();
        match rate(path, &cards, &settings) {
            Ok((deck, analysis)) if arguments.json => {
                writeln!(out, "{}", json::report(&file, &deck, &analysis))?;
            }
            Ok((_, analysis)) => {
                let gap = if rated > 0 { "\n" } else { "" };
                writeln!(out, "{gap}{}", tables::report(&file, &analysis))?;
            }
            Err(error) => {
                complain(format_args!("{file}: {error:#}"));
                continue;
            }
        }
        rated += 1;
    }
    ensure!(rated > 0, "no deck was rated");
    Ok(())
}

fn rate<'a>(
    path: &Path,
    cards: &'a CardIndex,
    settings: &Settings,
) -> Result<(Deck<'a>, Analysis)> {
    let deck = Deck::read(&input::list(path)?, cards)?;
    let file = path.display();
    for Problem { line, message, fixes, .. } in deck.problems() {
        let hint = fixes.first().map(|fix| format!(" Did you mean “{}”?", fix.label));
        complain(format_args!("{file}:{line}: {message}{}", hint.unwrap_or_default()));
    }
    for note in deck.notes() {
        complain(format_args!("{file}: {}", note.message));
    }
    let analysis = Analysis::of(&deck, settings)?;
    Ok((deck, analysis))
}
