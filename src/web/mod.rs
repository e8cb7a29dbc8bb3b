//! The two programs that run in a browser.

mod app;
mod charts;
mod components;
mod deck;
mod export;
mod format;
mod protocol;
mod queue;
mod route;
mod scryfall;
mod storage;
mod worker;

pub use self::{app::run_page, worker::run_worker};
