//! `curveout deck`

use anyhow::Result;

use super::{json, reading::DeckOptions, tables};
use crate::magic::Analysis;

pub(crate) fn run(options: &DeckOptions) -> Result<()> {
    options.for_each_deck(|file, deck, settings, meter| {
        let analysis =
            Analysis::with_progress(deck, settings, |done, total| meter.show(done, total))?;
        Ok(match options.input.json {
            true => json::report(file, deck, &analysis).to_string(),
            false => {
                tables::report(file, &analysis, settings.as_played || settings.format.is_some())
            }
        })
    })
}
