//! Progress on a terminal. Where standard error goes elsewhere, nothing is drawn.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Meter(ProgressBar);

impl Meter {
    /// A single step needs no bar.
    pub fn new(what: &'static str, steps: usize) -> Self {
        let bar = if steps > 1 { ProgressBar::new(steps as u64) } else { ProgressBar::hidden() };
        let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len}, {eta} left");
        let bar = bar.with_style(style.expect("the template is sound")).with_prefix(what);
        bar.tick();
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Takes the bar off the screen while `print` writes to it.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}
