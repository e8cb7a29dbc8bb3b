//! `curveout cards update`: the only command that uses the network.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use curveout::magic::CardIndex;
use serde::Deserialize;
use ureq::Agent;

use crate::{complain, input};

#[derive(clap::Args)]
pub struct Arguments {
    /// Scryfall card objects as JSON or JSON Lines, gzipped or not [default: download them]
    file: Option<PathBuf>,
    /// Where to write the index, for use with --cards
    #[arg(long, short, value_name = "FILE", default_value = "cards.idx")]
    output: PathBuf,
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
        None => input::import(&mut cards, &download(&arguments.api)?).context("Scryfall's file")?,
    }
    let output = arguments.output.display();
    save(&cards, &arguments.output).with_context(|| format!("cannot write {output}"))?;
    complain(format_args!("Wrote {} cards to {output}.", cards.count()));
    Ok(())
}

fn download(api: &str) -> Result<Vec<u8>> {
    let agent: Agent = Agent::config_builder()
        .user_agent(concat!("Curveout/", env!("CARGO_PKG_VERSION")))
        .accept("application/json;q=0.9,*/*;q=0.8")
        .timeout_connect(Some(Duration::from_secs(15)))
        .timeout_recv_response(Some(Duration::from_secs(30)))
        .timeout_global(Some(Duration::from_secs(15 * 60)))
        .build()
        .into();
    let get = |url: &str| {
        let body = agent.get(url).call().and_then(|mut reply| {
            reply.body_mut().with_config().limit(input::MOST_CARD_BYTES).read_to_vec()
        });
        body.map_err(|error| match error {
            ureq::Error::StatusCode(429) => {
                anyhow!("Scryfall asks for a pause. Try again in a minute.")
            }
            other => anyhow!("cannot download {url}: {other}"),
        })
    };

    let bulk = get(&format!("{}/bulk-data/oracle-cards", api.trim_end_matches('/')))?;
    let bulk: BulkData =
        serde_json::from_slice(&bulk).context("Scryfall's reply is not understood")?;
    let url =
        bulk.jsonl_download_uri.or(bulk.download_uri).context("Scryfall's reply names no file")?;
    complain(format_args!("Downloading {url}"));
    get(&url)
}

/// By way of another file, so that a failure leaves the old index whole.
fn save(cards: &CardIndex, path: &Path) -> Result<()> {
    let partial = path.with_added_extension("partial");
    cards.write(fs::File::create(&partial)?)?;
    Ok(fs::rename(partial, path)?)
}
