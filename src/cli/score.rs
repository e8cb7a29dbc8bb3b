//! `curveout score`

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use serde_json::{Value, json};

use super::printable;
use crate::goldfish::{Base, Growth, Notation, Number, ranks};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Arguments {
    /// A score, such as 1e149, 2^^5 or '10{5}3'. Several scores are ranked
    #[arg(required = true, value_name = "SCORE")]
    scores: Vec<String>,
    /// The base of the powers and arrows shown, above 1.45
    #[arg(long, default_value = "10")]
    base: Base,
    /// Show how each height comes about
    #[arg(long)]
    steps: bool,
    /// Take this many extra turns first
    #[arg(long, value_name = "N", requires = "each")]
    turns: Option<Number>,
    /// What each extra turn does to the score
    #[arg(long, value_enum, requires = "turns")]
    each: Option<Each>,
    /// The constant for --each
    #[arg(long, value_name = "C", required_if_eq_any = [("each", "times"), ("each", "power"), ("each", "exponent")], requires = "each")]
    by: Option<Number>,
    /// Print JSON, with the scores in the order given
    #[arg(long)]
    json: bool,
}

/// The values of `--each`. They must stay in the order of [`Growth::ALL`].
#[derive(Clone, Copy, ValueEnum)]
enum Each {
    /// score × C
    Times,
    /// score^2
    Square,
    /// score^C
    Power,
    /// score^score
    Itself,
    /// C^score
    Exponent,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let scores: Vec<_> =
        arguments.scores.iter().map(|text| arguments.value(text)).collect::<Result<_>>()?;
    let ranked = ranks(&scores);
    let mut out = io::stdout().lock();
    let is_tied = |rank| ranked.iter().filter(|&&(_, other)| other == rank).count() > 1;
    if arguments.json {
        let mut as_given = ranked.clone();
        as_given.sort();
        let rows = as_given.into_iter().map(|(index, rank)| {
            as_json(&arguments.scores[index], &scores[index], rank, is_tied(rank), arguments.base)
        });
        return Ok(writeln!(out, "{}", json!({ "scores": Value::from_iter(rows) }))?);
    }
    for &(index, rank) in &ranked {
        let (text, score) = (&arguments.scores[index], &scores[index]);
        let standing = if scores.len() > 1 {
            format!("{rank}{} ", if is_tied(rank) { "=" } else { "." })
        } else {
            String::new()
        };
        writeln!(
            out,
            "{standing}{} {} {score}",
            printable(text),
            if score.exact().is_some() { "=" } else { "≈" }
        )?;
        for Notation { name, text, steps, .. } in Notation::all(score, arguments.base) {
            writeln!(out, "  {name:<12} {text}")?;
            steps
                .iter()
                .filter(|_| arguments.steps)
                .try_for_each(|step| writeln!(out, "    {step}"))?;
        }
    }
    Ok(())
}

impl Arguments {
    fn value(&self, text: &str) -> Result<Number> {
        let failed = |cause: &dyn std::fmt::Display| anyhow!("“{text:.60}”: {cause}");
        let score: Number = text.parse().map_err(|fault| failed(&fault))?;
        let Some((turns, each)) = self.turns.as_ref().zip(self.each) else { return Ok(score) };
        Growth::ALL[each as usize]
            .after(turns, &score, self.by.as_ref().unwrap_or(&1.into()))
            .map_err(|cause| failed(&cause))
    }
}

fn as_json(input: &str, score: &Number, rank: usize, tied: bool, base: Base) -> Value {
    let height = |arrows| score.height(arrows, 10.0).ok()?.to_f64();
    let notations = Notation::all(score, base);
    let (top, layers) = score.tower();
    json!({
        "input": input,
        "rank": rank,
        "tied": tied,
        "display": score.to_string(),
        "log_star": height(2),
        "log_star_star": height(3),
        "exact": score.exact().map(ToString::to_string),
        "negative": score.is_negative(),
        "top": top,
        "layers": Value::from_iter(layers.into_iter().map(|(arrows, times)| json!({ "arrows": arrows, "times": times }))),
        "notations": Value::from_iter(notations.iter().map(|one| json!({ "name": one.name, "text": one.text, "steps": one.steps }))),
    })
}
