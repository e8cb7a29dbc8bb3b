//! What to change about a deck's lands.

mod basics;
mod cycles;
mod hill_climb;
mod karsten;
mod land_count;
mod land_worth;
mod optimiser;
mod proposal;
mod search_space;
mod sources;
#[cfg(test)]
mod tests;

pub use self::{
    basics::best_basics,
    cycles::Cycle,
    land_count::{LandRange, LandStep, land_steps},
    optimiser::{OptimiserOptions, optimise},
    proposal::{Change, Loss, Proof, Proposal},
    sources::{NoCount, SourceCount, SourceNeed, sources, sources_for},
};
pub(crate) use self::{
    basics::best_basics_with_progress,
    optimiser::{Start, better, optimise_with_progress, search},
};
pub use crate::compat::advice::*;
use crate::magic::{exact::OverBudget, refusal::Refusal};

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum NoAdvice {
    /// The list cannot be rated at all.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// There is nothing to cast.
    #[error("The list has no spell to rate.")]
    NoSpells,
    /// Too many cards are unknown: advice based on the rest could wreck the deck.
    #[error(
        "Over a tenth of the deck is not recognised, so advice would mislead. Fix, look up or describe those cards first."
    )]
    TooManyUnknown,
    /// Rating even the unchanged list exceeds the work budget.
    #[error("These lands are too varied to compare, even by an estimate.")]
    TooVaried,
    /// The list is a cube or a collection. Only the advice that comes unasked is withheld for this.
    #[error("With over 250 cards this is hardly a deck, so there is no advice on its lands.")]
    NoDeck,
}

impl From<OverBudget> for NoAdvice {
    fn from(_: OverBudget) -> Self {
        Self::TooVaried
    }
}
