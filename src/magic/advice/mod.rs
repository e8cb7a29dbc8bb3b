//! What to change about a deck's lands.

mod basics;
mod climb;
mod cycles;
mod karsten;
mod land_count;
mod optimiser;
mod proposal;
mod sources;
#[cfg(test)]
mod tests;
mod workbench;

pub(crate) use self::land_count::{FLOOD_LANDS, FLOOD_TURN};
pub use self::{
    basics::best_basics,
    cycles::Cycle,
    land_count::{LandRange, LandStep, land_steps},
    optimiser::{Wishes, optimise},
    proposal::{Change, Loss, Proof, Proposal},
    sources::{NoCount, SourceCount, SourceNeed, sources, sources_for},
};
#[cfg(feature = "web")]
pub(crate) use self::{
    basics::best_basics_reporting,
    optimiser::{Start, better, search},
};
use super::{Refusal, mana::OverBudget};

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum NoAdvice {
    /// The list has no figures at all.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// There is nothing to cast.
    #[error("The list has no spell to rate.")]
    NoSpells,
    /// Advice for the few known cards could wreck the deck.
    #[error(
        "Over a tenth of the deck is not recognised, so advice would mislead. Fix, look up or describe those cards first."
    )]
    TooManyUnknown,
    /// Even the list as it is runs past the work budget.
    #[error("These lands are too varied to compare exactly.")]
    TooVaried,
}

impl From<OverBudget> for NoAdvice {
    fn from(_: OverBudget) -> Self {
        Self::TooVaried
    }
}
