//! The command line.

mod cards;
mod deck;
mod gemcraft;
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
mod tables;
mod wyld;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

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
    Deck(reading::Options),
    /// Show the sources of each colour, had against needed, and how many lands to play
    Sources(sources::Arguments),
    /// Find lands that raise a deck's On curve
    Optimise(optimise::Arguments),
    /// Simulate games, with ramp and without hindsight
    Playtest(playtest::Arguments),
    /// Sum folders of decks up as the quantiles that the page ranks a deck by
    Quantiles(quantiles::Arguments),
    /// Exact card odds for Exalted's Wyld Magic
    Wyld(wyld::Arguments),
    /// Work out, convert and rank Goldfish Draft scores of any size
    Score(score::Arguments),
    /// The best skills for GemCraft: Frostborn Wrath
    Gemcraft(Box<gemcraft::Arguments>),
    /// Manage card data
    #[command(subcommand)]
    Cards(CardsCommand),
}

#[derive(Subcommand)]
enum CardsCommand {
    /// Build a card index from Scryfall's bulk data, or from a file of card objects
    Update(cards::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Deck(arguments) => deck::run(&arguments),
        Command::Sources(arguments) => sources::run(&arguments),
        Command::Optimise(arguments) => optimise::run(&arguments),
        Command::Playtest(arguments) => playtest::run(&arguments),
        Command::Quantiles(arguments) => quantiles::run(&arguments),
        Command::Wyld(arguments) => wyld::run(&arguments),
        Command::Score(arguments) => score::run(&arguments),
        Command::Gemcraft(arguments) => gemcraft::run(&arguments),
        Command::Cards(CardsCommand::Update(arguments)) => cards::update(&arguments),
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

/// As when the output is piped to `head`. Only a failed print is a bare I/O error.
fn reader_left(error: &anyhow::Error) -> bool {
    let first = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    first.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error, whether or not anyone is still reading.
fn complain(message: impl std::fmt::Display) {
    use io::Write;
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Users' text with its control characters disarmed, so that it cannot drive the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
