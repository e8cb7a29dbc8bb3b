//! `curveout standing`

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::{
    printable,
    reading::{DeckFiles, PlayFlags},
    tables::{percent, table},
};
use crate::magic::{Analysis, Percentile, Standing, holt::Study};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: DeckFiles,
    #[command(flatten)]
    play: PlayFlags,
}

/// Every deck of the samples was rated with the default settings, so this one is too.
pub(crate) fn run(Arguments { input, play }: &Arguments) -> Result<()> {
    let settings = play.settings();
    let samples = Standing::built_in(settings.as_played);
    input.for_each_deck(|file, deck, meter| {
        ensure!(
            !deck.is_partial(),
            "over a tenth of its cards are unknown, so the deck cannot be ranked"
        );
        let analysis =
            Analysis::with_progress(deck, &settings, |done, total| meter.show(done, total))?;
        Ok(match input.json {
            true => as_json(file, &analysis, &samples).to_string(),
            false => as_text(file, &analysis, &samples),
        })
    })
}

fn as_json(file: &str, analysis: &Analysis, samples: &[Standing]) -> Value {
    let formats = samples.iter().map(|sample| {
        json!({
            "format": sample.sample,
            "decks": sample.decks,
            "date": sample.date,
            "on_curve": sample.of_on_curve(analysis),
            "cer": sample.of_cer(analysis),
        })
    });
    let study = Study::of(analysis);
    let models = study.models.iter().map(|model| {
        json!({ "group": model.group.name().replace('\u{ad}', ""), "cards": model.cards(), "result": model.result() })
    });
    json!({
        "file": file,
        "on_curve": analysis.on_curve,
        "cer": analysis.cer,
        "formats": Value::from_iter(formats),
        "holt": { "models": Value::from_iter(models), "cards_left_out": study.cards_left_out() },
    })
}

fn as_text(file: &str, analysis: &Analysis, samples: &[Standing]) -> String {
    let rows = samples.iter().map(|sample| {
        let (on_curve, cer) = (sample.of_on_curve(analysis), sample.of_cer(analysis));
        vec![
            sample.title(),
            sample.decks.to_string(),
            sample.date.clone(),
            on_curve.map_or("-".to_owned(), Percentile::words),
            on_curve.map_or("-".to_owned(), |rank| percent(rank.median, true)),
            cer.words(),
            format!("{:.2}", cer.median),
        ]
    });
    format!(
        "{}: On curve {}, CER {:.3}\n\n{}\n\n\
         The ranks are estimates from small samples. Cheap spells raise On curve and costly ones\n\
         raise CER, so a low rank need not be a fault.",
        printable(file),
        analysis.on_curve.map_or("-".to_owned(), |chance| percent(chance, analysis.is_exact())),
        analysis.cer,
        table(&["Format", "Decks", "Date", "On curve", "Median", "CER", "Median"], rows).trim_fmt(),
    )
}
