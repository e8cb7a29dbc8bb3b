//! The options and the steps that every command on decklists shares.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use curveout::magic::{CardIndex, Deck, OtherNames, Problem, Settings, X};

use crate::{complain, input, meter::Meter};

#[derive(clap::Args)]
pub struct Options {
    /// Decklists as text, CSV or XML; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print a JSON object a line, one for each file
    #[arg(long)]
    pub json: bool,
    /// Add cards from an index, or from Scryfall's JSON or JSON Lines, gzipped or not
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// Draw a card on turn one
    #[arg(long)]
    draw: bool,
    /// Keep every opening hand
    #[arg(long)]
    no_mulligan: bool,
    /// Let every land enter untapped
    #[arg(long)]
    ignore_tapped: bool,
    /// Play a Commander deck one-on-one: no free mulligan, no draw on turn one
    #[arg(long)]
    pub duel: bool,
    /// What X stands for, from 0 to 20
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    x: X,
}

impl Options {
    /// Prints the report on every file that has one, and fails if that is none.
    pub fn for_each_deck(
        &self,
        report: impl Fn(&str, &Deck, &Settings) -> Result<String>,
    ) -> Result<()> {
        let (mut reader, settings) = (Reader::new(self.cards.as_deref())?, self.settings());
        let mut out = io::stdout().lock();
        let mut rated = 0;
        let meter = Meter::new("Decks", self.files.len());
        for path in &self.files {
            let file = path.display().to_string();
            let outcome = reader.with_deck(path, |deck| {
                meter.aside(|| remark_on(path, deck));
                report(&file, deck, &settings)
            });
            match outcome {
                Ok(report) => {
                    let gap = if rated > 0 && !self.json { "\n" } else { "" };
                    meter.aside(|| writeln!(out, "{gap}{report}"))?;
                    rated += 1;
                }
                Err(error) => meter.aside(|| complain(format_args!("{file}: {error:#}"))),
            }
            meter.advance();
        }
        ensure!(rated > 0, "no deck was rated");
        Ok(())
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.draw = self.draw;
        settings.no_mulligan = self.no_mulligan;
        settings.ignore_tapped = self.ignore_tapped;
        settings.duel = self.duel;
        settings.x = self.x;
        settings
    }
}

/// Turns files into decks.
pub struct Reader {
    cards: CardIndex,
    names_file: Option<PathBuf>,
    has_other_names: bool,
}

impl Reader {
    pub fn new(card_file: Option<&Path>) -> Result<Self> {
        let mut cards = CardIndex::built_in();
        if let Some(path) = card_file {
            input::import_file(&mut cards, path)?;
        }
        let names_file = card_file.map(input::names_beside);
        Ok(Self {
            cards,
            names_file: names_file.filter(|path| path.exists()),
            has_other_names: false,
        })
    }

    /// It lends the deck rather than returns it, since the cards may have to change in between.
    pub fn with_deck<T>(
        &mut self,
        path: &Path,
        work: impl FnOnce(&Deck) -> Result<T>,
    ) -> Result<T> {
        let list = input::list(path)?;
        let deck = Deck::read(&list, &self.cards)?;
        if self.has_other_names || !deck.has_doubts() {
            return work(&deck);
        }
        self.load_other_names()?;
        work(&Deck::read(&list, &self.cards)?)
    }

    fn load_other_names(&mut self) -> Result<()> {
        self.has_other_names = true;
        let beside = self.names_file.as_deref().map(input::other_names).transpose()?;
        if let Some(names) = beside.or_else(OtherNames::built_in) {
            self.cards.add_other_names(&names);
        }
        Ok(())
    }
}

/// Says on standard error what was guessed or not understood.
pub fn remark_on(path: &Path, deck: &Deck) {
    let file = path.display();
    for Problem { line, message, fixes, .. } in deck.problems() {
        let hint = fixes.first().map(|fix| format!(" Did you mean “{}”?", fix.label));
        complain(format_args!("{file}:{line}: {message}{}", hint.unwrap_or_default()));
    }
    for note in deck.notes() {
        complain(format_args!("{file}: {}", note.message));
    }
}
