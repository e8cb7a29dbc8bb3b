//! `curveout optimise`

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use curveout::magic::{
    Deck,
    advice::{self, Change, Cycle, Loss, Proposal, Wishes},
};
use serde_json::{Value, json};

use crate::{printable, reading::Options, tables::percent};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
    /// Search all lands, not only the split of basics. The next three flags imply it
    #[arg(long)]
    all_lands: bool,
    /// The cycles to add from, with commas between [default: those that the deck plays]
    #[arg(long, value_name = "LIST", value_delimiter = ',',
        value_parser = PossibleValuesParser::new(Cycle::all().map(Cycle::id)).try_map(Cycle::try_from))]
    cycles: Option<Vec<Cycle>>,
    /// Keep every copy of this land. Lands that are neither basic nor of a cycle are kept anyway
    #[arg(long, value_name = "NAME")]
    lock: Vec<String>,
    /// Let such a land be cut
    #[arg(long, value_name = "NAME")]
    unlock: Vec<String>,
    /// Print the changed decklist, and nothing else
    #[arg(long, conflicts_with = "json")]
    list: bool,
}

impl Arguments {
    fn wishes(&self, deck: &Deck) -> Result<Wishes> {
        let mut wishes = Wishes::default();
        wishes.cycles = self.cycles.clone().map(|cycles| cycles.into_iter().collect());
        for (names, kept) in [(&self.unlock, false), (&self.lock, true)] {
            for name in names {
                let land = deck
                    .land_named(name)
                    .with_context(|| format!("the main deck has no land called “{name}”"))?;
                wishes.locks.insert(land.to_owned(), kept);
            }
        }
        Ok(wishes)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    arguments.options.for_each_deck(|file, deck, settings| {
        let proposal = match arguments.wishes(deck)? {
            wishes if arguments.all_lands || wishes != Wishes::default() => {
                advice::optimise(deck, settings, &wishes)?
            }
            _ => advice::best_basics(deck, settings)?,
        };
        let Proposal { before, after, proof, worst_loss, cautions, list, .. } = &proposal;
        if arguments.options.json {
            let loss = worst_loss.as_ref().map(
                |loss| json!({ "spell": loss.spell, "before": loss.before, "after": loss.after }),
            );
            let changes = changes(&proposal.changes);
            let report = json!({
                "file": file,
                "before": before,
                "after": after,
                "proof": proof,
                "changes": changes,
                "worst_loss": loss,
                "cautions": cautions,
                "list": list,
            });
            return Ok(report.to_string());
        }
        let lines = if arguments.list {
            list.lines().map(|line| line.replace('\t', " ")).collect()
        } else {
            sentences(file, &proposal)
        };
        Ok(lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"))
    })
}

fn sentences(file: &str, proposal: &Proposal) -> Vec<String> {
    let figures =
        if proposal.changes.is_empty() { percent(proposal.before, true) } else { proposal.gain() };
    let loss = proposal.worst_loss.as_ref().map(|Loss { spell, before, after, .. }| {
        format!(
            "At a price: {spell} falls from {} to {}.",
            percent(*before, true),
            percent(*after, true)
        )
    });
    [format!("{file}: {proposal}: {figures}")]
        .into_iter()
        .chain(loss)
        .chain(proposal.cautions.clone())
        .chain([proposal.proof.sentence().to_owned()])
        .collect()
}

pub fn changes(changes: &[Change]) -> Value {
    changes.iter().map(|change| json!({ "name": change.name, "delta": change.copies })).collect()
}
