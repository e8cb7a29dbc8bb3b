//! `curveout optimise`

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::{printable, reading::DeckOptions, tables::percent};
use crate::magic::{
    Analysis, Deck, Settings,
    advice::{self, Asked, Change, CountAdvice, Cycle, Loss, OptimiserOptions, Proposal, Tried},
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    options: DeckOptions,
    /// Search all lands, not only the split of basics. The next three flags imply it
    #[arg(long)]
    all_lands: bool,
    /// The land cycles to add from, separated by commas [default: those that the deck plays]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = cycle())]
    cycles: Option<Vec<Cycle>>,
    /// Keep every copy of this land. Lands that are neither basic nor of a cycle are kept anyway
    #[arg(long, value_name = "NAME")]
    lock: Vec<String>,
    /// Allow this land to be cut, even if it is neither basic nor of a cycle
    #[arg(long, value_name = "NAME")]
    unlock: Vec<String>,
    /// Print the changed decklist, and nothing else
    #[arg(long, conflicts_with = "json")]
    list: bool,
}

pub(crate) fn cycle() -> impl TypedValueParser<Value = Cycle> {
    PossibleValuesParser::new(Cycle::all().map(Cycle::id)).try_map(Cycle::try_from)
}

impl Arguments {
    fn optimiser_options(&self, deck: &Deck) -> Result<OptimiserOptions> {
        let cycles = self.cycles.clone().map(|cycles| cycles.into_iter().collect());
        let mut options = OptimiserOptions { cycles, ..OptimiserOptions::default() };
        for (names, kept) in [(&self.unlock, false), (&self.lock, true)] {
            for name in names {
                let land = deck
                    .land_named(name)
                    .with_context(|| format!("the main deck has no land called “{name}”"))?;
                options.locks.insert(land.to_owned(), kept);
            }
        }
        Ok(options)
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    arguments.options.for_each_deck(|file, deck, settings, meter| {
        let progress = &mut |done, total| meter.show(done, total);
        let options = &arguments.optimiser_options(deck)?;
        let asked = Asked { deck, settings, options, playtest: &<_>::default() };
        let is_of_all_lands = arguments.all_lands || *options != OptimiserOptions::default();
        let proposal = match is_of_all_lands {
            true => advice::optimise_with_progress(asked, progress)?,
            false => advice::best_basics_with_progress(asked, progress)?,
        };
        let Proposal { before, after, proof, worst_loss, cautions, list, .. } = &proposal;
        let tried = if is_of_all_lands { Tried::ChangeOfLands } else { Tried::SplitOfBasics };
        let verdict = (settings.as_played && proposal.changes.is_empty())
            .then(|| verdict(&proposal, tried, deck, settings))
            .transpose()?;
        if arguments.options.input.json {
            let loss = |loss: &Loss| json!({ "spell": loss.spell, "before": loss.before, "after": loss.after });
            let changes = changes(&proposal.changes);
            let mut report = json!({
                "file": file,
                "before": before,
                "after": after,
                "proof": proof,
                "changes": changes,
                "worst_loss": worst_loss.as_ref().map(loss),
                "cautions": cautions,
                "list": list,
            });
            if settings.as_played {
                report["verdict"] = verdict.map(|verdict| verdict.join(" ")).into();
                report["hurt"] = proposal.hurt.iter().map(loss).collect();
                report["playtest"] = proposal.games.map(|it| json!({ "games": it.games, "before": it.on_curve[0], "after": it.on_curve[1] })).into();
            }
            return Ok(report.to_string());
        }
        let lines = if arguments.list {
            list.lines().map(|line| line.replace('\t', " ")).collect()
        } else {
            sentences(file, &proposal, verdict)
        };
        Ok(lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"))
    })
}

/// For a proposal without changes. An odd land count is the first thing to mend.
fn verdict(
    proposal: &Proposal,
    tried: Tried,
    deck: &Deck,
    settings: &Settings,
) -> Result<[String; 2]> {
    let [verdict, why] = proposal.verdict(tried, &Analysis::of(deck, settings)?);
    let count = CountAdvice::of(deck, settings, 0).and_then(|it| it.warning(deck.land_count()));
    Ok([count.unwrap_or(verdict), why])
}

fn sentences(file: &str, proposal: &Proposal, verdict: Option<[String; 2]>) -> Vec<String> {
    let figures =
        if proposal.changes.is_empty() { percent(proposal.before, true) } else { proposal.gain() };
    let ending = verdict.map_or(proposal.proof.sentence().to_owned(), |verdict| verdict.join(" "));
    [format!("{file}: {proposal}: {figures}")]
        .into_iter()
        .chain(proposal.in_games())
        .chain(proposal.harm())
        .chain(proposal.cautions.clone())
        .chain([ending])
        .collect()
}

pub(crate) fn changes(changes: &[Change]) -> Value {
    changes.iter().map(|change| json!({ "name": change.name, "delta": change.copies })).collect()
}
