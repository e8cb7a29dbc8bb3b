//! What to change about a deck's lands.

mod basics;
mod build;
mod candidates;
mod cycles;
mod helpers;
mod hill_climb;
mod house_rules;
mod karsten;
mod kept;
mod land_count;
mod land_limits;
mod land_steps;
mod land_worth;
mod needs;
mod optimiser;
mod proposal;
mod quota;
mod review;
mod search_space;
mod shopping;
mod sources;
#[cfg(test)]
mod tests;
mod upgrades;
mod verdict;

pub use self::{
    basics::best_basics,
    cycles::Cycle,
    land_count::LandRange,
    land_steps::{LandStep, land_steps},
    optimiser::{OptimiserOptions, optimise},
    proposal::{Change, Loss, Proof, Proposal},
    sources::{NoCount, SourceCount, SourceNeed, sources, sources_for},
};
pub(crate) use self::{
    basics::best_basics_with_progress,
    build::{Build, BuiltLands, NoBuild, Splash, Unfinished, build, usual_size},
    kept::kept_by_default,
    land_count::CountAdvice,
    land_limits::LandLimits,
    land_steps::MAX_STEPS,
    optimiser::{Start, better, optimise_with_progress, search},
    search_space::Asked,
    shopping::{Cents, Prices, Shopping},
    upgrades::{Upgrade, Upgrades, upgrades},
    verdict::Tried,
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
