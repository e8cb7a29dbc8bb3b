//! `curveout sources`

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    complain, optimise, printable,
    reading::DeckOptions,
    tables::{percent, table},
};
use crate::magic::advice::{
    self, Change, CountAdvice, LandRange, LandStep, NoAdvice, SourceCount, SourceNeed,
};

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.required(false).required_unless_present("cost")))]
pub(crate) struct Arguments {
    #[command(flatten)]
    options: DeckOptions,
    /// How many draw or ramp spells cost two or less, for the land count. With --as-played:
    /// how many more than the cards' text shows
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=i64::from(LandRange::MAX_CHEAP)))]
    cheap: u8,
    /// Show how many sources one cost needs, such as 1CC, instead of reading a decklist
    #[arg(long, requires = "lands", conflicts_with_all = ["files", "cards", "cheap", "draw", "no_mulligan", "x", "as_played", "format"])]
    cost: Option<String>,
    /// For --cost: the cards in the library. 98 or 99 means multiplayer Commander
    #[arg(long, value_name = "N", default_value_t = 60, requires = "cost")]
    deck_size: u32,
    /// For --cost: how many of those cards are lands
    #[arg(long, value_name = "N", requires = "cost")]
    lands: Option<u32>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { options, cost, deck_size, lands, .. } = arguments;
    let Some((cost, lands)) = cost.as_ref().zip(*lands) else { return for_decks(arguments) };
    let SourceCount { sources, chance, target, .. } =
        advice::sources_for(cost, *deck_size, lands, options.flags.duel)?;
    let report = if options.input.json {
        json!({ "sources": sources, "chance": chance, "target": target }).to_string()
    } else {
        let [chance, target] = [chance, target].map(|chance| percent(chance, true));
        format!(
            "{sources} sources of {lands} lands give {chance}, against Karsten's target of {target}."
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn for_decks(Arguments { options, cheap, .. }: &Arguments) -> Result<()> {
    options.for_each_deck(|file, deck, settings, meter| {
        let needs = advice::sources(deck, settings)?;
        let LandRange { fit, least, most, .. } =
            LandRange::of_deck(deck, settings, u32::from(*cheap)).ok_or(NoAdvice::NoSpells)?;
        let steps = match advice::land_steps(deck, settings) {
            Err(cause @ NoAdvice::TooVaried) => {
                meter.aside(|| complain(format_args!("{file}: {cause} No other land count is rated.")));
                Vec::new()
            }
            steps => steps?,
        };
        let (deck_size, lands) = (deck.counts().library, deck.land_count());
        if options.input.json {
            let report = json!({
                "file": file,
                "deck_size": deck_size,
                "lands": lands,
                "sources": Value::from_iter(needs.iter().map(need)),
                "land_range": { "fit": fit, "least": least, "most": most },
                "land_steps": Value::from_iter(steps.iter().map(step)),
            });
            return Ok(report.to_string());
        }
        let range = match settings.as_played.then(|| CountAdvice::of(deck, settings, u32::from(*cheap))).flatten() {
            Some(count) => format!("Decks like this play {least} to {most} lands. It is an estimate, for {}.", count.helpers.words()),
            None => format!("Karsten's fit suggests {least} to {most} lands. It is an estimate, for {cheap} cheap draw or ramp spells."),
        };
        Ok(format!(
            "{}: {deck_size} cards, {lands} lands\n\n{}\n\n{range}\n\n{}",
            printable(file),
            needs_table(&needs),
            steps_table(&steps),
        ))
    })
}

fn need(need: &SourceNeed) -> Value {
    let mut row = json!({
        "colours": need.colours,
        "had": need.had,
        "needed": need.needed,
        "spell": need.spell.name,
        "cost": need.spell.cost.to_string(),
        "chance": need.chance,
        "target": need.target,
    });
    if need.from_ramp > 0.0 {
        row["from_ramp"] = need.from_ramp.into();
    }
    if need.sideboard {
        row["sideboard"] = true.into();
    }
    row
}

fn step(step: &LandStep) -> Value {
    json!({ "lands": step.lands, "changes": optimise::changes(&step.changes), "on_curve": step.on_curve, "flood": step.flood, "estimated": step.estimated })
}

fn needs_table(needs: &[SourceNeed]) -> String {
    let rows = needs.iter().map(
        |SourceNeed { colours, had, from_ramp, needed, spell, sideboard, free_play, .. }| {
            let play =
                free_play.as_ref().map_or(spell.cost.to_string(), |words| format!("({words})"));
            let place = if *sideboard { ", in the sideboard" } else { "" };
            vec![
                colours.clone(),
                if *from_ramp > 0.0 { format!("{had} + {from_ramp}") } else { had.to_string() },
                needed.to_string(),
                format!("{} {play}{place}", printable(&spell.name)),
            ]
        },
    );
    table(&["Colour", "Had", "Needed", "Most demanding spell"], rows).trim_fmt()
}

fn steps_table(steps: &[LandStep]) -> String {
    let rows = steps.iter().map(|step| {
        let change = printable(&Change::in_words(&step.changes));
        vec![
            step.lands.to_string(),
            percent(step.on_curve, !step.estimated),
            percent(step.flood, true),
            change,
        ]
    });
    table(&["Lands", "On curve", "Flood", "How"], rows).trim_fmt()
}
