//! Advice on the lands: a builder for a list without any, and a tab with the searches.

mod build;
mod land_count;
mod limits;
mod optimiser;
mod prices;
pub(super) mod proposal;
mod search;
mod upgrades;

pub(crate) use self::{
    build::Builder,
    land_count::{LandCount, LandCountAsPlayed},
    optimiser::Optimiser,
    search::use_search,
    upgrades::RankedUpgrades,
};
