//! `curveout quantiles`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{
    complain,
    reading::{DeckReader, PlayFlags, remark_on},
};
use crate::magic::{Analysis, Settings, Standing};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Folders of decklists, one folder for each format
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// When the decks were collected, such as 2026-08
    #[arg(long)]
    date: String,
    /// Add cards from an index, or from Scryfall's JSON or JSON Lines, gzipped or not
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    #[command(flatten)]
    play: PlayFlags,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut reader = DeckReader::new(arguments.cards.as_deref())?;
    for folder in &arguments.folders {
        let analyses = rate_all(folder, &mut reader, &arguments.play.settings())
            .with_context(|| folder.display().to_string())?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let standing = Standing::of(&name, &arguments.date, &analyses);
        let standing =
            standing.with_context(|| format!("{} has no deck to rate", folder.display()))?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&standing)?)?;
    }
    Ok(())
}

fn rate_all(folder: &Path, reader: &mut DeckReader, settings: &Settings) -> Result<Vec<Analysis>> {
    let mut analyses = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let outcome = reader.with_deck(&path, |deck| {
            remark_on(&path, deck);
            Ok(Analysis::of(deck, settings)?)
        });
        match outcome {
            Ok(analysis) => analyses.push(analysis),
            Err(error) => complain(format_args!("{} is left out: {error:#}", path.display())),
        }
    }
    Ok(analyses)
}
