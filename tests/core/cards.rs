use std::fs;

use curveout::magic::CardIndex;

use crate::{CARDS, fixture, rate, rate_by, reference, sample};

fn imported(file: &[u8]) -> CardIndex {
    let mut cards = CardIndex::default();
    assert_eq!(cards.import(file).unwrap(), [] as [String; 0]);
    cards
}

fn written(cards: &CardIndex) -> Vec<u8> {
    let mut file = Vec::new();
    cards.write(&mut file).unwrap();
    file
}

const INVENTED: &str = "4 Test Spark\n4 Test Dawn\n8 Test Cove\n4 Test Grotto";

#[test]
fn an_index_survives_writing_and_reading() {
    let again = imported(&written(&CARDS));
    assert_eq!(again.count(), 29_571);
    assert_eq!(rate_by(&again, &sample("commander")), rate(&sample("commander")));

    let Some(full) = reference::cards() else { return };
    assert_eq!(written(&imported(&written(&full))), written(&full));
}

#[test]
fn json_lines_an_array_and_a_version_1_index_give_the_same_cards() {
    let lines = fixture("cards.jsonl");
    let array = format!("[{}]", lines.lines().collect::<Vec<_>>().join(","));
    let frozen = fs::read("tests/fixtures/stored/cards-1.idx").unwrap();
    for file in [lines.as_bytes(), array.as_bytes(), &frozen] {
        let cards = imported(file);
        assert_eq!(cards.count(), 4, "the token is no card");
        let analysis = rate_by(&cards, INVENTED);
        let costs: Vec<_> =
            analysis.spells.iter().map(|spell| spell.face.cost.to_string()).collect();
        assert_eq!(costs, ["{R}", "{1}{U}"]);
        let lands = analysis.mana_sources.iter().map(|land| (&*land.colours, &*land.reading));
        assert_eq!(
            lands.collect::<Vec<_>>(),
            [
                ("UR", "Enters untapped up to land 3."),
                ("G", "Counted as a land, not as a spell. Enters tapped.")
            ]
        );
    }
}

#[test]
fn a_card_that_cannot_be_read_is_named_and_the_rest_kept() {
    let file = fixture("cards.jsonl") + r#"{"name":"Odd","mana_cost":"{½}","type_line":"Instant"}"#;
    let mut cards = CardIndex::default();
    assert_eq!(
        cards.import(file.as_bytes()).unwrap(),
        ["Odd was left out: “{½}” is not a mana cost."]
    );
    assert_eq!(cards.count(), 4);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cut_short = &written(&CARDS)[..100];
    let files: [&[u8]; 8] = [
        b"",
        b"4 Opt",
        b"[]",
        b"{\"name\":\"Opt\"}\n{\"name\":3}",
        b"curveout-cards 3\n",
        b"curveout-cards 1\nOpt\t{U}",
        b"curveout-cards 1\n\nCove\t\t?\tmakes Q",
        cut_short,
    ];
    let messages = files.map(|file| CardIndex::default().import(file).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"));
}
