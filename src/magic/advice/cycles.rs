//! The families of lands that advice can choose from.

use std::{str::FromStr, sync::LazyLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::magic::cards::{Format, Formats, front_of};

const TABLE: &str = include_str!("../../../data/cycles.txt");

/// A cycle of lands, such as the shock lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cycle(usize);

/// One paragraph of the table for each cycle: a heading, then the cycle's lands.
static PARAGRAPHS: LazyLock<Vec<&str>> = LazyLock::new(|| TABLE.split("\n\n").skip(1).collect());

/// Every rating asks for the cycle of each of its lands.
static BY_LAND: LazyLock<FxHashMap<&str, Cycle>> = LazyLock::new(|| {
    Cycle::all().flat_map(|cycle| cycle.lands().map(move |land| (land, cycle))).collect()
});

impl Cycle {
    /// Every cycle, the most played first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PARAGRAPHS.len()).map(Self)
    }

    /// The cycle's id in links and on the command line, such as `shock`.
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    /// The name that the player sees, such as "Shock lands".
    pub fn name(self) -> &'static str {
        self.detail(0)
    }

    /// The cycle's lands, by the names of their front faces.
    pub fn lands(self) -> impl Iterator<Item = &'static str> {
        PARAGRAPHS[self.0].lines().skip(1).flat_map(|row| row.split(" | "))
    }

    /// The cycle that has the land of this name.
    pub fn of(land: &str) -> Option<Self> {
        BY_LAND.get(front_of(land)).copied()
    }

    /// Whether its lands are played for more than their mana.
    pub(crate) fn is_utility(self) -> bool {
        self.detail(2) == "utility"
    }

    /// The formats that are known to allow all its lands, for card data that has no legality.
    /// Standard and Brawl change too often to be among them.
    pub(super) fn formats(self) -> Formats {
        let mut formats: Formats = self.detail(1).split(' ').filter_map(Format::named).collect();
        if formats.contains(Format::Pioneer) {
            formats |= Format::Modern | Format::Constructed;
        }
        formats | Format::Legacy | Format::Vintage | Format::Commander | Format::Oathbreaker
    }

    fn detail(self, index: usize) -> &'static str {
        self.heading().1.split("; ").nth(index).unwrap_or_default()
    }

    fn heading(self) -> (&'static str, &'static str) {
        PARAGRAPHS[self.0].lines().next().and_then(|line| line.split_once(": ")).unwrap_or_default()
    }
}

impl FromStr for Cycle {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Self::all().find(|cycle| cycle.id() == id).ok_or_else(|| {
            let ids: Vec<_> = Self::all().map(Self::id).collect();
            format!("“{id}” is not one of the cycles: {}", ids.join(", "))
        })
    }
}

impl TryFrom<String> for Cycle {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        id.parse()
    }
}

impl From<Cycle> for String {
    fn from(cycle: Cycle) -> Self {
        cycle.id().to_owned()
    }
}
