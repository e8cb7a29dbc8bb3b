//! Advice on the lands: a summary under the headlines, and a tab with the searches.

mod land_count;
mod optimiser;
mod proposal;
mod summary;

pub use self::{land_count::LandCount, optimiser::Optimiser, summary::Summary};
