//! The cards that every command starts from: the installed ones, or else those built in.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    cli::input,
    magic::{CardIndex, OtherNames},
};

pub(crate) enum Store {
    Installed(PathBuf),
    BuiltIn,
    /// Forced by `CURVEOUT_EMBEDDED`, so that figures do not depend on any downloaded cards.
    Embedded,
}

/// Where `cards update --install` writes.
pub(crate) fn installed_index() -> Option<PathBuf> {
    let chosen = env::var_os("CURVEOUT_DATA").filter(|it| !it.is_empty()).map(PathBuf::from);
    Some(chosen.or_else(|| Some(dirs::data_dir()?.join("curveout")))?.join("cards.idx"))
}

/// Whether an environment variable is set to anything but an empty string or `0`.
pub(crate) fn is_on(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty() && value != "0")
}

pub(crate) fn read_index(path: &Path) -> Result<CardIndex> {
    let mut cards = CardIndex::default();
    input::import_file(&mut cards, path)?;
    Ok(cards)
}

pub(crate) fn date_of(cards: &CardIndex) -> String {
    cards.date.as_ref().map_or("an unknown date".to_owned(), ToString::to_string)
}

impl Store {
    pub(crate) fn find() -> Self {
        if is_on("CURVEOUT_EMBEDDED") {
            return Self::Embedded;
        }
        installed_index().filter(|path| path.exists()).map_or(Self::BuiltIn, Self::Installed)
    }

    pub(crate) fn cards(&self) -> Result<CardIndex> {
        match self {
            Self::Installed(path) => read_index(path)
                .context("the installed cards need `curveout cards update --install` again"),
            Self::BuiltIn => Ok(CardIndex::built_in()),
            Self::Embedded => Ok(CardIndex::embedded()),
        }
    }

    pub(crate) fn other_names(&self) -> Result<Option<OtherNames>> {
        match self {
            Self::Installed(path) => input::other_names_beside(path),
            Self::BuiltIn => Ok(OtherNames::built_in()),
            Self::Embedded => Ok(None),
        }
    }

    /// The line of `--version` that is about the cards.
    pub(crate) fn describe(&self) -> Result<String> {
        let cards = self.cards()?;
        let location = match self {
            Self::Installed(path) => format!("installed in {}", path.display()),
            Self::BuiltIn | Self::Embedded => "built in".to_owned(),
        };
        Ok(format!("{} cards from {}, {location}", cards.count(), date_of(&cards)))
    }
}
