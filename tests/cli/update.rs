use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc::{Receiver, channel},
    thread,
};

use serde_json::json;

use crate::curveout;

const CARDS: &str = "tests/fixtures/cards.jsonl";

/// A Scryfall on loopback. Returns its address and the head of each request, in lower case.
fn mock_scryfall(status: u16, address_field: &'static str) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let api = format!("http://{}", listener.local_addr().unwrap());
    let bulk = json!({ address_field: format!("{api}/file") }).to_string();
    let printings = json!({ address_field: format!("{api}/printings") }).to_string();
    let (sender, requests) = channel();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
            let cards = fs::read_to_string(CARDS).unwrap();
            let body = match head.split(' ').nth(1) {
                Some("/file") => &cards,
                Some("/printings") => r#"{"name":"Mountain","printed_name":"試験の山"}"#,
                Some("/bulk-data/all-cards") => &printings,
                _ => &bulk,
            };
            sender.send(head.to_lowercase()).unwrap();
            write!(stream, "HTTP/1.1 {status} -\r\nConnection: close\r\n\r\n{body}").unwrap();
        }
    });
    (api, requests)
}

fn assert_holds_new_and_embedded_cards(index: &str) {
    let run = curveout(&["deck", "--json", "--cards", index, "-"], "4 Test Spark\n8 Mountain");
    assert_eq!((&run.json()[0]["spells"][0]["cost"], &*run.err), (&json!("{R}"), ""));
}

fn assert_knows_other_names(index: &str) {
    let run = curveout(&["deck", "--json", "--cards", index, "-"], "4 Shock\n8 試験の山");
    assert_eq!((&run.json()[0]["lands"], &*run.err), (&json!(8), ""));
}

#[test]
fn other_names_are_read_only_for_a_list_that_needs_them() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("cards.idx").display().to_string();
    let names = "tests/fixtures/stored/cards-1.names";
    assert_eq!(curveout(&["cards", "update", CARDS, "--names", names, "-o", &index], "").status, 0);
    assert_knows_other_names(&index);

    fs::write(folder.path().join("cards.names"), "broken").unwrap();
    assert_holds_new_and_embedded_cards(&index);
    assert!(
        curveout(&["deck", "--cards", &index, "-"], "8 試験の山").err.contains("no other names")
    );
}

#[test]
fn builds_an_index_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("cards.idx").display().to_string();
    let run = curveout(&["cards", "update", CARDS, "-o", &index], "");
    assert_eq!((run.status, run.err), (0, format!("Wrote 29575 cards to {index}.\n")));
    assert_holds_new_and_embedded_cards(&index);
}

#[test]
fn downloads_from_either_address_with_the_headers_that_scryfall_asks_for() {
    for field in ["jsonl_download_uri", "download_uri"] {
        let (api, requests) = mock_scryfall(200, field);
        let folder = tempfile::tempdir().unwrap();
        let index = folder.path().join("cards.idx").display().to_string();
        assert_eq!(curveout(&["cards", "update", "--api", &api, "-o", &index], "").status, 0);
        assert_holds_new_and_embedded_cards(&index);
        assert_knows_other_names(&index);

        let first = requests.recv().unwrap();
        for part in
            ["get /bulk-data/oracle-cards ", "user-agent: curveout/", "accept: application/json"]
        {
            assert!(first.contains(part), "{first}");
        }
    }
}

#[test]
fn a_failed_download_says_why_and_leaves_the_old_index() {
    for (status, field, cause) in [
        (429, "download_uri", "asks for a pause"),
        (500, "download_uri", "500"),
        (200, "other", "names no file"),
    ] {
        let (api, _requests) = mock_scryfall(status, field);
        let old = tempfile::NamedTempFile::new().unwrap();
        fs::write(&old, "old").unwrap();
        let run =
            curveout(&["cards", "update", "--api", &api, "-o", old.path().to_str().unwrap()], "");
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
        assert_eq!(fs::read_to_string(&old).unwrap(), "old");
    }
}
