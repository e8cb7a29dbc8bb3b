use std::fs::{self, File};

use curveout::magic::{CardIndex, Deck, OtherNames};

use crate::reference;

fn stored() -> OtherNames {
    OtherNames::read(File::open("tests/fixtures/stored/cards-1.names").unwrap()).unwrap()
}

#[test]
fn another_name_finds_its_card_unless_it_is_ambiguous_or_english() {
    let mut cards = CardIndex::embedded();
    let list = "2 montana de prueba\n3 試験の山\n1 Probeeis\n1 Opt\n1 Zweideutig";
    assert!(Deck::read(list, &cards).unwrap().has_doubts());
    cards.add_other_names(&stored());
    let deck = Deck::read(list, &cards).unwrap();
    assert_eq!(deck.to_arena(), "Deck\n5 Mountain\n1 Fire // Ice\n1 Opt\n1 Zweideutig\n");
    let offered: Vec<_> = deck.problems()[0].fixes.iter().map(|fix| &*fix.label).collect();
    assert_eq!(offered, ["Opt", "Shock"]);
}

#[test]
fn every_kind_of_file_gives_the_same_names() {
    let printings = [
        r#"{"name":"Fire // Ice","card_faces":[{"name":"Fire","printed_name":"Probefeuer"},{"name":"Ice","printed_name":"Probeeis"}]}"#,
        r#"{"name":"Mountain","printed_name":"試験の山","flavor_name":"Montaña de prueba"}"#,
        r#"{"name":"Opt","printed_name":"Zweideutig"}"#,
        r#"{"name":"Opt","printed_name":"Opt"}"#,
        r#"{"name":"Shock","printed_name":"Zweideutig","flavor_name":"Opt"}"#,
    ];
    let table = "\u{feff}Oracle_Name\tlang\t\"alt_name\"\rFire // Ice\tde\tProbefeuer // Probeeis\r\n\
                 Mountain\tes\tMontaña de prueba\nMountain\tja\t試験の山\n\n\
                 Opt\tde\tZweideutig\nShock\tde\tZweideutig\nShock\ten\tOpt";
    let mut written = Vec::new();
    stored().write(&mut written).unwrap();
    let texts = [printings.join("\n"), format!("[{}]", printings.join(",")), table.to_owned()];
    for file in texts.map(String::into_bytes).into_iter().chain([written]) {
        assert_eq!(OtherNames::read(&file[..]).unwrap(), stored());
    }
}

#[test]
fn a_bad_file_of_names_is_refused_with_its_cause() {
    let cut = &fs::read("tests/fixtures/stored/cards-1.names").unwrap()[..60];
    for (file, cause) in [
        (&b""[..], "no other names"),
        (b"name,cost\nOpt,U", "no other names"),
        (b"alt_name\toracle_name\na\tb\nc", "line 3"),
        (b"curveout-names 2\na\tb", "version 2"),
        (b"[{\"name\":\n7}]", "line 2"),
        (cut, "to its end"),
    ] {
        let message = OtherNames::read(file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn real_translations_resolve() {
    let Some((mut cards, names)) =
        reference::cards().zip(reference::path("cards/alt-names.tsv.gz"))
    else {
        return;
    };
    cards.add_other_names(&OtherNames::read(File::open(names).unwrap()).unwrap());
    let deck = Deck::read(
        "Mazo\n4 Montaña\n4 島\n1 Feu\n1 Relámpago\n1 Godzilla, King of the Monsters",
        &cards,
    );
    let expected = "Deck\n4 Mountain\n4 Island\n1 Fire // Ice\n1 Lightning Bolt\n1 Zilortha, Strength Incarnate\n";
    assert_eq!(deck.unwrap().to_arena(), expected);
}
