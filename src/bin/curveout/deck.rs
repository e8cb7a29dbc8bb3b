//! `curveout deck`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use curveout::magic::Analysis;

use crate::{
    complain, json,
    reading::{Options, Reader},
    tables,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Decklists as text, CSV or XML; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a JSON object a line, one for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

/// Rates every file that it can, and fails if that is none.
pub fn run(arguments: &Arguments) -> Result<()> {
    let mut reader = Reader::new(&arguments.options)?;
    let settings = arguments.options.settings();

    let mut out = io::stdout().lock();
    let mut rated = 0;
    for path in &arguments.files {
        let file = path.display().to_string();
        match reader.read(path).and_then(|deck| Ok((Analysis::of(&deck, &settings)?, deck))) {
            Ok((analysis, deck)) if arguments.json => {
                writeln!(out, "{}", json::report(&file, &deck, &analysis))?;
            }
            Ok((analysis, _)) => {
                let gap = if rated > 0 { "\n" } else { "" };
                writeln!(out, "{gap}{}", tables::report(&file, &analysis))?;
            }
            Err(error) => {
                complain(format_args!("{file}: {error:#}"));
                continue;
            }
        }
        rated += 1;
    }
    ensure!(rated > 0, "no deck was rated");
    Ok(())
}
