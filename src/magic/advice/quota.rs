//! A rule on how many lands of some kind a deck plays.

use crate::magic::rules::{DeckLand, LandMode, ManaBase};

/// Lands go by their index in one list of all the lands that might be played.
pub(super) struct Quota {
    counted: Vec<Counted>,
    bound: Bound,
}

struct Counted {
    land: usize,
    /// It counts only if the deck has one of these: itself, or what it fetches.
    given_any: Vec<usize>,
}

pub(super) enum Bound {
    AtLeast(u32),
    AtMost(u32),
    NoneOrAtLeast(u32),
    /// One for each copy of these lands, up to a number that is enough for any.
    OneForEach {
        lands: Vec<usize>,
        enough: u32,
    },
}

impl Quota {
    /// Counts the cards that pass a test.
    pub(super) fn of_cards(
        all: &ManaBase,
        passes: &dyn Fn(&DeckLand) -> bool,
        bound: Bound,
    ) -> Self {
        let lands = (0..all.lands.len()).filter(|&land| passes(&all.lands[land]));
        Self { counted: lands.map(|land| Counted { land, given_any: vec![land] }).collect(), bound }
    }

    /// Counts the lands that can be played in a way that passes a test, or that can fetch one.
    pub(super) fn of_sources(
        all: &ManaBase,
        passes: &dyn Fn(&LandMode) -> bool,
        bound: Bound,
    ) -> Self {
        let counted = all.lands.iter().enumerate().map(|(land, it)| {
            let modes = it.modes.iter().filter(|mode| passes(mode));
            Counted {
                land,
                given_any: modes.map(|it| it.fetches.map_or(land, usize::from)).collect(),
            }
        });
        Self { counted: counted.filter(|it| !it.given_any.is_empty()).collect(), bound }
    }

    /// The shortfall, weighted so that no need is met by breaking a limit.
    pub(super) fn weighted_shortfall(&self, counts: &[u32]) -> u32 {
        self.shortfall(counts) * if matches!(self.bound, Bound::AtMost(_)) { 100 } else { 1 }
    }

    /// By how many lands these copies break the rule.
    pub(super) fn shortfall(&self, counts: &[u32]) -> u32 {
        let is_live = |it: &&Counted| {
            counts[it.land] > 0 && it.given_any.iter().any(|&land| counts[land] > 0)
        };
        let had: u32 = self.counted.iter().filter(is_live).map(|it| counts[it.land]).sum();
        match &self.bound {
            Bound::NoneOrAtLeast(_) if had == 0 => 0,
            Bound::AtLeast(least) | Bound::NoneOrAtLeast(least) => least.saturating_sub(had),
            Bound::AtMost(most) => had.saturating_sub(*most),
            Bound::OneForEach { lands, enough } => {
                lands.iter().map(|&land| counts[land]).sum::<u32>().min(*enough).saturating_sub(had)
            }
        }
    }
}

/// Quotas, each with the shortfall that some starting lands have. A change may keep a fault of the
/// deck's own, and may not deepen it.
#[derive(Default)]
pub(super) struct Quotas(Vec<(Quota, u32)>);

impl Quotas {
    pub(super) fn from_start(quotas: Vec<Quota>, start: &[u32]) -> Self {
        let with_shortfall = |quota: Quota| {
            let shortfall = quota.shortfall(start);
            (quota, shortfall)
        };
        Self(quotas.into_iter().map(with_shortfall).collect())
    }

    pub(super) fn allow(&self, counts: &[u32]) -> bool {
        self.0.iter().all(|(quota, at_start)| quota.shortfall(counts) <= *at_start)
    }
}
