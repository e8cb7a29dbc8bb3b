//! `curveout build`

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    optimise::{changes, cycle},
    printable,
    reading::DeckOptions,
    tables::percent,
};
use crate::magic::advice::{
    self, Asked, Build, BuiltLands, Change, Cycle, LandLimits, OptimiserOptions, Splash,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    options: DeckOptions,
    /// The cards in the finished deck, with its commanders [default: 40, 60 or 100, by the list]
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// The most lands that enter tapped [default: by the format]
    #[arg(long, value_name = "N")]
    max_tapped: Option<u32>,
    /// The most lands that cost life [default: by the format]
    #[arg(long, value_name = "N")]
    max_life: Option<u32>,
    /// Land cycles to do without, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = cycle())]
    without: Vec<Cycle>,
    /// Print the finished decklist, and nothing else
    #[arg(long, conflicts_with = "json")]
    list: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let limits = LandLimits { tapped: arguments.max_tapped, life: arguments.max_life };
    let options = &OptimiserOptions {
        limits,
        left_out: arguments.without.iter().copied().collect(),
        ..OptimiserOptions::default()
    };
    arguments.options.for_each_deck(|file, deck, settings, _| {
        let size = arguments.size.unwrap_or_else(|| advice::usual_size(deck, settings));
        let asked = Asked { deck, settings, options, playtest: &<_>::default() };
        let build = advice::build(asked, size)?;
        if arguments.options.input.json {
            return Ok(report(file, &build).to_string());
        }
        let lines = match arguments.list {
            true => build.base.list.lines().map(|line| line.replace('\t', " ")).collect(),
            false => sentences(file, &build),
        };
        Ok(lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"))
    })
}

fn report(file: &str, build: &Build) -> Value {
    let Build { format, lands, count, limits, base, splash, cautions } = build;
    let limit = |at: usize| limits.map(|it| json!({ "most": it[at].most, "used": it[at].used }));
    let splash = splash.as_ref().map(|Splash { spells, turn, chance, main_on_curve, without }| {
        let without = json!({ "list": without.list, "changes": changes(&without.added), "main_on_curve": main_on_curve[1] });
        json!({ "spells": spells, "turn": turn, "chance": chance, "main_on_curve": main_on_curve[0], "without": without })
    });
    json!({
        "file": file,
        "format": format,
        "list": base.list,
        "lands": lands,
        "on_curve": base.on_curve,
        "estimated": base.estimated,
        "changes": changes(&base.added),
        "land_range": { "best": count.best, "least": count.least, "most": count.most },
        "tapped": limit(0),
        "life": limit(1),
        "splash": splash,
        "cautions": cautions,
    })
}

fn sentences(file: &str, build: &Build) -> Vec<String> {
    let BuiltLands { added, on_curve, estimated, .. } = &build.base;
    let mut lines = vec![
        format!(
            "{file}: {} lands for {}: {} on curve",
            build.lands,
            build.format.name(),
            percent(*on_curve, !estimated)
        ),
        format!("{}.", Change::in_words(added)),
        build.count_sentence(),
    ];
    lines.extend(build.limits_sentence());
    if let Some(splash) = &build.splash {
        let [with, without] = splash.sentences();
        lines.push(with);
        lines.push(format!(
            "Without the splash: {}. {without}",
            Change::in_words(&splash.without.added)
        ));
    }
    lines.extend(build.cautions.iter().cloned());
    lines
}
