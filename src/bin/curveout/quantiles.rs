//! `curveout quantiles`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use curveout::magic::{Analysis, Settings, Standing};

use crate::{
    complain,
    reading::{Reader, remark_on},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Each holds the decklists of one format
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// When the decks were collected, such as 2026-08
    #[arg(long)]
    date: String,
    /// Add cards from an index, or from Scryfall's JSON or JSON Lines, gzipped or not
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut reader = Reader::new(arguments.cards.as_deref())?;
    for folder in &arguments.folders {
        let analyses =
            rate_all(folder, &mut reader).with_context(|| folder.display().to_string())?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let standing = Standing::of(&name, &arguments.date, &analyses);
        let standing =
            standing.with_context(|| format!("{} has no deck to rate", folder.display()))?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&standing)?)?;
    }
    Ok(())
}

fn rate_all(folder: &Path, reader: &mut Reader) -> Result<Vec<Analysis>> {
    let mut analyses = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let outcome = reader.with_deck(&path, |deck| {
            remark_on(&path, deck);
            Ok(Analysis::of(deck, &Settings::default())?)
        });
        match outcome {
            Ok(analysis) => analyses.push(analysis),
            Err(error) => complain(format_args!("{} is left out: {error:#}", path.display())),
        }
    }
    Ok(analyses)
}
