//! `curveout cards update`: the only command that uses the network.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use curveout::magic::{CardIndex, OtherNames};
use serde::Deserialize;
use ureq::Agent;

use crate::{complain, input};

const MOST_REPLY_BYTES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scryfall card objects as JSON or JSON Lines, gzipped or not [default: download them]
    file: Option<PathBuf>,
    /// Where to write the index, for use with --cards
    #[arg(long, short, value_name = "FILE", default_value = "cards.idx")]
    output: PathBuf,
    /// Foreign, Arena and flavour names: Scryfall's printings, or a table with the columns alt_name
    /// and oracle_name [default: alt-names.tsv.gz beside FILE; without FILE, download them]
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Leave those names out, which saves a download of some hundreds of megabytes
    #[arg(long, conflicts_with = "names")]
    no_names: bool,
    /// Scryfall's address, or a mirror's
    #[arg(long, value_name = "URL", default_value = "https://api.scryfall.com")]
    api: String,
}

/// Scryfall's description of a bulk file. Which address it gives depends on its age.
#[derive(Deserialize)]
struct BulkData {
    jsonl_download_uri: Option<String>,
    download_uri: Option<String>,
}

pub fn update(arguments: &Arguments) -> Result<()> {
    let mut cards = CardIndex::embedded();
    match &arguments.file {
        Some(path) => input::import_file(&mut cards, path)?,
        None => {
            let mut file = Vec::new();
            let mut body = download(&arguments.api, "oracle-cards")?.take(input::MOST_CARD_BYTES);
            body.read_to_end(&mut file).context("Scryfall's file")?;
            input::import(&mut cards, &file).context("Scryfall's file")?;
        }
    }
    let names = if arguments.no_names { None } else { other_names(arguments)? };

    let output = &arguments.output;
    save(output, |file| cards.write(file))?;
    complain(format_args!("Wrote {} cards to {}.", cards.count(), output.display()));
    if let Some(names) = names {
        let output = input::names_beside(output);
        save(&output, |file| names.write(file))?;
        complain(format_args!("Wrote {} other names to {}.", names.count(), output.display()));
    }
    Ok(())
}

fn other_names(arguments: &Arguments) -> Result<Option<OtherNames>> {
    let path = match (&arguments.names, &arguments.file) {
        (Some(path), _) => Some(path.clone()),
        (None, Some(cards)) => {
            Some(cards.with_file_name("alt-names.tsv.gz")).filter(|path| path.exists())
        }
        (None, None) => {
            // The cards are worth having without them.
            let names =
                download(&arguments.api, "all-cards").and_then(|body| Ok(OtherNames::read(body)?));
            let warn = |error: &_| complain(format_args!("Other names were left out: {error:#}"));
            return Ok(names.inspect_err(warn).ok());
        }
    };
    path.as_deref().map(input::other_names).transpose()
}

/// One of Scryfall's bulk files, as it arrives.
fn download(api: &str, kind: &str) -> Result<impl Read> {
    let agent: Agent = Agent::config_builder()
        .user_agent(concat!("Curveout/", env!("CARGO_PKG_VERSION")))
        .accept("application/json;q=0.9,*/*;q=0.8")
        .timeout_connect(Some(Duration::from_secs(15)))
        .timeout_recv_response(Some(Duration::from_secs(30)))
        .timeout_global(Some(Duration::from_secs(30 * 60)))
        .build()
        .into();
    let get = |url: &str| match agent.get(url).call() {
        Ok(reply) => Ok(reply.into_body().into_reader()),
        Err(ureq::Error::StatusCode(429)) => {
            Err(anyhow!("Scryfall asks for a pause. Try again in a minute."))
        }
        Err(other) => Err(anyhow!("cannot download {url}: {other}")),
    };

    let bulk = get(&format!("{}/bulk-data/{kind}", api.trim_end_matches('/')))?;
    let bulk: BulkData = serde_json::from_reader(bulk.take(MOST_REPLY_BYTES))
        .context("Scryfall's reply is not understood")?;
    let url =
        bulk.jsonl_download_uri.or(bulk.download_uri).context("Scryfall's reply names no file")?;
    complain(format_args!("Downloading {url}"));
    get(&url)
}

/// By way of another file, so that a failure leaves the old one whole.
fn save(path: &Path, write: impl FnOnce(File) -> io::Result<()>) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let saved = File::create(&partial).and_then(write).and_then(|()| fs::rename(partial, path));
    saved.with_context(|| format!("cannot write {}", path.display()))
}
