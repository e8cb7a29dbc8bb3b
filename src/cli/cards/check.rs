//! `curveout cards check`: a guard against publishing cards that were misread or replaced.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::store;
use crate::{
    cli::complain,
    magic::{
        CardIndex, Face,
        cards::{Card, Tag},
    },
};

const CHANGED: &str = include_str!("../../../data/changed-costs.txt");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A card index
    index: PathBuf,
}

pub(crate) fn run(Arguments { index }: &Arguments) -> Result<()> {
    let (known, new) = (CardIndex::embedded(), store::read_index(index)?);
    let mut faults = 0;
    for old in known.cards().iter().filter(|card| CHANGED.lines().all(|name| name != card.name)) {
        match new.exactly(&old.name) {
            Some(card) if card.tags.contains(Tag::ArenaOnly) || symbols(card) == symbols(old) => {
                continue;
            }
            Some(card) => {
                complain(format_args!("{} was {}, and is {}.", old.name, costs(old), costs(card)))
            }
            None => complain(format_args!("{} is missing.", old.name)),
        }
        faults += 1;
    }
    ensure!(faults == 0, "{faults} of the known cards changed in {}", index.display());
    complain(format_args!("The {} known cards keep their costs.", known.count()));
    Ok(())
}

fn costs(card: &Card) -> String {
    let faces: Vec<_> = card.castable_faces().map(|face| face.cost.to_string()).collect();
    if faces.is_empty() { "without a cost".to_owned() } else { faces.join(" or ") }
}

/// The mana symbols of each castable face, sorted because a new printing may reorder them.
fn symbols(card: &Card) -> Vec<Vec<String>> {
    let sorted = |face: Face| {
        let mut symbols: Vec<_> = face.cost.symbols().map(|symbol| symbol.to_string()).collect();
        symbols.sort_unstable();
        symbols
    };
    card.castable_faces().map(sorted).collect()
}
