//! Scryfall's bulk files: the program's only use of the network.

use std::{
    io::{self, Cursor, ErrorKind, Read},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use ureq::Agent;

use super::store::is_on;
use crate::{
    cli::{complain, meter::Meter},
    magic::cards::date::CardDate,
};

const SCRYFALL: &str = "https://api.scryfall.com";
const MAX_REPLY_BYTES: u64 = 1_000_000;
const CHUNK_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub(crate) struct Source {
    /// Scryfall's address, or a mirror's
    #[arg(long, value_name = "URL", env = "CURVEOUT_SCRYFALL", default_value = SCRYFALL)]
    api: String,
    /// Give up when nothing has arrived for this many seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

/// Scryfall's description of a bulk file. Older and newer replies give different address fields.
#[derive(Deserialize)]
struct BulkData {
    jsonl_download_uri: Option<String>,
    download_uri: Option<String>,
    updated_at: Option<String>,
}

impl Source {
    /// Starts downloading a bulk file. Returns a reader for it, and the day on which it was made.
    pub(crate) fn bulk_file(&self, kind: &str) -> Result<(impl Read + use<>, Option<CardDate>)> {
        let api = self.api.trim_end_matches('/');
        ensure!(
            api != SCRYFALL || !is_on("CURVEOUT_OFFLINE"),
            "CURVEOUT_OFFLINE is set, so Scryfall is not asked"
        );
        let (reply, _) = self.get(&format!("{api}/bulk-data/{kind}"))?;
        let bulk: BulkData = serde_json::from_reader(reply.take(MAX_REPLY_BYTES))
            .context("Scryfall's reply is not understood")?;
        let url = bulk
            .jsonl_download_uri
            .or(bulk.download_uri)
            .context("Scryfall's reply names no file")?;
        complain(format_args!("Downloading {url}"));
        let (file, length) = self.get(&url)?;
        Ok((Meter::reading(file, length), bulk.updated_at.as_deref().and_then(CardDate::parse)))
    }

    /// Requests `url`. Returns the response body, and its length if the server gives that.
    fn get(&self, url: &str) -> Result<(Watched, Option<u64>)> {
        let patience = Duration::from_secs(self.timeout);
        let agent: Agent = Agent::config_builder()
            .user_agent(concat!("Curveout/", env!("CARGO_PKG_VERSION")))
            .accept("application/json;q=0.9,*/*;q=0.8")
            .timeout_global(Some(Duration::from_secs(60 * 60)))
            .build()
            .into();
        let (sender, reply) = sync_channel(1);
        let request = agent.get(url);
        thread::spawn(move || sender.send(request.call()));
        match reply.recv_timeout(patience) {
            Ok(Ok(reply)) => {
                let length = reply.body().content_length();
                Ok((Watched::new(reply.into_body().into_reader(), patience), length))
            }
            Ok(Err(ureq::Error::StatusCode(429))) => {
                Err(anyhow!("Scryfall asks for a pause. Try again in a minute."))
            }
            Ok(Err(other)) => Err(anyhow!("cannot download {url}: {other}")),
            Err(_) => Err(anyhow!("cannot download {url}: {}", stalled(patience))),
        }
    }
}

/// A response body that fails when no data arrives for `patience`. ureq has only a timeout for the
/// whole body, which cannot tell a stalled download from a long one.
struct Watched {
    chunks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    patience: Duration,
}

impl Watched {
    fn new(mut body: impl Read + Send + 'static, patience: Duration) -> Self {
        let (sender, chunks) = sync_channel(16);
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = body.read(&mut buffer).map(|length| buffer[..length].to_vec());
                let has_more = chunk.as_ref().is_ok_and(|chunk| !chunk.is_empty());
                if sender.send(chunk).is_err() || !has_more {
                    break;
                }
            }
        });
        Self { chunks, current: Cursor::default(), patience }
    }
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            self.current = match self.chunks.recv_timeout(self.patience) {
                Ok(chunk) => Cursor::new(chunk?),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => return Err(stalled(self.patience)),
            };
        }
        self.current.read(buffer)
    }
}

fn stalled(patience: Duration) -> io::Error {
    let message = format!("it timed out, with nothing received for {} s", patience.as_secs());
    io::Error::new(ErrorKind::TimedOut, message)
}
