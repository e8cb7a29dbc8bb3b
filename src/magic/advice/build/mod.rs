//! A mana base for a list that has none. `docs/advice.md` states the rules.

mod first_draft;
mod lands;
mod rough;
mod size;
mod splash;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::lands::Builder;
pub(crate) use self::{
    size::{Unfinished, usual_size},
    splash::Splash,
};
use super::{Asked, Change, NoAdvice, land_count::CountAdvice};
use crate::magic::{
    refusal::{LARGEST_DECK, Refusal},
    rules::{Format, OPENING_HAND},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Build {
    pub format: Format,
    /// All the deck's lands, with any that it had.
    pub lands: u32,
    /// How many its spells want.
    pub count: CountAdvice,
    /// The limits that it was built to. Limited has none.
    pub limits: Option<[Limit; 2]>,
    pub base: BuiltLands,
    /// In Limited, if `base` splashes.
    pub splash: Option<Splash>,
    /// What was assumed, a sentence each.
    pub cautions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BuiltLands {
    pub added: Vec<Change>,
    /// The list's text with those lands.
    pub list: String,
    pub on_curve: f64,
    /// Whether `on_curve` takes every land's condition as met.
    pub estimated: bool,
}

/// Of the lands that enter tapped, or of those that cost life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limit {
    pub most: u32,
    pub used: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum NoBuild {
    #[error("The list has {cards} cards already, so a deck of {size} has no room for a land.")]
    Full { cards: u32, size: u32 },
    #[error("Lands are built for a library of 7 to 250 cards.")]
    Size,
    #[error("The card data has no basic land for these spells.")]
    NoBasics,
    #[error(transparent)]
    NoAdvice(#[from] NoAdvice),
}

impl From<Refusal> for NoBuild {
    fn from(refusal: Refusal) -> Self {
        NoAdvice::from(refusal).into()
    }
}

/// Adds lands until the deck has `size` cards, its commanders included. Any that it has stay.
pub(crate) fn build(asked: Asked, size: u32) -> Result<Build, NoBuild> {
    let counts = asked.deck.counts();
    let cards = counts.library + counts.commanders;
    if !(OPENING_HAND..=LARGEST_DECK).contains(&size.saturating_sub(counts.commanders)) {
        return Err(NoBuild::Size);
    } else if cards >= size {
        return Err(NoBuild::Full { cards, size });
    }
    Builder::new(asked, size - cards).build()
}

impl Build {
    /// How the room for lands compares with what the spells want.
    pub(crate) fn count_sentence(&self) -> String {
        let CountAdvice { least, most, best, .. } = self.count;
        let (lands, spells) = (self.lands, |count: u32| crate::words::counted(count, "spell"));
        let advice = match () {
            () if lands < least => {
                format!("That is too few: cut {} to make room.", spells(best - lands))
            }
            () if lands > most => format!("That is too many: add {} first.", spells(lands - best)),
            () => "That fits.".to_owned(),
        };
        format!(
            "These spells want about {best} lands, from {least} to {most}. There is room for {lands}. {advice}"
        )
    }

    pub(crate) fn limits_sentence(&self) -> Option<String> {
        let [tapped, life] = self.limits?;
        Some(format!(
            "Lands that enter tapped: {}, with a limit of {}. Lands that cost life: {}, with a limit of {}.",
            tapped.used, tapped.most, life.used, life.most
        ))
    }
}
