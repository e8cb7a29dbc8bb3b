//! Property tests that run the same cases every time.

use proptest::test_runner::{Config, RngSeed};

/// `PROPTEST_CASES` overrules `cases`.
pub(crate) fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
