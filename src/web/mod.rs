//! All that runs in a browser: the pages and their workers.

mod app;
mod card_file;
mod charts;
mod components;
mod credits;
mod deck;
mod export;
mod gemcraft;
mod goldfish;
mod linked;
mod page_cell;
mod programs;
mod route;
mod scryfall;
mod storage;
mod tool;
mod workers;
mod wyld;

pub use self::programs::{run_extras, run_magic, run_panels, run_search};
