//! Progress on a terminal. Where standard error goes elsewhere, nothing is drawn.

use std::{io::Read, time::Duration};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) struct Meter(ProgressBar);

/// A step is divided, so that a single long one shows its own progress.
const PARTS: u64 = 1000;

impl Meter {
    pub(crate) fn new(what: &'static str, steps: usize) -> Self {
        let style = ProgressStyle::with_template("{prefix} {bar:30} {percent}% after {elapsed}");
        let bar = ProgressBar::new(PARTS * steps as u64);
        let bar = bar.with_style(style.expect("the template is sound")).with_prefix(what);
        bar.tick();
        bar.enable_steady_tick(Duration::from_millis(250));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Shows how much of a download has been read.
    pub(crate) fn reading<R: Read>(file: R, length: Option<u64>) -> impl Read + use<R> {
        let (bar, template) = match length {
            Some(length) => {
                (ProgressBar::new(length), "{bar:30} {bytes} of {total_bytes}, {eta} left")
            }
            None => (ProgressBar::no_length(), "{bytes}, at {bytes_per_sec}"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is sound");
        bar.with_style(style).with_finish(ProgressFinish::AndClear).wrap_read(file)
    }

    /// Hides the bar while `print` writes to the terminal.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    /// Moves on to the next step.
    pub(crate) fn advance(&self) {
        self.0.inc(PARTS - self.0.position() % PARTS);
    }

    /// Shows that `done` of the current step's `total` parts are done.
    pub(crate) fn show(&self, done: usize, total: usize) {
        let part = (PARTS * done as u64 / total.max(1) as u64).min(PARTS - 1);
        self.0.set_position(self.0.position() / PARTS * PARTS + part);
    }
}
