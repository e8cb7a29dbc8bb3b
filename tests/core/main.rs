//! The core, through its public interface.

mod advice;
mod as_played;
mod cards;
mod decklists;
mod exports;
mod figures;
mod formats;
mod gemcraft;
mod goldfish;
mod lands;
mod layers;
mod names;
mod other_names;
mod playtest;
#[path = "../support/reference.rs"]
mod reference;
#[rustfmt::skip]
mod released;
#[path = "../support/seeded.rs"]
mod seeded;
mod sharing;
mod wyld;
mod zones;

use std::{fs, sync::LazyLock};

use curveout::{
    magic::{Analysis, CardIndex, Counts, Deck, Settings},
    table::{Cell, Table},
};
use itertools::Itertools;

static CARDS: LazyLock<CardIndex> = LazyLock::new(CardIndex::embedded);

fn read(list: &str) -> Deck<'static> {
    Deck::read(list, &CARDS).unwrap()
}

fn counts(deck: &Deck) -> [u32; 3] {
    let Counts { commanders, library, sideboard, .. } = deck.counts();
    [commanders, library, sideboard]
}

fn rate(list: &str) -> Analysis {
    rate_by(&CARDS, list)
}

fn rate_by(cards: &CardIndex, list: &str) -> Analysis {
    Analysis::of(&Deck::read(list, cards).unwrap(), &Settings::default()).unwrap()
}

fn rate_with(list: &str, change: impl FnOnce(&mut Settings)) -> Analysis {
    let mut settings = Settings::default();
    change(&mut settings);
    Analysis::of(&read(list), &settings).unwrap()
}

fn column(table: &Table, heading: &str) -> String {
    let place = table.headings().iter().position(|other| other == heading).unwrap();
    table.rows().iter().map(|row| &row[place]).filter(|cell| **cell != Cell::Blank).join(" ")
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

/// A frozen sample of version 1, as this release writes the same data.
fn as_version_2(stored: &str) -> String {
    stored.trim().replacen(":1,", ":2,", 1).replacen("decks\": 1,", "decks\": 2,", 1)
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("samples/{name}.txt")).unwrap()
}
