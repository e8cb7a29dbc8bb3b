//! Other people's card data and decks, which cannot be committed. They are looked for in
//! `CURVEOUT_REFERENCE`, or else in a folder `shared` beside the checkout.

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
    thread,
};

use curveout::magic::CardIndex;

/// `None` means that the test is skipped, which it then says.
pub(crate) fn path(within: &str) -> Option<PathBuf> {
    let folder = env::var_os("CURVEOUT_REFERENCE").unwrap_or("../shared".into());
    let path = PathBuf::from(folder).join(within);
    if path.exists() {
        return Some(path);
    }
    assert!(env::var_os("CURVEOUT_NO_SKIP").is_none(), "{} is missing", path.display());
    // Written past the test harness, which would swallow `eprintln!`.
    let test = thread::current().name().unwrap_or("a test").to_owned();
    let _ = writeln!(io::stderr(), "skipped {test}: {} is missing", path.display());
    None
}

/// The full cards alone, with no embedded card to fall back on.
pub(crate) fn cards() -> Option<CardIndex> {
    let file = fs::read(path("cards/oracle-cards.jsonl.gz")?).unwrap();
    let mut cards = CardIndex::default();
    cards.import(&file).unwrap();
    Some(cards)
}
