//! `curveout cards update`

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Result, ensure};

use super::{download::Source, save, store};
use crate::{
    cli::{complain, input},
    magic::{CardIndex, OtherNames, cards::date::CardDate},
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Scryfall card objects as JSON or JSON Lines, gzipped or not [default: download them]
    file: Option<PathBuf>,
    /// Where to write the index, for use with --cards
    #[arg(long, short, value_name = "FILE", default_value = "cards.idx")]
    output: PathBuf,
    /// Keep the index where every later command finds it, without --cards
    #[arg(long, conflicts_with = "output")]
    install: bool,
    /// Foreign, Arena and flavour names: Scryfall's printings, or a table with the columns alt_name
    /// and oracle_name [default: alt-names.tsv.gz beside FILE; without FILE, download them]
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Leave those names out, which saves a download of some hundreds of megabytes
    #[arg(long, conflicts_with = "names")]
    no_names: bool,
    #[command(flatten)]
    source: Source,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let index = arguments.index_file()?;
    arguments.check_spares_sources(&index)?;
    let cards = cards(arguments)?;
    // A local file of names is read before anything is written, so that a bad one changes nothing.
    // Names are downloaded only after the cards are saved, because that takes long.
    let local_names = arguments.names_file().as_deref().map(input::other_names).transpose()?;

    save(&index, |file| cards.write(file))?;
    complain(format_args!("Wrote {} cards to {}.", cards.count(), index.display()));

    let downloads_names = arguments.file.is_none() && !arguments.no_names;
    if let Some(names) =
        local_names.or_else(|| downloads_names.then(|| download_names(&arguments.source))?)
    {
        let output = input::names_beside(&index);
        save(&output, |file| names.write(file))?;
        complain(format_args!("Wrote {} other names to {}.", names.count(), output.display()));
    }
    Ok(())
}

impl Arguments {
    fn index_file(&self) -> Result<PathBuf> {
        if !self.install {
            return Ok(self.output.clone());
        }
        let index =
            store::installed_index().context("there is no home folder: set CURVEOUT_DATA")?;
        let folder = index.parent().unwrap_or(&index);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(index)
    }

    /// Fails if the index, or the names beside it, would be written over a file that is to be read.
    fn check_spares_sources(&self, index: &Path) -> Result<()> {
        let outputs = [index, &input::names_beside(index)].map(|path| path.canonicalize().ok());
        for source in self.file.iter().chain(&self.names_file()) {
            ensure!(
                !source.canonicalize().is_ok_and(|source| outputs.contains(&Some(source))),
                "the output would overwrite {}, which is its source: choose another with --output",
                source.display()
            );
        }
        Ok(())
    }

    fn names_file(&self) -> Option<PathBuf> {
        let beside = self.file.as_ref().map(|cards| cards.with_file_name("alt-names.tsv.gz"));
        self.names.clone().or(beside.filter(|path| !self.no_names && path.exists()))
    }
}

fn cards(arguments: &Arguments) -> Result<CardIndex> {
    let mut cards = CardIndex::embedded();
    let today = CardDate::parse(&humantime::format_rfc3339(SystemTime::now()).to_string());
    match &arguments.file {
        Some(path) => {
            input::import_file(&mut cards, path)?;
            // The date comes from the newest card, which may be a preview with a future date.
            cards.date = cards.date.take().min(today);
        }
        None => {
            let (body, date) = arguments.source.bulk_file("oracle-cards")?;
            let mut file = Vec::new();
            body.take(input::MAX_CARD_BYTES).read_to_end(&mut file).context("Scryfall's file")?;
            input::import(&mut cards, &file).context("Scryfall's file")?;
            cards.date = date.or(today);
        }
    }
    Ok(cards)
}

/// Downloads the other names. The cards are useful without them, so a failure is only a warning.
fn download_names(source: &Source) -> Option<OtherNames> {
    let names = source.bulk_file("all-cards").and_then(|(body, _)| Ok(OtherNames::read(body)?));
    names.inspect_err(|error| complain(format_args!("Other names were left out: {error:#}"))).ok()
}
