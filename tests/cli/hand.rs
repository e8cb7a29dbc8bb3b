use serde_json::json;

use crate::{Run, curveout};

const LIST: &str = "17 Forest\n10 Grizzly Bears\n8 Leatherback Baloth\n2 Garruk, Primal Hunter\n\
                    2 Counterspell\n1 Secret Tech\n";

fn hand(cards: &str, more: &[&str]) -> Run {
    curveout(&[&["hand", "-", "--hand", cards], more].concat(), LIST)
}

#[test]
fn a_hand_gets_a_verdict_with_its_reasons() {
    let cards =
        "forest|Forest|2 Grizzly Bears|Leatherback Baloth|Garruk, Primal Hunter|Counterspell";
    insta::assert_snapshot!(hand(cards, &["--mulligans", "1"]).out);
    let report = &hand(cards, &["--mulligans", "1", "--json", "--as-played"]).json()[0];
    assert_eq!((&report["verdict"], &report["bottom"]), (&json!("keep"), &json!(["Counterspell"])));
    let [keep, mulligan, margin] =
        ["keep", "mulligan", "margin"].map(|it| report[it].as_f64().unwrap());
    assert!(keep > 1.05 * mulligan && (0.0..1.0).contains(&margin));
    let third_land = 1.0 - (18.0 * 17.0) / (33.0 * 32.0);
    assert_eq!(report["land_drops"][1], 1.0);
    assert!((report["land_drops"][2].as_f64().unwrap() - third_land).abs() < 0.01);
    assert!((report["outs"][0]["chance"].as_f64().unwrap() - third_land).abs() < 1e-12);
}

#[test]
fn a_goal_judges_a_hand_exactly() {
    let goal = ["--turn", "2", "--at-least", "1=Grizzly Bears", "--json"];
    let report = &hand("6 Forest|secret tech", &goal).json()[0];
    assert_eq!(report["verdict"], "mulligan");
    assert!((report["keep"].as_f64().unwrap() - 10.0 / 33.0).abs() < 1e-12);
}

#[test]
fn a_hand_that_the_deck_cannot_deal_gets_a_plain_answer() {
    for (cards, more, message) in [
        ("6 Forest|Opt", &[][..], "The main deck has no card called “Opt”."),
        ("6 Forest|bears", &[], "no card called “bears”. Did you mean “Grizzly Bears”?"),
        (
            "4 Forest|3 Counterspell",
            &[],
            "The hand has 3 copies of Counterspell, and the deck has only 2.",
        ),
        ("6 Forest", &["--mulligans", "1"], "The hand has 6 cards. Give all seven that you drew"),
        ("8 Forest", &[], "The hand has 8 cards."),
        ("", &[], "The hand has 0 cards."),
        ("7 Forest", &["--mulligans", "7"], "More than 6 mulligans leave no card to keep."),
        ("7 Forest", &["--turn", "2", "--at-least", "1=4"], "must name this deck’s own cards"),
    ] {
        let run = hand(cards, more);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(message), "{}", run.err);
    }
    let list = "Commander\n1 Omnath, Locus of Mana\n\nDeck\n99 Forest";
    let run = curveout(&["hand", "-", "--hand", "6 Forest|Omnath, Locus of Mana"], list);
    assert!(run.err.contains("“Omnath, Locus of Mana” is a commander"), "{}", run.err);
}
