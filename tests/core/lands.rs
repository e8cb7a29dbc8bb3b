use std::{fs, io};

use curveout::magic::{Analysis, CardIndex, Deck, Settings};
use flate2::read::GzDecoder;
use itertools::Itertools;
use serde_json::Value;

use crate::{CARDS, fixture, rate_by, read, reference};

fn reads_the_lands_that_other_tools_misread(cards: &CardIndex) {
    for (land, others, colours) in [
        ("Kor Haven", "Plains", Some("C")),
        ("Maze of Ith", "Plains", Some("")),
        ("Yavimaya, Cradle of Growth", "Plains", Some("G")),
        ("Blightstep Pathway", "Plains", Some("BR")),
        ("Flooded Strand", "Sacred Foundry", Some("WR")),
        ("Flooded Strand", "Mountain", Some("")),
        ("Fabled Passage", "Swamp\n1 Forest\n1 Steam Vents", Some("BG")),
        ("Bala Ged Recovery", "Plains", Some("G")),
        ("Search for Azcanta", "Plains", None),
    ] {
        let lands = rate_by(cards, &format!("4 {land}\n8 {others}")).mana_sources;
        let found = lands.iter().find(|source| source.name.starts_with(land));
        assert_eq!(found.map(|source| &*source.colours), colours, "{land}");
    }
    let seer =
        |lands: &str| rate_by(cards, &format!("36 Thought-Knot Seer\n{lands}")).on_curve.unwrap();
    assert_eq!(seer("24 City of Brass"), 0.0);
    assert!(seer("24 Wastes") > 0.5);
}

#[test]
fn the_table_reads_the_lands_that_other_tools_misread() {
    reads_the_lands_that_other_tools_misread(&CARDS);
}

#[test]
fn oracle_text_reads_the_lands_that_other_tools_misread() {
    let Some(cards) = reference::cards() else { return };
    reads_the_lands_that_other_tools_misread(&cards);
}

#[test]
fn lands_that_make_several_mana_or_restrict_it_pay_as_printed() {
    let Some(cards) = reference::cards() else { return };
    let on_turn = |turn: u32, spell: &str, lands: &str| {
        let mut settings = Settings::default();
        settings.spells.entry(spell.to_owned()).or_default().turn = turn.try_into().ok();
        let deck = Deck::read(&format!("30 {spell}\n{lands}"), &cards).unwrap();
        Analysis::of(&deck, &settings).unwrap().on_curve.unwrap()
    };
    let tron = "10 Urza's Mine\n10 Urza's Tower\n10 Urza's Power Plant";
    for (turn, spell, lands, pays) in [
        (2, "Thought-Knot Seer", "30 Ancient Tomb", true),
        (2, "Thought-Knot Seer", "30 Eldrazi Temple", true),
        (2, "Solemn Simulacrum", "30 Eldrazi Temple", false),
        (1, "Trinisphere", "30 Mishra's Workshop", true),
        (9, "Karn Liberated", "30 Mishra's Workshop", false),
        (3, "Karn Liberated", tron, true),
        (3, "Karn Liberated", "15 Urza's Mine\n15 Urza's Tower", false),
        (1, "Llanowar Elves", "30 Cavern of Souls", true),
        (1, "Lightning Bolt", "30 Cavern of Souls", false),
        (1, "Lightning Bolt", "30 Shimmering Grotto", false),
        (2, "Lightning Bolt", "30 Shimmering Grotto", true),
        (1, "Lightning Bolt", "30 Multiversal Passage", true),
    ] {
        assert_eq!(on_turn(turn, spell, lands) > 0.0, pays, "{spell} on turn {turn} from {lands}");
    }
}

#[test]
fn a_land_that_makes_its_colours_on_entering_pays_on_that_turn() {
    let Some(cards) = reference::cards() else { return };
    let list = fixture("reported/entered-this-turn.txt");
    let fortress = rate_by(&cards, &list);
    let crypt = rate_by(&cards, &list.replace("Dark Fortress", "Blood Crypt"));
    let shock = fortress.spells[0].odds.cast_when_drawn;
    assert_eq!(format!("{:.1}", 100.0 * shock), "95.3");
    assert!((shock - crypt.spells[0].odds.cast_when_drawn).abs() < 1e-12);
    assert_eq!(fortress.assumed_lands(), 0);
    // Only the newer of two makes a colour.
    assert_eq!(rate_by(&cards, "30 Terminate\n30 Dark Fortress").on_curve, Some(0.0));
}

/// A line with one of these words must change the reading, unless the land has an assumption anyway.
/// The snapshot names the lands where one does not, each of which was read and found harmless.
#[test]
fn no_line_about_mana_is_dropped_unnoticed() {
    const WORDS: [&str; 9] = [
        "add ",
        "enters tapped",
        "untap this land",
        "tap this land",
        ", sacrifice this land.",
        "sacrifice it",
        "return this land",
        "land card",
        " cost ",
    ];
    let Some(file) = reference::path("cards/oracle-cards.jsonl.gz") else { return };
    let file = io::read_to_string(GzDecoder::new(fs::File::open(file).unwrap())).unwrap();
    let reading = |object: &Value| {
        let mut cards = CardIndex::default();
        cards.import(object.to_string().as_bytes()).unwrap();
        rate_by(&cards, &format!("8 {}", object["name"].as_str().unwrap())).mana_sources.pop()
    };
    let lands =
        file.lines().filter(|line| line.contains("\"type_line\":\"") && line.contains("Land"));
    let mut unchanged = Vec::new();
    for land in lands.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let is_played = land["legalities"]["vintage"] != "not_legal";
        let is_land = land["type_line"].as_str().unwrap().split(' ').any(|word| word == "Land");
        let Some(text) = land["oracle_text"].as_str().filter(|_| is_played && is_land) else {
            continue;
        };
        let whole = reading(&land).unwrap();
        let bears_on_mana = |line: &&str| {
            !line.starts_with('(') && WORDS.iter().any(|word| line.to_lowercase().contains(word))
        };
        let is_ignored = |line: &str| {
            let mut without = land.clone();
            without["oracle_text"] = text.lines().filter(|other| *other != line).join("\n").into();
            reading(&without).as_ref() == Some(&whole)
        };
        if whole.assumption.is_none() && text.lines().filter(bears_on_mana).any(is_ignored) {
            unchanged.push(whole.name);
        }
    }
    insta::assert_snapshot!(unchanged.join("\n"));
}

#[derive(Default)]
struct Share {
    yes: u32,
    all: u32,
}

impl Share {
    fn add(&mut self, copies: u32, holds: bool) {
        self.yes += copies * u32::from(holds);
        self.all += copies;
    }

    fn assert_at_least(&self, least: f64, what: &str) {
        let share = f64::from(self.yes) / f64::from(self.all);
        println!("{what}: {} of {} ({:.2}%)", self.yes, self.all, 100.0 * share);
        assert!(share >= least, "{what}: {share}");
    }
}

#[test]
fn real_decks_are_exact_and_mostly_free_of_assumptions() {
    let (Some(corpus), Some(full)) = (reference::path("decks/corpus"), reference::cards()) else {
        return;
    };
    let files = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let [mut plain, mut exact, mut agreed] = <[Share; 3]>::default();
    for file in files(corpus).flat_map(files) {
        let list = fs::read_to_string(file).unwrap();
        let analysis = rate_by(&full, &list);
        analysis.spells.iter().for_each(|spell| exact.add(spell.copies, spell.odds.exact));
        for land in &analysis.mana_sources {
            plain.add(land.copies, land.assumption.is_none());
            let alone = format!("{} {}\n7 Wastes", land.copies, land.name);
            if read(&alone).problems().is_empty() {
                agreed.add(
                    land.copies,
                    rate_by(&CARDS, &alone).mana_sources == rate_by(&full, &alone).mana_sources,
                );
            }
        }
    }
    agreed.assert_at_least(0.97, "land copies that the table and the text read alike");
    exact.assert_at_least(0.99, "spell copies computed exactly");
    plain.assert_at_least(0.95, "land copies without an assumption");
}
