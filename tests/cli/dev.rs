//! How `./dev serve` and `./dev dist` keep the cards current.

use std::{
    fs::{self, File},
    net::TcpListener,
    path::Path,
    process::Command,
    time::{Duration, SystemTime},
};

use crate::{Run, run, update::mock_scryfall};

/// In a checkout at `root`, with the program that is already built in place of `cargo run`.
fn refresh(root: &Path, api: &str, offline: &str) -> Run {
    let script = r#"set -euo pipefail
        source scripts/tools.sh && source scripts/cards.sh
        cargo() { while [[ $1 != -- ]]; do shift; done; "$program" "${@:2}"; }
        refresh_cards"#;
    let mut bash = Command::new("bash");
    bash.args(["-c", script]).env("root", root).env("program", env!("CARGO_BIN_EXE_curveout"));
    bash.env("CURVEOUT_SCRYFALL", api)
        .env("CURVEOUT_OFFLINE", offline)
        .env_remove("CURVEOUT_EMBEDDED");
    let run = run(&mut bash, "");
    assert_eq!(run.status, 0, "{}", run.err);
    run
}

fn checkout() -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("data")).unwrap();
    root
}

#[test]
fn cards_are_fetched_when_missing_or_over_a_week_old() {
    let (root, (api, requests)) = (checkout(), mock_scryfall(200, "download_uri"));
    let downloads = |offline| {
        refresh(root.path(), &api, offline);
        requests.try_iter().any(|request| request.starts_with("get /file "))
    };
    let age = |days: u64| {
        let index = File::open(root.path().join("data/full.idx")).unwrap();
        index.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400 + 60)).unwrap();
    };
    assert!(!downloads("1"));
    assert!(downloads("0"));
    age(6);
    assert!(!downloads("0"));
    age(7);
    assert!(!downloads("1"));
    assert!(downloads("0"));
}

#[test]
fn without_a_connection_one_line_says_so() {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let run = refresh(checkout().path(), &format!("http://{closed}"), "0");
    assert_eq!(
        run.err,
        format!("No connection to http://{closed}, so going on with the embedded cards.\n")
    );

    let (api, _requests) = mock_scryfall(503, "download_uri");
    assert!(
        refresh(checkout().path(), &api, "0").err.ends_with("going on with the embedded cards.\n")
    );
}
