//! Advice on the lands: a summary under the headlines, and a tab with the searches.

mod land_count;
mod optimiser;
mod proposal;
mod search;
mod summary;

pub(crate) use self::{
    land_count::LandCount, optimiser::Optimiser, search::use_search, summary::Summary,
};
