//! The options and the steps that every command on decklists shares.

use std::path::{Path, PathBuf};

use anyhow::Result;
use curveout::magic::{CardIndex, Deck, OtherNames, Problem, Settings, X};

use crate::{complain, input};

#[derive(clap::Args)]
pub struct Options {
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
    duel: bool,
    /// What X stands for, from 0 to 20
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    x: X,
}

impl Options {
    pub fn settings(&self) -> Settings {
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
    pub fn new(options: &Options) -> Result<Self> {
        let mut cards = CardIndex::built_in();
        if let Some(path) = &options.cards {
            input::import_file(&mut cards, path)?;
        }
        let names_file = options.cards.as_deref().map(input::names_beside);
        Ok(Self {
            cards,
            names_file: names_file.filter(|path| path.exists()),
            has_other_names: false,
        })
    }

    /// Says on standard error what it guessed or did not understand.
    pub fn read(&mut self, path: &Path) -> Result<Deck<'_>> {
        let list = input::list(path)?;
        if !self.has_other_names && Deck::read(&list, &self.cards)?.has_doubts() {
            self.load_other_names()?;
        }
        let deck = Deck::read(&list, &self.cards)?;
        let file = path.display();
        for Problem { line, message, fixes, .. } in deck.problems() {
            let hint = fixes.first().map(|fix| format!(" Did you mean “{}”?", fix.label));
            complain(format_args!("{file}:{line}: {message}{}", hint.unwrap_or_default()));
        }
        for note in deck.notes() {
            complain(format_args!("{file}: {}", note.message));
        }
        Ok(deck)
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
