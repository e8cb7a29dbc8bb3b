use serde_json::json;

use crate::curveout;

const LIST: &str = "18 Duress\n18 Shock\n20 Swamp\n4 Mutavault";

#[test]
fn sources_keep_their_text_and_fields() {
    let [text, json] = [&["sources", "-"][..], &["sources", "--json", "--cheap", "2", "-"]]
        .map(|arguments| curveout(arguments, LIST));
    insta::assert_snapshot!(text.out);
    let report = &json.json()[0];
    let red = json!({ "colours": "R", "had": 0, "needed": 14, "spell": "Shock", "cost": "{R}", "chance": 0.0, "target": 0.9 });
    assert_eq!((&report["sources"][1], &report["land_range"]["least"]), (&red, &json!(19)));
    assert_eq!(report["land_steps"][5]["changes"], json!([{ "name": "Mountain", "delta": 1 }]));
}

#[test]
fn the_optimised_list_rates_as_promised() {
    let arguments = ["optimise", "--cycles", "shock,fast", "--unlock", "mutavault", "-"];
    let report = &curveout(&[&arguments[..], &["--json"]].concat(), LIST).json()[0];
    let list = curveout(&[&arguments[..], &["--list"]].concat(), LIST).out;
    assert!(list.contains("4 Blackcleave Cliffs") && !list.contains("Mutavault"), "{list}");
    let rated = curveout(&["deck", "--json", "-"], list).json()[0]["on_curve"].as_f64().unwrap();
    assert!((report["after"].as_f64().unwrap() - rated).abs() < 1e-12);
    assert_eq!(report["proof"], "no_swap_helps");
}

#[test]
fn the_best_basics_come_in_plain_words() {
    insta::assert_snapshot!(curveout(&["optimise", "-"], LIST).out);
}

#[test]
fn an_unknown_cycle_or_land_is_named() {
    for (flag, value, cause) in
        [("--cycles", "shok", "shock"), ("--lock", "Forest", "no land called “Forest”")]
    {
        let run = curveout(&["optimise", flag, value, "-"], LIST);
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn quantiles_span_a_folders_decks() {
    let folder = "tests/fixtures/expected/decks";
    let row = &curveout(&["quantiles", "--date", "2026-01", folder], "").json()[0];
    let jund = &curveout(&["deck", "--json", &format!("{folder}/jund.txt")], "").json()[0];
    assert_eq!(
        (&row["sample"], &row["decks"], &row["date"]),
        (&json!("decks"), &json!(4), &json!("2026-01"))
    );
    assert!(
        (row["on_curve"][0].as_f64().unwrap() - jund["on_curve"].as_f64().unwrap()).abs() < 1e-4
    );
}

#[test]
fn one_cost_needs_no_decklist() {
    let ask = |arguments: &str| crate::words(&format!("sources --json {arguments}"));
    let count = &ask("--deck-size 60 --lands 25 --cost 1CC").json()[0];
    assert_eq!(
        format!("{} {:.6}", count["sources"], count["chance"].as_f64().unwrap()),
        "18 0.924909"
    );
    assert_eq!(ask("--deck-size 99 --lands 41 --cost 2gg").json()[0]["sources"], 26);
    for (arguments, cause) in [
        ("--lands 25 --cost 1WU", "of one colour"),
        ("--lands 61 --cost C", "no more lands than cards"),
        ("--lands 2 --cost 3C", "never has enough lands"),
    ] {
        assert!(ask(arguments).status == 2 && ask(arguments).err.contains(cause), "{arguments}");
    }
}

#[test]
fn as_played_a_small_gain_gets_a_verdict_and_a_large_one_a_playtest() {
    let report =
        |list| curveout(&["optimise", "--as-played", "--json", "-"], list).json().remove(0);
    let fine = report("18 Duress\n18 Shock\n13 Swamp\n11 Mountain");
    assert!(fine["verdict"].as_str().unwrap().starts_with("Your basics are right, but other"));
    let one_colour = report("36 Shock\n24 Mountain");
    assert!(one_colour["verdict"].as_str().unwrap().starts_with("Your mana is fine."));
    assert_eq!((&fine["changes"], &fine["playtest"]), (&json!([]), &json!(null)));
    let swap = report(LIST);
    assert_eq!((&swap["verdict"], &swap["hurt"][0]["spell"]), (&json!(null), &json!("Duress")));
    assert!(swap["playtest"]["after"].as_f64() > swap["playtest"]["before"].as_f64());
}

#[test]
fn build_fills_a_list_that_then_rates_as_promised() {
    for costs in [&[][..], &["--as-played"]] {
        let run = |arguments: &[&str], list: &str| {
            curveout(&[arguments, costs, &["--format", "pioneer", "-"]].concat(), list)
        };
        let spells = "18 Duress\n18 Shock";
        let report = run(&["build", "--size", "60", "--json"], spells).json().remove(0);
        let list = run(&["build", "--list"], spells).out;
        assert_eq!((&report["lands"], &report["list"]), (&json!(24), &json!(list.trim_end())));
        let rated = run(&["deck", "--json"], &list).json()[0]["on_curve"].as_f64().unwrap();
        assert!((report["on_curve"].as_f64().unwrap() - rated).abs() < 1e-12);
    }
}

#[test]
fn built_lands_come_in_plain_words() {
    let arguments =
        ["build", "--as-played", "--format", "modern", "--max-life", "6", "--without", "fast", "-"];
    insta::assert_snapshot!(
        curveout(&arguments, "12 Duress\n12 Terminate\n12 Phyrexian Arena").out
    );
}

#[test]
fn build_names_a_size_that_leaves_no_room() {
    let run = curveout(&["build", "--size", "60", "-"], LIST);
    assert!(run.status == 2 && run.err.contains("has 60 cards already"), "{}", run.err);
}

#[test]
fn as_played_spells_alone_are_told_their_land_count_and_not_that_they_are_fine() {
    let run =
        |command| curveout(&[command, "--as-played", "-"], "18 Terminate\n18 Counterspell").out;
    assert!(run("sources").contains("Decks like this play 21 to 26 lands."), "{}", run("sources"));
    assert!(run("optimise").contains("0 lands may be too few: decks like this play 21 to 26."));
}
