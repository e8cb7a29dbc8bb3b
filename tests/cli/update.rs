use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc::{Receiver, channel},
    thread,
};

use serde_json::json;

use crate::{curveout, program, run};

const CARDS: &str = "tests/fixtures/cards.jsonl";

/// A Scryfall on loopback. Returns its address and the head of each request, in lower case.
pub(crate) fn mock_scryfall(
    status: u16,
    address_field: &'static str,
) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let api = format!("http://{}", listener.local_addr().unwrap());
    let bulk = json!({ address_field: format!("{api}/file"), "updated_at": "2026-03-04T09:00:00.000+00:00" }).to_string();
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

#[test]
fn the_source_is_never_overwritten_and_no_partial_file_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    fs::copy(CARDS, path("cards.names")).unwrap();
    for output in ["./cards.names", "cards.idx"] {
        let run = curveout(&["cards", "update", &path("cards.names"), "-o", &path(output)], "");
        assert!(run.status == 2 && run.err.contains("which is its source"), "{}", run.err);
    }
    assert_eq!(fs::read(path("cards.names")).unwrap(), fs::read(CARDS).unwrap());

    fs::create_dir(path("taken.idx")).unwrap();
    let run = curveout(&["cards", "update", CARDS, "-o", &path("taken.idx")], "");
    assert!(run.status == 2 && run.err.contains("cannot write"), "{}", run.err);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn installed_cards_serve_every_later_command() {
    let (api, _requests) = mock_scryfall(200, "download_uri");
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("not yet made");
    let here = |arguments: &[&str], input| {
        run(
            program().args(arguments).env("CURVEOUT_DATA", &data).env("CURVEOUT_SCRYFALL", &api),
            input,
        )
    };
    assert_eq!(here(&["cards", "update", "--install"], "").status, 0);
    let deck = here(&["deck", "--json", "-"], "4 Test Spark\n8 試験の山");
    assert_eq!((&deck.json()[0]["unknown"], &*deck.err), (&json!(0), ""));
    let version = here(&["--version"], "").out;
    assert!(version.contains("\n29575 cards from 2026-03-04, installed in "), "{version}");

    fs::write(data.join("cards.idx"), "broken").unwrap();
    assert!(here(&["deck", "-"], "8 Opt").err.contains("`curveout cards update --install` again"));
    assert_eq!(here(&["cards", "update", "--install", CARDS], "").status, 0);
    assert_eq!(here(&["deck", "-"], "8 Opt").status, 0);
}

#[test]
fn the_version_gives_the_date_of_the_embedded_cards() {
    let expected =
        concat!("curveout ", env!("CARGO_PKG_VERSION"), "\n29571 cards from 2025-04, built in\n");
    assert_eq!(curveout(&["--version"], "").out, expected);
}

#[test]
fn a_download_that_stalls_times_out() {
    for start in ["", "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let api = format!("http://{}", listener.local_addr().unwrap());
        let server = thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.write_all(start.as_bytes()).unwrap();
            // Until the other side gives up.
            BufReader::new(stream).lines().map_while(Result::ok).count()
        });
        let run = curveout(&["cards", "update", "--api", &api, "--timeout", "1"], "");
        assert!(run.status == 2 && run.err.contains("timed out"), "{}", run.err);
        assert!(server.join().unwrap() > 0);
    }
}

#[test]
fn the_check_names_each_known_card_whose_cost_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("cards.idx").display().to_string();
    let check = |name: &str, cost: &str, format: &str| {
        let card = json!({ "name": name, "mana_cost": cost, "type_line": "Instant", "legalities": { format: "legal" } });
        assert_eq!(curveout(&["cards", "update", "-", "-o", &index], card.to_string()).status, 0);
        curveout(&["cards", "check", &index], "")
    };
    let changed = check("Shock", "{1}{R}", "vintage");
    assert_eq!(
        (changed.status, changed.err.lines().next()),
        (2, Some("Shock was {R}, and is {1}{R}."))
    );
    assert_eq!(check("Terminate", "{R}{B}", "vintage").status, 0);
    assert_eq!(check("Shock", "{1}{R}", "alchemy").status, 0, "Arena rebalances its own cards");
}
