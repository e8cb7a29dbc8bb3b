use curveout::{
    magic::{CardIndex, Deck},
    share::{ShareError, Sheet, Shelf},
};

use crate::{fixture, rate, read, sample};

#[test]
fn the_csv_has_every_figure_and_no_formula() {
    let analysis =
        rate("4 +2 Mace\n4 Jace, Memory Adept\n1 Ancestral Vision\n2 Nonesuch\n20 Tundra");
    let csv = analysis.to_csv();
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().flatten().collect();
    let starts: Vec<_> = rows.iter().map(|row| [&row[0], &row[1], &row[2]].join("|")).collect();
    let expected = [
        "Deck||31",
        "Spell|'+2 Mace|4",
        "Spell|Jace, Memory Adept|4",
        "Not rated|Ancestral Vision|1",
        "Not recognised||2",
        "Land|Tundra|20",
    ];
    assert_eq!(starts, expected);
    assert_eq!(
        (rows[0][5].parse(), rows[0][7].parse().ok()),
        (Ok(analysis.cer), analysis.on_curve)
    );
    assert_eq!(rows[2][6].parse(), Ok(analysis.spells[1].odds.draw_and_cast));
}

#[test]
fn arena_text_has_oracle_names_in_their_sections() {
    let list = "1 Ice\n1x fire/ice\n1 opt (XLN) 65\n1 Insectile Aberration\n2 Opt\n1 Nonesuch\n\
                Sideboard\n1 Duress\nMaybeboard\n1 Shock\nCommander\n1 Talrand Sky Summoner";
    let expected = "Commander\n1 Talrand, Sky Summoner\n\n\
                    Deck\n2 Fire // Ice\n3 Opt\n1 Delver of Secrets\n1 Nonesuch\n\n\
                    Sideboard\n1 Duress\n";
    assert_eq!(read(list).to_arena(), expected);

    let mut cards = CardIndex::default();
    cards.import(fixture("cards.jsonl").as_bytes()).unwrap();
    let arena = Deck::read("1 Test Dawn\n1 Test Growth // Test Grotto", &cards).unwrap().to_arena();
    assert_eq!(arena, "Deck\n1 Test Dusk // Test Dawn\n1 Test Growth\n");
}

#[test]
fn arena_text_reads_back_as_the_same_deck() {
    for list in ["jund-2013", "modern", "limited", "commander"].map(sample) {
        assert_eq!(rate(&read(&list).to_arena()), rate(&list));
    }
}

#[test]
fn version_1_of_the_file_of_decks_still_opens_whole() {
    let stored = fixture("stored/decks-1.json");
    let shelf = Shelf::from_file(&stored).unwrap();
    assert_eq!(shelf.0.keys().collect::<Vec<_>>(), ["Brew “α”", "Burn"]);
    assert!(shelf.0["Burn"].settings.draw);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&shelf.to_file()), json(&crate::as_version_2(&stored)));
}

#[test]
fn a_deck_never_replaces_another_on_a_shelf() {
    let mut shelf = Shelf::default();
    let names = ["a", "b", "a", "b", "c"].map(|list| shelf.add(" Jund ", Sheet::new(list)));
    let expected = [Some("Jund"), Some("Jund (2)"), None, None, Some("Jund (3)")];
    assert_eq!(names.each_ref().map(Option::as_deref), expected);
}

#[test]
fn a_bad_file_of_decks_is_refused_with_its_place() {
    assert_eq!(Shelf::from_file(r#"{"curveout-decks":3,"decks":7}"#), Err(ShareError::Newer(3)));
    let bad_land = "{\"curveout-decks\":1,\"decks\":[\n\
                    {\"name\":\"a\",\"sheet\":{\"list\":\"\",\"described\":{\"b\":{\"land\":\"flies\"}}}}]}";
    for (file, cause) in
        [("4 Opt", "Export all"), ("{\"curveout-decks\":1", "line 1"), (bad_land, "land at line 2")]
    {
        let message = Shelf::from_file(file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
