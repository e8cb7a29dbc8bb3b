use serde_json::json;

use crate::words;

fn wyld(arguments: &str) -> crate::Run {
    words(&format!("wyld {arguments}"))
}

#[test]
fn json_has_exact_counts_under_their_headings() {
    let tables = wyld("--view at-least --json").json();
    assert_eq!(
        (&tables[0]["table"], &tables[0]["rows"][13]["negated_hands"]),
        (&json!("Distribution"), &json!("10572"))
    );
    assert_eq!(
        (&tables[1]["rows"][2]["score"], &tables[1]["rows"][2]["median"]),
        (&json!("Diamonds"), &json!(0))
    );
}

#[test]
fn every_topic_follows_the_deck_in_use() {
    let deck = "--jokers 0 --points a=11,K=10 --suit spades --held 10S,QH --gone AS,AH";
    let topics =
        ["hand -n 1", "cast -n 9 --target 60", "circles --circle Quick:1:1", "max", "points --csv"];
    insta::assert_snapshot!(topics.map(|topic| wyld(&format!("{topic} {deck}")).out).join("\n"));
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("-n 55", "only 54 left"),
        ("--held 11D", "“11D” is not a card"),
        ("--points Z=1", "“Z” is not a rank"),
        ("circles --circle Slow:9:9", "Slow: You cannot draw 81"),
    ] {
        let run = wyld(arguments);
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_hand_has_each_score_as_an_array_of_counts() {
    let report = &wyld("--hand 3 --json").json()[0];
    // Of 54 cards, all but ten score nothing in diamonds.
    assert_eq!([&report["hands"], &report["diamonds"]["counts"][0]], ["24804", "13244"]);
    let published = &wyld("--hand 5 --as-published --json").json()[0];
    assert_eq!([&published["total"]["mode"], &published["negated"]["median"]], [20, 18]);
}
