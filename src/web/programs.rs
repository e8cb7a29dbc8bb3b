//! The four WebAssembly programs. `static/boot.js` starts a page's when the address first calls
//! for it, so the Magic page does not wait for the other tools' code, and they do not wait for the
//! cards. Each of those is also its page's workers. The third is only ever a worker, and the fourth
//! draws most of the Magic page's tabs.

use std::sync::OnceLock;

use yew::prelude::*;

use super::{
    app::run_page,
    deck::{self, DeckPage},
    gemcraft::GemcraftPage,
    goldfish::GoldfishPage,
    tool::Tool,
    workers::{serve_extras, serve_magic, serve_search},
    wyld::WyldPage,
};

/// Unset in the programs that serve no job of their own page.
static RUNNING: OnceLock<Program> = OnceLock::new();

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Program {
    Magic,
    /// Advice, the playtest and reading looked-up cards, which the first result does not need.
    Search,
    Extras,
}

/// Runs the Magic page or, in a worker, serves it.
pub fn run_magic() {
    Program::Magic.run(serve_magic, |tool| (tool == Tool::Magic).then(|| html! { <DeckPage /> }));
}

/// Serves the Magic page's slower jobs, in a worker.
#[doc(hidden)]
pub fn run_search() {
    serve_search();
}

/// Draws most of the Magic page's tabs.
#[doc(hidden)]
pub fn run_panels() {
    deck::run_panels();
}

/// Runs the other tools' pages or, in a worker, serves them.
pub fn run_extras() {
    Program::Extras.run(serve_extras, |tool| match tool {
        Tool::Magic => None,
        Tool::Wyld => Some(html! { <WyldPage /> }),
        Tool::Goldfish => Some(html! { <GoldfishPage /> }),
        Tool::Gemcraft => Some(html! { <GemcraftPage /> }),
    });
}

impl Program {
    /// The name of the program's binary, which is also the id of its element in `index.html`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Magic => "app",
            Self::Search => "search",
            Self::Extras => "extras",
        }
    }

    pub(crate) fn is_running(self) -> bool {
        RUNNING.get() == Some(&self)
    }

    fn run(self, serve: fn(), page: fn(Tool) -> Option<Html>) {
        RUNNING.get_or_init(|| self);
        match web_sys::window() {
            Some(_) => run_page(self.name(), page),
            None => serve(),
        }
    }
}
