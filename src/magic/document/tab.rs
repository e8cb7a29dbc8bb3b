//! The tabs of the Magic page.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tab {
    #[default]
    Spells,
    Lands,
    Sideboard,
    Mulligan,
    Playtest,
    Compare,
    Standing,
    Draws,
}

impl Tab {
    pub(crate) const ALL: [Self; 8] = [
        Self::Spells,
        Self::Lands,
        Self::Sideboard,
        Self::Mulligan,
        Self::Playtest,
        Self::Compare,
        Self::Standing,
        Self::Draws,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["Spells", "Mana base", "Sideboard", "Mulligan", "Playtest", "Compare", "Standing", "Draws"]
            [self as usize]
    }

    /// Whether it shows something that the player entered there, which a link to it is then about.
    pub(crate) fn holds_entries(self) -> bool {
        matches!(self, Self::Sideboard | Self::Mulligan | Self::Compare | Self::Draws)
    }

    /// The ending of an address that opens this tab.
    pub(crate) fn suffix(self) -> &'static str {
        ["", "?lands", "?sideboard", "?mulligan", "?playtest", "?compare", "?standing", "?draws"]
            [self as usize]
    }

    /// The tab that an address opens. Trailing punctuation is ignored, since a link copied from the
    /// end of a sentence often includes it.
    pub(crate) fn in_address(address: &str) -> Self {
        let address = address.trim_end_matches(|letter: char| letter.is_ascii_punctuation());
        Self::ALL.into_iter().rfind(|tab| address.ends_with(tab.suffix())).unwrap_or_default()
    }
}
