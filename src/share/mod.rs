//! A list with its settings, as a link's code, as a saved draft and in a file of decks.
//!
//! Each format carries a version. `docs/formats.md` describes them.

pub(crate) mod link;
mod shelf;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::IgnoredAny};

pub use self::shelf::Shelf;
use crate::magic::{
    Additions, Description, Settings, advice::Wishes, condensed, draws::Question, is_default,
    names, playtest,
};

const VERSION: u32 = 1;

/// Everything that the player has entered about one deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The decklist's text.
    pub list: String,
    /// The settings to analyse it with.
    #[serde(flatten)]
    pub settings: Settings,
    /// Cards that were looked up for it.
    #[serde(default, skip_serializing_if = "Additions::is_empty")]
    pub(crate) cards: Additions,
    /// Costs that the player typed and lands that they described, by the card's full name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) described: BTreeMap<String, Description>,
    /// A second list to compare with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) versus: String,
    /// What the optimiser may do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wishes: Wishes,
    /// How many draw or ramp spells cost at most two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) cheap: u8,
    /// The draw calculator's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) question: Option<Question>,
    /// How the playtest is run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) playtest: playtest::Options,
}

/// Why a link, a draft or a file could not be opened or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShareError {
    /// It does not decode, or fails its checksum.
    #[error("it is damaged or cut short")]
    Damaged,
    /// It decodes to something other than a sheet.
    #[error("what it holds is not valid ({0})")]
    Invalid(String),
    /// It is past the limit once inflated.
    #[error("it holds more than 1 MB, which is the limit")]
    TooLarge,
    /// A later release made it.
    #[error("it has format {0}, which is newer than this copy of Curveout")]
    Newer(u32),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    sheet: T,
}

impl Sheet {
    /// A list with the default settings.
    pub fn new(list: impl Into<String>) -> Self {
        Self { list: list.into(), ..Self::default() }
    }

    /// With only what the deck's own figures depend on, so that other changes start no job.
    #[cfg(feature = "web")]
    pub(crate) fn deck_only(&self) -> Self {
        let Self { list, settings, cards, described, .. } = self.clone();
        Self { list, settings, cards, described, ..Self::default() }
    }

    /// The cards that were looked up or described, which take precedence over `known`.
    #[cfg(any(feature = "web", test))]
    pub(crate) fn additions_to(&self, known: &crate::magic::CardIndex) -> crate::magic::CardIndex {
        self.cards.over(known, &self.described)
    }

    /// The part of a link after `#/deck/`. Printings are left behind, and XML or CSV becomes text.
    pub fn to_link(&self) -> Result<String, ShareError> {
        let plain = Self {
            list: condensed(&self.list),
            cards: self.cards.named(|| [names(&self.list), names(&self.versus)].concat()),
            versus: condensed(&self.versus),
            ..self.clone()
        };
        link::pack(&plain)
    }

    /// Opens what [`Sheet::to_link`] made, in this release or an earlier one.
    pub fn from_link(code: &str) -> Result<Self, ShareError> {
        link::unpack(code)
    }

    /// The text that the browser keeps between visits. It holds the list exactly as typed.
    pub fn to_draft(&self) -> String {
        let draft = Versioned { version: VERSION, sheet: self };
        serde_json::to_string(&draft).expect("a sheet is plain data")
    }

    /// Opens what [`Sheet::to_draft`] made, in this release or an earlier one.
    pub fn from_draft(draft: &str) -> Result<Self, ShareError> {
        let unread: Versioned<IgnoredAny> =
            serde_json::from_str(draft).or(Err(ShareError::Damaged))?;
        check_version(unread.version)?;
        serde_json::from_str(draft).map(|Versioned { sheet, .. }| sheet).map_err(invalid)
    }
}

fn check_version(version: u32) -> Result<(), ShareError> {
    match version {
        0 => Err(ShareError::Damaged),
        VERSION => Ok(()),
        newer => Err(ShareError::Newer(newer)),
    }
}

fn invalid(error: serde_json::Error) -> ShareError {
    ShareError::Invalid(error.to_string())
}
