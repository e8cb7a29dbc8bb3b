//! The command line.

mod build;
mod cards;
mod compare;
mod deck;
mod draws;
mod gemcraft;
mod groups;
mod hand;
mod input;
mod json;
mod meter;
mod optimise;
mod output;
mod playtest;
mod quantiles;
mod reading;
mod score;
mod sources;
mod standing;
mod tables;
mod wyld;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand, error::ErrorKind};

/// Exact maths for people who play games seriously.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Rate Magic decklists: CER, and the exact chance of casting each spell on curve
    Deck(reading::DeckOptions),
    /// Show how many sources of each colour a deck has and needs, and how many lands to play
    Sources(sources::Arguments),
    /// Find lands that raise a deck's On curve
    Optimise(optimise::Arguments),
    /// Fill a list of spells with lands
    Build(build::Arguments),
    /// Simulate games with ramp, choosing each land without knowing the draws to come
    Playtest(playtest::Arguments),
    /// The exact chance of drawing certain cards by a turn
    Draws(draws::Arguments),
    /// Say whether to keep an opening hand, and what to put on the bottom
    Hand(hand::Arguments),
    /// Compare two decklists, spell by spell
    Compare(compare::Arguments),
    /// Rank decks among those of each format
    Standing(standing::Arguments),
    /// Summarise folders of decks as the quantiles that `standing` ranks a deck by
    Quantiles(quantiles::Arguments),
    /// Exact card odds for Exalted's Wyld Magic
    Wyld(wyld::Arguments),
    /// Work out, convert and rank Goldfish Draft scores of any size
    Score(score::Arguments),
    /// The best skills for GemCraft: Frostborn Wrath
    Gemcraft(Box<gemcraft::Arguments>),
    /// Manage card data
    #[command(subcommand)]
    Cards(cards::Command),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => execute(arguments.command),
        Err(version) if version.kind() == ErrorKind::DisplayVersion => print_version(&version),
        Err(other) => other.exit(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("curveout: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn execute(command: Command) -> Result<()> {
    match command {
        Command::Deck(arguments) => deck::run(&arguments),
        Command::Sources(arguments) => sources::run(&arguments),
        Command::Optimise(arguments) => optimise::run(&arguments),
        Command::Build(arguments) => build::run(&arguments),
        Command::Playtest(arguments) => playtest::run(&arguments),
        Command::Draws(arguments) => draws::run(&arguments),
        Command::Hand(arguments) => hand::run(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
        Command::Standing(arguments) => standing::run(&arguments),
        Command::Quantiles(arguments) => quantiles::run(&arguments),
        Command::Wyld(arguments) => wyld::run(&arguments),
        Command::Score(arguments) => score::run(&arguments),
        Command::Gemcraft(arguments) => gemcraft::run(&arguments),
        Command::Cards(command) => cards::run(&command),
    }
}

/// Prints the version and the cards' date. Finding the date means loading the cards, so it is not
/// part of clap's version string, which is built on every run.
fn print_version(version: &clap::Error) -> Result<()> {
    version.print()?;
    Ok(writeln!(io::stdout(), "{}", printable(&cards::store::Store::find().describe()?))?)
}

/// Whether the error is a broken pipe on our output, as when it is piped to `head`. Every other I/O
/// error is wrapped in context, so only the outermost cause is checked.
fn reader_left(error: &anyhow::Error) -> bool {
    let first = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    first.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error, whether or not anyone is still reading.
fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Replaces control characters, so that text from a user cannot send commands to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
