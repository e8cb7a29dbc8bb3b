//! Which card a name means.

use curveout::magic::{CardIndex, Deck};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{CARDS, fixture, rate, rate_by, reference};

fn cost_of(cards: &CardIndex, name: &str) -> String {
    rate_by(cards, &format!("8 {name}")).spells[0].face.cost.to_string()
}

fn spell(name: &str, cost: &str, vintage: &str) -> Value {
    json!({ "name": name, "mana_cost": cost, "type_line": "Sorcery", "legalities": { "vintage": vintage } })
}

/// In one file and in a file each, and then by way of a written index.
fn in_every_order(objects: &[Value], check: impl Fn(&CardIndex)) {
    for order in objects.iter().map(Value::to_string).permutations(objects.len()) {
        for files in [vec![order.join("\n")], order] {
            let mut cards = CardIndex::default();
            files.iter().for_each(|file| drop(cards.import(file.as_bytes()).unwrap()));
            check(&cards);
            let (mut file, mut again) = (Vec::new(), CardIndex::default());
            cards.write(&mut file).unwrap();
            again.import(&file).unwrap();
            check(&again);
        }
    }
}

#[test]
fn an_exact_name_wins_over_one_that_folds_to_it() {
    let objects = [spell("Test Axe", "{R}", "legal"), spell("Test, Axe", "{G}", "not_legal")];
    in_every_order(&objects, |cards| {
        let names = ["Test Axe", "test  axe", "testaxe", "Test, Axe", "test, axe"];
        assert_eq!(names.map(|name| cost_of(cards, name)), ["{R}", "{R}", "{R}", "{G}", "{G}"]);
    });

    let Some(cards) = reference::cards() else { return };
    let list = fixture("reported/exact-name-wins.txt");
    assert_eq!(rate_by(&cards, &list).spells[0].face.cost.to_string(), "{U}{B}");
    for name in
        ["Clear the Mind", "Gather the Townsfolk", "Lava Axe", "Rampant Growth", "Ransack the Lab"]
    {
        assert_eq!(rate_by(&cards, &format!("8 {name}")).spells[0].name, name);
    }
    assert_eq!(rate_by(&cards, "8 Wasteland").mana_sources[0].name, "Wasteland");
}

#[test]
fn what_is_in_no_deck_never_replaces_a_real_card() {
    let split = |name: &str, cost: &str, vintage: &str| {
        let faces = name.split(" // ").map(|face| spell(face, cost, vintage)).collect_vec();
        json!({ "name": name, "layout": "split", "card_faces": faces, "legalities": { "vintage": vintage } })
    };
    let objects = [
        spell("Test Herring", "{R}", "banned"),
        spell("Test Herring", "{G}", "not_legal"),
        split("Test Rise // Test Wane", "{U}", "legal"),
        split("Test Rise // Test Ebb", "{B}", "not_legal"),
    ];
    in_every_order(&objects, |cards| {
        let names = ["Test Herring", "Test Rise", "Test Ebb"];
        assert_eq!(names.map(|name| cost_of(cards, name)), ["{R}", "{U}", "{B}"]);
    });

    let list = "4 Savage Lands\n4 Inferno\n4 Pick Your Poison\n4 Red Herring";
    let mut cards = CardIndex::embedded();
    cards.import(fixture("expected/not-cards.jsonl").as_bytes()).unwrap();
    assert_eq!(rate_by(&cards, list), rate(list));
}

#[test]
fn a_reversible_printing_is_its_card() {
    assert_eq!(rate("8 Command Tower // Command Tower"), rate("8 Command Tower"));
    let face = spell("Test Coin", "{2}", "legal");
    let object = json!({ "name": "Test Coin // Test Coin", "layout": "reversible_card", "card_faces": [face, face] });
    in_every_order(&[object], |cards| {
        assert_eq!(rate_by(cards, "4 Test Coin\n4 Test Coin // Test Coin").spells[0].copies, 8);
    });
}

#[test]
fn arena_gets_the_names_that_it_imports() {
    let list = "1 Fire\n1 Unholy Annex\n1 Commit\n1 Bonecrusher Giant // Stomp\n\
                1 Valki, God of Lies // Tibalt, Cosmic Impostor\n1 A-The Meathook Massacre";
    let expected = "Deck\n1 Fire // Ice\n1 Unholy Annex // Ritual Chamber\n1 Commit /// Memory\n\
                    1 Bonecrusher Giant\n1 Valki, God of Lies\n1 The Meathook Massacre\n";
    let mut full = CardIndex::embedded();
    let file =
        reference::path("cards/oracle-cards.jsonl.gz").map(|path| std::fs::read(path).unwrap());
    file.iter().for_each(|file| drop(full.import(file).unwrap()));
    for cards in [&*CARDS, &full] {
        assert_eq!(Deck::read(list, cards).unwrap().to_arena(), expected);
        assert_eq!(Deck::read(expected, cards).unwrap().to_arena(), expected);
    }
}

#[test]
fn a_row_may_have_split_among_its_traits() {
    let mut cards = CardIndex::default();
    let row = "Test Up // Test Out\t{U} // {R}\tUR\t\tInstant Split // Sorcery Split";
    cards.import(format!("curveout-cards 1\n{row}").as_bytes()).unwrap();
    assert_eq!(
        Deck::read("1 Test Up", &cards).unwrap().to_arena(),
        "Deck\n1 Test Up // Test Out\n"
    );
}
