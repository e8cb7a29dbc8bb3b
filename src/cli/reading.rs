//! The options and the steps that every command on decklists shares.

use std::{
    cell::LazyCell,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{cards::store::Store, complain, input, meter::Meter};
use crate::{
    magic::{CardIndex, Deck, Problem, Settings, X, rules::Format},
    words::counted,
};

#[derive(clap::Args)]
pub(crate) struct DeckFiles {
    /// Decklists as text, CSV or XML; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print a JSON object a line, one for each file
    #[arg(long)]
    pub json: bool,
    /// Add cards from an index, or from Scryfall's JSON or JSON Lines, gzipped or not
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct DeckOptions {
    #[command(flatten)]
    pub input: DeckFiles,
    #[command(flatten)]
    pub flags: SettingsFlags,
}

#[derive(clap::Args)]
pub(crate) struct SettingsFlags {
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
    #[arg(long, conflicts_with = "format")]
    pub duel: bool,
    /// What X stands for, from 0 to 20
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    x: X,
    #[command(flatten)]
    play: PlayFlags,
}

/// The settings that every command on decklists has.
#[derive(clap::Args)]
pub(crate) struct PlayFlags {
    /// Rate each spell by the way that the deck plans to play it, as the page does
    #[arg(long)]
    as_played: bool,
    /// standard, pioneer, modern, legacy, vintage, pauper, limited, commander, duel, brawl or
    /// oathbreaker. Without it the format is guessed
    #[arg(long, value_name = "NAME", value_parser = format)]
    format: Option<Format>,
}

fn format(name: &str) -> Result<Format> {
    Format::named(name).context(
        "the formats are standard, pioneer, modern, legacy, vintage, pauper, limited, commander, \
         duel, brawl and oathbreaker",
    )
}

impl PlayFlags {
    pub(crate) fn settings(&self) -> Settings {
        Settings { as_played: self.as_played, format: self.format, ..Settings::default() }
    }
}

impl DeckFiles {
    /// Prints a report for each file. A file that fails gets a message on standard error, and the
    /// command fails only if every file does.
    pub(crate) fn for_each_deck(
        &self,
        report: impl Fn(&str, &Deck, &Meter) -> Result<String>,
    ) -> Result<()> {
        let mut reader = DeckReader::new(self.cards.as_deref())?;
        let mut out = io::stdout().lock();
        let mut rated = 0;
        // The bar would draw over a list that is being typed or pasted in.
        let meter = LazyCell::new(|| Meter::new("Decks", self.files.len()));
        for path in &self.files {
            let file = path.display().to_string();
            let outcome = reader.with_deck(path, |deck| {
                meter.aside(|| remark_on(path, deck));
                report(&file, deck, &meter)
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
}

impl DeckOptions {
    pub(crate) fn for_each_deck(
        &self,
        report: impl Fn(&str, &Deck, &Settings, &Meter) -> Result<String>,
    ) -> Result<()> {
        let settings = self.flags.settings();
        self.input.for_each_deck(|file, deck, meter| {
            meter.aside(|| remark_on_plays(file, deck, &settings));
            report(file, deck, &settings, meter)
        })
    }
}

impl SettingsFlags {
    pub(crate) fn settings(&self) -> Settings {
        let Self { draw, no_mulligan, ignore_tapped, duel, x, ref play } = *self;
        Settings { draw, no_mulligan, ignore_tapped, duel, x, ..play.settings() }
    }
}

/// Turns files into decks.
pub(crate) struct DeckReader {
    cards: CardIndex,
    store: Store,
    card_file: Option<PathBuf>,
    has_other_names: bool,
}

impl DeckReader {
    pub(crate) fn new(card_file: Option<&Path>) -> Result<Self> {
        let store = Store::find();
        let mut cards = store.cards()?;
        if let Some(path) = card_file {
            input::import_file(&mut cards, path)?;
        }
        Ok(Self { cards, store, card_file: card_file.map(Path::to_owned), has_other_names: false })
    }

    /// Reads a deck and passes it to `work`. The deck cannot be returned: it borrows the card
    /// index, which changes if a later deck needs the other names to be loaded.
    pub(crate) fn with_deck<T>(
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
        let names = match self.card_file.as_deref().map_or(Ok(None), input::other_names_beside)? {
            None => self.store.other_names()?,
            beside => beside,
        };
        if let Some(names) = names {
            self.cards.add_other_names(&names);
        }
        Ok(())
    }
}

/// Says on standard error what was guessed or not understood.
pub(crate) fn remark_on(path: &Path, deck: &Deck) {
    let file = path.display();
    for Problem { line, message, fixes, .. } in deck.problems() {
        let hint = fixes.first().map(|fix| format!(" Did you mean “{}”?", fix.label));
        complain(format_args!("{file}:{line}: {message}{}", hint.unwrap_or_default()));
    }
    for note in deck.notes() {
        complain(format_args!("{file}: {}", note.message));
    }
    if deck.is_partial() {
        complain(format_args!(
            "{file}: Over a tenth of the deck is unknown, so its figures are partial. \
             `curveout cards update --install` gets the newest cards."
        ));
    }
}

/// Says on standard error if, as played, some spells can be rated only by their printed costs.
pub(crate) fn remark_on_plays(file: &str, deck: &Deck, settings: &Settings) {
    let unread = deck.unread_names().count();
    if settings.as_played && unread > 0 {
        complain(format_args!(
            "{file}: The card data lacks the text of {}, so any other way to play them is missed. \
             `curveout cards update --install` gets it.",
            counted(unread as u32, "spell")
        ));
    }
}
