//! The two programs that run in a browser.

mod app;
mod charts;
mod components;
mod deck;
mod export;
mod format;
mod gemcraft;
mod goldfish;
mod linked;
mod route;
mod scryfall;
mod storage;
mod workers;
mod wyld;

pub use self::{app::run_page, workers::run_worker};
