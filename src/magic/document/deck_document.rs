//! A list with its settings, and its two stored forms: a link's code and a draft.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::hand_entry::HandEntry;
use crate::{
    magic::{
        advice::OptimiserOptions,
        analysis::draws::DrawQuery,
        cards::{CardIndex, Description, LookedUpCards},
        deck::SideboardPlan,
        decklist::{condensed, names, stated_name},
        playtest,
        rules::Settings,
    },
    stored::{ShareError, StoredFormat, invalid, is_default, link, only_adds},
};

/// Everything that the player has entered about one deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DeckDocument {
    /// The decklist's text.
    pub list: String,
    /// What the player calls the deck, as typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    /// The settings to analyse it with.
    #[serde(flatten)]
    pub settings: Settings,
    /// Cards that were looked up for it.
    #[serde(default, skip_serializing_if = "LookedUpCards::is_empty")]
    pub(crate) cards: LookedUpCards,
    /// Costs that the player typed and lands that they described, by the card's full name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) described: BTreeMap<String, Description>,
    /// A second list to compare with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) versus: String,
    /// What the optimiser may do.
    #[serde(rename = "wishes", default, skip_serializing_if = "is_default")]
    pub(crate) optimiser: OptimiserOptions,
    /// How many draw or ramp spells cost at most two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) cheap: u8,
    /// The question in the Draws tab.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) question: Option<DrawQuery>,
    /// How the playtest is run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) playtest: playtest::Options,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) plans: Vec<SideboardPlan>,
    /// The hand in the Mulligan tab.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hand: HandEntry,
}

#[derive(Serialize, Deserialize)]
struct Draft<T> {
    version: u32,
    #[serde(rename = "sheet")]
    document: T,
}

impl DeckDocument {
    pub(crate) const LINK: StoredFormat = StoredFormat { migrations: &[only_adds] };
    /// The format of the draft, and of each saved deck.
    const DRAFT: StoredFormat = StoredFormat { migrations: &[only_adds] };

    /// A list with the default settings.
    pub fn new(list: impl Into<String>) -> Self {
        Self { list: list.into(), ..Self::default() }
    }

    /// A list with the page's defaults.
    pub(crate) fn as_played(list: &str) -> Self {
        Self { settings: Settings::played(), ..Self::new(list) }
    }

    /// A copy with only what the deck's own figures depend on, so that changing anything else does
    /// not start a new job.
    pub(crate) fn deck_only(&self) -> Self {
        let Self { list, settings, cards, described, .. } = self.clone();
        Self { list, settings, cards, described, ..Self::default() }
    }

    /// As [`Self::deck_only`], with what advice must heed too.
    pub(crate) fn for_advice(&self) -> Self {
        let playtest::Options { keep, ramp, behaviours, .. } = self.playtest.clone();
        Self {
            optimiser: OptimiserOptions { cycles: None, ..self.optimiser.clone() },
            cheap: self.cheap,
            playtest: playtest::Options { keep, ramp, behaviours, ..<_>::default() },
            ..self.deck_only()
        }
    }

    /// As [`Self::deck_only`], for games from a chosen hand. Those are always as played, and the
    /// settings for keeping hands do not apply.
    pub(crate) fn for_mulligans(&self, draw: bool) -> Self {
        let playtest::Options { seed, ramp, behaviours, .. } = self.playtest.clone();
        let settings = self.settings.clone();
        Self {
            settings: Settings { draw, as_played: true, no_mulligan: false, ..settings },
            playtest: playtest::Options { seed, ramp, behaviours, ..<_>::default() },
            ..self.deck_only()
        }
    }

    /// The cards that were looked up or described, which take precedence over `known`.
    pub(crate) fn additions_to(&self, known: &CardIndex) -> CardIndex {
        self.cards.over(known, &self.described)
    }

    /// The part of a link after `#/deck/`. Printings are left out, and XML or CSV becomes text.
    pub fn to_link(&self) -> Result<String, ShareError> {
        let list = condensed(&self.list);
        // XML loses the deck's name on its way to text.
        let lost_name = stated_name(&self.list).filter(|_| stated_name(&list).is_none());
        let plain = Self {
            name: lost_name.filter(|_| self.name.is_empty()).unwrap_or_else(|| self.name.clone()),
            list,
            cards: self.cards.named(|| [names(&self.list), names(&self.versus)].concat()),
            versus: condensed(&self.versus),
            ..self.clone()
        };
        link::pack(Self::LINK, &plain)
    }

    /// Opens what [`DeckDocument::to_link`] made, in this release or an earlier one.
    pub fn from_link(code: &str) -> Result<Self, ShareError> {
        link::unpack(Self::LINK, code)
    }

    /// The text that the browser keeps between visits. It holds the list exactly as typed.
    pub fn to_draft(&self) -> String {
        let draft = Draft { version: Self::DRAFT.version(), document: self };
        serde_json::to_string(&draft).expect("a document is plain data")
    }

    /// Opens what [`DeckDocument::to_draft`] made, in this release or an earlier one.
    pub fn from_draft(draft: &str) -> Result<Self, ShareError> {
        let unread: Draft<IgnoredAny> = serde_json::from_str(draft).or(Err(ShareError::Damaged))?;
        let draft = Self::DRAFT.upgrade(unread.version, draft)?;
        serde_json::from_str(&draft).map(|Draft { document, .. }| document).map_err(invalid)
    }
}
