//! `curveout cards`, and the cards that the other commands start from.

mod check;
mod download;
mod pack;
pub(crate) mod store;
mod update;

use std::{fs::File, io, path::Path};

use anyhow::{Context, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Build a card index from Scryfall's bulk data, or from a file of card objects
    Update(update::Arguments),
    /// Check that an index gives the embedded cards the costs that they have always had
    Check(check::Arguments),
    /// Write the site's file of cards, and print their date
    #[command(hide = true)]
    Pack(pack::Arguments),
}

pub(crate) fn run(command: &Command) -> Result<()> {
    match command {
        Command::Update(arguments) => update::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Pack(arguments) => pack::run(arguments),
    }
}

/// Writes a temporary file and renames it to `path`, so that a failure leaves the old file intact.
fn save(path: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> Result<()> {
    let save = || {
        let mut builder = tempfile::Builder::new();
        // The default would hide the file from other users, such as a web server.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let partial = builder.tempfile_in(path.parent().unwrap_or(path))?;
        write(partial.as_file())?;
        io::Result::Ok(partial.persist(path)?)
    };
    save().map(drop).with_context(|| format!("cannot write {}", path.display()))
}
