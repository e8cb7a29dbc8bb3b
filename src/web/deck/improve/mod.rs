//! Advice on the lands: a summary under the headlines, and a tab with the searches.

mod build;
mod land_count;
mod limits;
mod optimiser;
mod prices;
mod proposal;
mod search;
mod summary;
mod upgrades;

pub(crate) use self::{
    build::Builder,
    land_count::{LandCount, LandCountAsPlayed},
    optimiser::Optimiser,
    search::use_search,
    summary::Summary,
    upgrades::RankedUpgrades,
};
