//! `curveout deck`

use anyhow::Result;
use curveout::magic::Analysis;

use crate::{json, reading::Options, tables};

pub fn run(options: &Options) -> Result<()> {
    options.for_each_deck(|file, deck, settings| {
        let analysis = Analysis::of(deck, settings)?;
        Ok(match options.json {
            true => json::report(file, deck, &analysis).to_string(),
            false => tables::report(file, &analysis),
        })
    })
}
