//! How many lands may enter tapped or cost life.

use serde::{Deserialize, Serialize};

use super::{
    candidates::enters_tapped,
    needs::Needs,
    quota::{Bound, Quota},
};
use crate::magic::{
    cards::{Card, Tag},
    rules::Format,
};

/// The player's own limits. `None` for the format's usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LandLimits {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tapped: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub life: Option<u32>,
}

impl LandLimits {
    /// The most that enter tapped, and the most that cost life, among so many lands.
    pub(crate) fn most(self, format: Format, lands: u32) -> [u32; 2] {
        let [tapped, life] = match format {
            // Every common dual enters tapped.
            Format::Pauper => [lands / 2, lands / 4],
            // A fetch land costs one life, once.
            Format::Modern | Format::Legacy | Format::Vintage | Format::Duel => {
                [lands / 4, 3 * lands / 4]
            }
            _ => [lands / 4, lands / 2],
        };
        [self.tapped.unwrap_or(tapped), self.life.unwrap_or(life)]
    }

    /// Whether a land counts towards each limit.
    pub(super) fn counted(land: &Card, format: Format) -> [bool; 2] {
        [enters_tapped(land, format), land.tags.contains(Tag::CostsLife)]
    }

    pub(super) fn quotas(self, needs: &Needs, format: Format, lands: u32) -> [Quota; 2] {
        let most = self.most(format, lands);
        [0, 1].map(|at| {
            needs.cards(&|land| Self::counted(land.card, format)[at], Bound::AtMost(most[at]))
        })
    }
}
