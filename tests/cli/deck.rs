use std::fs;

use serde_json::{Value, json};

use crate::curveout;

const LIST: &str = "4 Duress\n4 Lim-Dûl's Vault\n2 Nonesuch\n1 Ancestral Vision\n8 Swamp\n4 Dimir Aqueduct\n\nSideboard\n2 Opt\n";

#[test]
fn tables_show_the_figures_and_problems_go_to_standard_error() {
    let run = curveout(&["deck", "-"], LIST);
    assert_eq!(run.status, 0);
    assert!(run.err.starts_with("-:3: “Nonesuch” is misspelt"), "{}", run.err);
    insta::assert_snapshot!(run.out);
}

#[test]
fn json_keeps_its_fields() {
    let report = &curveout(&["deck", "--json", "-"], LIST).json()[0];
    insta::assert_snapshot!(serde_json::to_string_pretty(report).unwrap());
}

#[test]
fn each_flag_gives_the_independent_figure() {
    let expected = fs::read_to_string("tests/fixtures/expected/mana.json").unwrap();
    let expected = &serde_json::from_str::<Value>(&expected).unwrap()[0];
    let file = format!("tests/fixtures/expected/{}", expected["deck"].as_str().unwrap());
    for case in expected["cases"].as_array().unwrap() {
        let flags = case["flags"].as_str().unwrap().split_whitespace();
        let arguments: Vec<_> = ["deck", "--json", &file].into_iter().chain(flags).collect();
        let found = curveout(&arguments, "").json()[0]["on_curve"].as_f64().unwrap();
        assert!((found - case["on_curve"].as_f64().unwrap()).abs() < 1e-9, "{arguments:?}");
    }
    let run = curveout(&["deck", "--json", "--x", "5", "-"], "4 Fireball\n20 Mountain");
    assert_eq!(run.json()[0]["spells"][0]["turn"], 6);
}

#[test]
fn utf_16_and_windows_1252_read_as_utf_8_does() {
    let utf_16: Vec<_> =
        format!("\u{feff}{LIST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<_> = LIST.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    for bytes in [utf_16, windows] {
        assert_eq!(curveout(&["deck", "-"], bytes).out, curveout(&["deck", "-"], LIST).out);
    }
}

#[test]
fn a_batch_prints_an_object_a_line_and_goes_past_a_bad_file() {
    let run = curveout(
        &["deck", "--json", "samples/modern.txt", "absent.txt", "samples/limited.txt"],
        "",
    );
    let sizes: Vec<_> = run.json().iter().map(|report| report["deck_size"].clone()).collect();
    assert_eq!((run.status, sizes), (0, vec![json!(60), json!(40)]));
    assert!(run.err.starts_with("absent.txt: "), "{}", run.err);
}

#[test]
fn with_no_result_the_status_is_2() {
    for (arguments, input, cause) in [
        (&["deck", "-"][..], "", "no known card"),
        (&["deck", "-"], &" ".repeat(3_000_000), "longer than 1 MB"),
        (&["deck", "--x", "-1", "-"], LIST, "X must be a whole number from 0 to 20"),
        (
            &["deck", "--cards", "samples/modern.txt", "-"],
            LIST,
            "samples/modern.txt: this is neither",
        ),
    ] {
        let run = curveout(arguments, input);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_list_cannot_drive_the_terminal() {
    let run = curveout(&["deck", "-"], "20 Island\n4 \u{1b}[2JOpt");
    assert!(run.err.contains("[2JOpt") && !run.err.contains('\u{1b}'), "{}", run.err);
}

/// Util-linux's `script` gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_single_job_shows_progress_on_a_terminal() {
    let command = format!("'{}' deck samples/commander.txt", env!("CARGO_BIN_EXE_curveout"));
    let mut script = std::process::Command::new("script");
    script.args(["--quiet", "--command", &command, "/dev/null"]);
    let shown = crate::run(script.env("TERM", "xterm").env("CURVEOUT_EMBEDDED", "1"), "").out;
    assert!(shown.contains("0% after 0s") && shown.contains("On curve"), "{shown}");
    assert!(!curveout(&["deck", "samples/commander.txt"], "").err.contains("% after"));
}
