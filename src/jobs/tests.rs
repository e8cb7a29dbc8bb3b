use std::{rc::Rc, sync::LazyLock};

use serde_json::{Value, json};

use super::*;
use crate::magic::{Analysis, CardIndex, Deck, DeckDocument, LookedUpCards, advice::NoAdvice};

static CARDS: LazyLock<CardIndex> = LazyLock::new(CardIndex::embedded);

/// Rates a deck document after a round trip through a link, as someone who was sent it would.
fn report(document: Value) -> Report {
    let link = serde_json::from_value::<DeckDocument>(document).unwrap().to_link().unwrap();
    let job = Rate::of(Rc::new(DeckDocument::from_link(&link).unwrap()));
    job.serve(&CARDS, &mut LastRating::default(), drop)
}

fn rate(document: Value) -> Rc<Analysis> {
    report(document).analysis.unwrap()
}

#[test]
fn described_cards_rate_as_their_real_twins() {
    let real = rate(json!({ "list": "36 Terminate\n12 Blackcleave Cliffs\n12 Rakdos Guildgate" }));
    let described = rate(json!({
        "list": "36 New Spell\n12 new land\n12 Forest",
        "described": {
            "New Spell": { "cost": "{B}{R}" },
            "New Land": { "land": "makes BR; untapped up to 2 lands" },
            "Forest": { "land": "makes BR; tapped" },
        },
    }));
    assert_eq!(
        (described.cer, described.on_curve, described.unknown),
        (real.cer, real.on_curve, 0)
    );
}

#[test]
fn a_cost_turns_a_modal_land_into_a_spell() {
    let name = "Bala Ged Recovery // Bala Ged Sanctuary";
    let document = json!({ "list": "4 Bala Ged Recovery\n8 Forest", "described": { name: { "cost": "{2}{G}" } } });
    let analysis = rate(document);
    assert_eq!((analysis.lands, analysis.spells[0].title()), (8, "Bala Ged Recovery"));
}

#[test]
fn a_look_up_adds_types_to_a_known_card_and_cannot_change_its_cost() {
    let list = "36 Shock\n24 Cavern of Souls";
    let before = report(json!({ "list": list }));
    assert_eq!(*before.reading.incomplete_names, ["Shock"]);
    let before = before.analysis.unwrap();
    assert!(before.on_curve > Some(0.9) && before.assumed_lands() == 24);

    let after = rate(json!({ "list": list, "cards": ["Shock\t{0}\tR\t\tInstant"] }));
    assert_eq!((after.on_curve, after.assumed_lands()), (Some(0.0), 0));
}

#[test]
fn a_card_keeps_the_other_name_that_it_was_looked_up_by() {
    let objects = json!([
        { "name": "Test Hero", "printed_name": "Test Twin", "mana_cost": "{R}", "type_line": "Creature" },
        { "name": "Test Stray", "mana_cost": "{G}", "type_line": "Creature" },
    ]);
    let objects: Vec<_> = serde_json::from_value(objects).unwrap();
    let asked = ["test twin", "Nonesuch"].map(str::to_owned);
    let mut cards = LookedUpCards::found(&objects, &asked);
    assert_eq!(cards.lacking(&asked), ["Nonesuch"]);
    cards.merge(LookedUpCards::found_as(&objects[0], &"Test Double".to_owned()));

    let stored = std::fs::read_to_string("tests/fixtures/stored/draft-1-other-names.json").unwrap();
    let document = DeckDocument {
        cards,
        ..DeckDocument::new("4 Test Twin\n4 Test Double\n4 Test Hero\n8 Mountain")
    };
    let today =
        stored.trim().replace(":1,", ":2,").replace("\\tTest Double", "TextRead\\tTest Double");
    assert_eq!(document.to_draft(), today);
    let analysis = rate(serde_json::to_value(DeckDocument::from_draft(&stored).unwrap()).unwrap());
    assert_eq!((&*analysis.spells[0].name, analysis.spells[0].copies), ("Test Hero", 12));
}

#[test]
fn figures_are_partial_once_over_a_tenth_is_unknown() {
    for (unknown, shortfall, word) in [
        ("6 Nonesuch", None, "exact"),
        ("7 Nonesuch", Some(Shortfall { unknown: 7, deck_size: 61 }), "partial"),
        // The name is still being typed, so no look-up is offered yet.
        ("7 Lightning He", None, "partial"),
    ] {
        let report = report(json!({ "list": format!("30 Opt\n24 Island\n{unknown}") }));
        let analysis = report.analysis.unwrap();
        assert_eq!((report.reading.shortfall, analysis.certainty(true)), (shortfall, word));
        assert_eq!(analysis.to_csv().contains("exact"), word == "exact");
    }
}

#[test]
fn a_size_that_no_format_uses_is_pointed_out() {
    for (commanders, library, warning) in [
        (0, 40, None),
        (0, 60, None),
        (0, 80, None),
        (1, 59, None),
        (2, 98, None),
        (0, 75, Some("has 75 cards")),
        (0, 100, Some("no commander")),
        (1, 79, Some("has 80 cards")),
        (2, 99, Some("has 101 cards")),
    ] {
        let list =
            "Commander: 1 Tymna the Weaver\n".repeat(commanders) + &format!("{library} Swamp");
        let found = rate(json!({ "list": list })).size_warning.clone();
        assert_eq!(found.is_some(), warning.is_some(), "{list}");
        assert!(found.unwrap_or_default().contains(warning.unwrap_or_default()), "{list}");
    }
}

#[test]
fn a_resumed_playtest_gives_the_same_games_and_only_for_its_own_deck() {
    let [chunks, others] = ["36 Opt\n24 Island", "40 Opt\n20 Island"]
        .map(|list| PlayChunk::all(DeckDocument::new(list)));
    let (deck, mut last) =
        (Deck::read(&chunks[0].document.list, &CARDS).unwrap(), LastPlaytest::default());
    chunks[0].serve(&deck, &mut last).unwrap();
    assert_eq!(chunks[1].resume(&last), chunks[1].serve(&deck, &mut LastPlaytest::default()).ok());
    assert_eq!(others[1].resume(&last), None);
}

#[test]
fn a_collection_gets_no_advice_unasked() {
    let advice = |list| {
        let document = Rc::new(DeckDocument::new(list));
        let deck = Deck::read(list, &CARDS).unwrap();
        let basics = Advise(document.clone()).serve(&deck, drop).err();
        (basics, VaryLands(document).serve(&deck).err())
    };
    assert_eq!(advice("150 Opt\n100 Island"), (None, None));
    assert_eq!(advice("151 Opt\n100 Island"), (Some(NoAdvice::NoDeck), Some(NoAdvice::NoDeck)));
}
