use serde_json::{Value, json};

use crate::curveout;

const LIST: &str = "4 Force of Will\n4 Daze\n12 Opt\n4 Murktide Regent\n4 Griselbrand\n4 Reanimate\n\
    4 Shock\n4 Thoughtseize\n4 Polluted Delta\n12 Island\n4 Swamp\nSideboard\n2 Hymn to Tourach\n4 Leyline of the Void";

fn deck(flags: &[&str], list: &str) -> Value {
    curveout(&[&["deck", "-", "--json"], flags].concat(), list).json().remove(0)
}

#[test]
fn the_tables_say_how_each_spell_is_played() {
    let run = curveout(&["deck", "-", "--as-played"], LIST);
    assert!(run.err.contains("lacks the text of 4 spells"), "{}", run.err);
    insta::assert_snapshot!(run.out);
}

#[test]
fn json_gains_plays_and_colours_only_with_the_flag() {
    let (printed, played) = (deck(&[], LIST), deck(&["--as-played"], LIST));
    assert_eq!((&printed["spells"][0]["turn"], &printed["unrated"]), (&json!(5), &json!([])));
    assert!(printed.get("colours").is_none() && printed["spells"][0].get("play").is_none());
    assert_eq!(played["cer"], printed["cer"]);
    assert_eq!(played["spells"][0]["play"], "Free: exile a blue card");
    assert_eq!(
        played["spells"][0]["other_plays"][0]["cast_when_drawn"],
        printed["spells"][0]["cast_when_drawn"]
    );
    assert_eq!([&played["spells"][3]["estimated"], &played["spells"][3]["exact"]], [true, false]);
    assert_eq!(played["unrated"][0]["reason"], "not cast: Reanimate brings it in");
    assert_eq!(played["uncastable"], json!(["Shock"]));
    assert_eq!(played["weak_spots"], json!(["Reanimate", "Thoughtseize"]));

    let sum = |figure: fn(&Value) -> f64| {
        let spells = played["spells"].as_array().unwrap().iter();
        spells.map(|spell| spell["copies"].as_f64().unwrap() * figure(spell)).sum::<f64>()
    };
    let cast = sum(|spell| spell["cast_when_drawn"].as_f64().unwrap());
    let enough = sum(|spell| 1.0 - spell["misses"]["too_few_lands"].as_f64().unwrap());
    assert!((played["colours"].as_f64().unwrap() - cast / enough).abs() < 1e-12);
}

#[test]
fn a_spell_is_not_weak_for_being_costly_or_just_under_the_mean() {
    let list =
        "16 Opt\n12 Counterspell\n8 Frost Titan\n20 Island\n1 Lonely Sandbar\n3 Halimar Depths";
    assert_eq!(deck(&["--as-played"], list)["weak_spots"], json!([]));
}

#[test]
fn the_format_sets_the_mulligan_and_the_first_draw() {
    let list = "Commander\n1 Talrand, Sky Summoner\nDeck\n35 Opt\n24 Island";
    let figure = |flags: &[&str]| deck(flags, list)["on_curve"].clone();
    assert_eq!(figure(&[]), figure(&["--format", "commander"]));
    assert_eq!(figure(&["--format", "oathbreaker"]), figure(&["--format", "brawl", "--draw"]));
    assert_eq!(figure(&["--duel"]), figure(&["--format", "duel"]));
    assert_eq!(figure(&["--as-played"]), figure(&["--format", "brawl"]));
    assert!(figure(&["--format", "brawl"]).as_f64() > figure(&["--duel"]).as_f64());

    let refused = curveout(&["deck", "-", "--format", "cube"], list);
    assert!(refused.status == 2 && refused.err.contains("the formats are standard, pioneer"));
}

#[test]
fn a_format_is_guessed_and_its_rules_are_checked() {
    let card = |name: &str, text: &str, legalities: Value| json!({ "name": name, "mana_cost": "{1}", "type_line": "Artifact", "oracle_text": text, "legalities": legalities });
    let cards = json!([
        card(
            "Test Relic",
            "",
            json!({ "modern": "legal", "legacy": "legal", "vintage": "restricted" })
        ),
        card(
            "Test Swarm",
            "A deck can have any number of cards named Test Swarm.",
            json!({ "modern": "legal", "vintage": "legal" })
        ),
    ]);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, cards.to_string()).unwrap();
    let notes = |format: &[&str], list| {
        let report = deck(&[&["--cards", file.path().to_str().unwrap()], format].concat(), list);
        json!([report["format"], report["format_notes"]])
    };
    let list = "4 Test Relic\n32 Test Swarm\n24 Island";
    assert_eq!(notes(&[], list), json!(["modern", []]));
    assert_eq!(
        notes(&["--format", "vintage"], list),
        json!(["vintage", ["Too many copies for Vintage: Test Relic."]])
    );
    let faults = [
        "The deck has 58 cards, and Legacy needs at least 60.",
        "The sideboard has 16 cards, and Legacy allows 15.",
        "Too many copies for Legacy: Test Relic.",
        "Not legal in Legacy when the card data was made: Test Swarm.",
    ];
    let list = "4 Test Relic\n30 Test Swarm\n24 Island\nSideboard\n1 Test Relic\n15 Island";
    assert_eq!(notes(&["--format", "legacy"], list), json!(["legacy", faults]));
    assert_eq!(notes(&[], "23 Test Relic\n17 Island"), json!(["limited", []]));
}

#[test]
fn every_deck_command_takes_the_flags() {
    let json = |command: &[&str]| {
        let run =
            curveout(&[command, &["--json", "--as-played", "--format", "legacy"]].concat(), LIST);
        run.json().pop().unwrap_or_else(|| panic!("{command:?}: {}", run.err))
    };
    let on_curve = json(&["deck", "-"])["on_curve"].clone();
    assert_eq!(json(&["standing", "-"])["on_curve"], on_curve);
    assert_eq!(json(&["compare", "-", "samples/modern.txt"])["a"]["on_curve"], on_curve);
    assert_eq!(json(&["playtest", "-", "--games", "1000"])["lands_only"], on_curve);
    assert_eq!(
        json(&["draws", "-", "--turn", "1", "--at-least", "1=mana value 0"])["groups"][0]["cards"],
        8
    );
    assert_eq!(json(&["sources", "-"])["sources"][3]["sideboard"], true);
    let before = json(&["optimise", "-"])["before"].as_f64().unwrap();
    assert!((before - on_curve.as_f64().unwrap()).abs() < 1e-9);
}
