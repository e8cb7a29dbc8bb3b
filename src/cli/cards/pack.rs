//! `curveout cards pack`, which the site's build runs.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;

use super::{save, store};
use crate::magic::{CardIndex, cards::packed};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A card index [default: the embedded cards]
    index: Option<PathBuf>,
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub(crate) fn run(Arguments { index, output }: &Arguments) -> Result<()> {
    let cards = index.as_deref().map_or_else(|| Ok(CardIndex::embedded()), store::read_index)?;
    save(output, |file| packed::write(&cards, file))?;
    Ok(writeln!(io::stdout(), "{}", store::date_of(&cards))?)
}
