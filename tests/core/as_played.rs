use std::{collections::BTreeMap, fs};

use curveout::{
    magic::{Analysis, CardIndex, Deck, Settings, advice, playtest},
    share::Sheet,
};
use itertools::Itertools;
use serde_json::Value;

use crate::{CARDS, fixture, rate_with, read, reference};

const TOURNAMENT: [&str; 5] = ["standard", "pioneer", "modern", "legacy", "pauper"];
/// A Legacy deck with a pitch, a land type, delve, a spell-land and a bounce land.
const TEMPO: &str = "4 Force of Will\n4 Daze\n4 Brainstorm\n4 Ponder\n4 Thoughtseize\n4 Fatal Push\n\
    3 Murktide Regent\n4 Baleful Strix\n4 Griselbrand\n4 Reanimate\n3 Sink into Stupor\n\
    4 Polluted Delta\n3 Underground Sea\n1 Dimir Aqueduct\n1 Sunken Ruins\n7 Island\n2 Swamp\n\
    Sideboard\n2 Hymn to Tourach\n2 Pyroblast\n1 Force of Negation";

fn played() -> Settings {
    let mut settings = Settings::default();
    settings.as_played = true;
    settings
}

fn tournament_lists() -> Option<Vec<String>> {
    let corpus = reference::path("decks/corpus")?;
    let files = TOURNAMENT.iter().flat_map(|format| corpus.join(format).read_dir().unwrap());
    Some(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect())
}

#[test]
fn plays_match_the_independent_figures() {
    let decks: Vec<Value> = serde_json::from_str(&fixture("expected/plays.json")).unwrap();
    let mut checked = 0;
    for (cards, expected) in
        [&*CARDS].into_iter().chain(&reference::cards()).cartesian_product(&decks)
    {
        let list = expected["deck"].as_object().unwrap().iter();
        let deck =
            Deck::read(&list.map(|(name, copies)| format!("{copies} {name}")).join("\n"), cards)
                .unwrap();
        for case in expected["cases"].as_array().unwrap() {
            let mut settings = played();
            (settings.draw, settings.no_mulligan) =
                (case["flags"] == "--draw", case["flags"] == "--no-mulligan");
            let analysis = Analysis::of(&deck, &settings).unwrap();
            for expected in case["spells"].as_array().unwrap() {
                let spell =
                    analysis.spells.iter().find(|spell| expected["name"] == spell.name).unwrap();
                assert!(
                    spell.odds.exact && !spell.estimated && expected["turn"] == spell.turn.get()
                );
                let odds = [
                    ("draw_and_cast", spell.odds.draw_and_cast),
                    ("cast_when_drawn", spell.odds.cast_when_drawn),
                ];
                for (field, found) in odds {
                    assert!(
                        (found - expected[field].as_f64().unwrap()).abs() < 1e-9,
                        "{expected}: {found}"
                    );
                }
                checked += 1;
            }
        }
    }
    assert!(checked >= 24);
}

#[test]
fn the_corpus_is_played_on_the_labelled_turns_and_keeps_its_cer() {
    let (Some(lists), Some(full)) = (tournament_lists(), reference::cards()) else { return };
    let labels = fixture("expected/as-played.tsv");
    let labels = labels.lines().skip(2).map(|line| line.split('\t').collect_tuple().unwrap());
    let labels: BTreeMap<_, _> = labels
        .map(|(name, first, last)| (name, first.parse::<u8>().ok().zip(last.parse().ok())))
        .collect();
    let share_right = |cards: &CardIndex| {
        let mut verdicts = Vec::new();
        for deck in lists.iter().map(|list| Deck::read(list, cards).unwrap()) {
            let [analysis, printed] =
                [played(), Settings::default()].map(|it| Analysis::of(&deck, &it).unwrap());
            assert_eq!(analysis.cer, printed.cer);
            assert!(analysis.spells.iter().all(|spell| !(spell.estimated && spell.odds.exact)));
            let rated = analysis.spells.iter().map(|spell| (&spell.name, Some(spell.turn.get())));
            for (name, turn) in rated.chain(analysis.unrated.iter().map(|card| (&card.name, None)))
            {
                verdicts.extend(labels.get(&**name).map(|label| match (label, turn) {
                    (Some((first, last)), Some(turn)) => (*first..=*last).contains(&turn),
                    (label, turn) => label.is_none() && turn.is_none(),
                }));
            }
        }
        assert!(verdicts.len() > 200);
        verdicts.iter().filter(|right| **right).count() as f64 / verdicts.len() as f64
    };
    assert!(share_right(&full) >= 0.95);
    assert!(share_right(&CARDS) >= 0.85);
}

#[test]
fn urborg_gives_every_land_black_mana() {
    let analysis = rate_with(&fixture("reported/urborg.txt"), |it| it.no_mulligan = true);
    assert_eq!(format!("{:.2}", 100.0 * analysis.spells[0].odds.cast_when_drawn), "39.56");
    assert_eq!((analysis.assumed_lands(), analysis.is_exact()), (0, true));
}

#[test]
fn filter_and_bounce_lands_are_exact_until_a_list_has_too_many() {
    let sure = |lands: &str, spell: &str| {
        let analysis = rate_with(&format!("{lands}\n1 {spell}"), |it| it.no_mulligan = true);
        assert_eq!((analysis.assumed_lands(), analysis.is_exact()), (0, true));
        analysis.spells[0].odds.cast_when_drawn
    };
    assert_eq!(sure("6 Mystic Gate", "Opt"), 0.0);
    assert_eq!(sure("1 Plains\n1 Mystic Gate\n4 Maze of Ith", "Counterspell"), 1.0);
    assert_eq!(sure("6 Skycloud Expanse", "Mind Stone"), 0.0);
    assert_eq!(sure("6 Azorius Chancery", "Divination"), 0.0);
    assert_eq!(sure("1 Island\n1 Azorius Chancery\n4 Maze of Ith", "Cancel"), 1.0);
    assert_eq!(rate_with("13 Mystic Gate\n47 Opt", |_| {}).assumed_lands(), 13);
}

#[test]
fn a_signature_spell_waits_for_its_planeswalker() {
    let list = fixture("reported/oathbreaker.txt");
    for cards in [&*CARDS].into_iter().chain(&reference::cards()) {
        let analysis = Analysis::of(&Deck::read(&list, cards).unwrap(), &played()).unwrap();
        assert_eq!(analysis.deck_size, 58);
        assert_eq!(analysis.commanders, ["Ajani, Mentor of Heroes", "Travel Preparations"]);
        let [walker, signature, ..] = &analysis.spells[..] else { panic!() };
        assert_eq!((walker.turn.get(), signature.turn.get()), (5, 6));
        assert!(signature.estimated && signature.play.ends_with("Mentor of Heroes in play"));
    }
}

#[test]
fn the_advice_and_the_curve_use_the_main_plays() {
    let (deck, settings) = (read(TEMPO), played());
    let analysis = Analysis::of(&deck, &settings).unwrap();
    assert_eq!(analysis.curve, [8, 20, 4, 6]);

    let needs = advice::sources(&deck, &settings).unwrap();
    let needs = needs.iter().map(|it| format!("{} {} {}", it.colours, it.spell.name, it.sideboard));
    let expected =
        ["U Daze false", "B Thoughtseize false", "B Hymn to Tourach true", "R Pyroblast true"];
    assert_eq!(needs.collect_vec(), expected);

    let mut unlocked = advice::Wishes::default();
    unlocked.locks.extend(
        ["Dimir Aqueduct", "Sink into Stupor // Soporific Springs"]
            .map(|it| (it.to_owned(), false)),
    );
    for proposal in
        [advice::best_basics(&deck, &settings), advice::optimise(&deck, &settings, &unlocked)]
    {
        let proposal = proposal.unwrap();
        let after = Analysis::of(&read(&proposal.list), &settings).unwrap();
        assert!(proposal.list.contains("3 Sink into Stupor") && proposal.after > proposal.before);
        assert!((proposal.before - analysis.on_curve.unwrap()).abs() < 1e-9);
        let is_as_promised = (proposal.after - after.on_curve.unwrap()).abs() < 1e-9;
        let cautions = proposal.cautions.concat();
        assert_eq!(cautions.contains("change the plan for Murktide Regent"), !is_as_promised);
        assert_eq!(is_as_promised, !proposal.list.contains("Flooded Strand"), "{proposal}");
    }
}

#[test]
fn the_playtest_agrees_with_the_exact_figures_of_free_plays() {
    let (deck, mut settings) = (read(&TEMPO.replace("Dimir Aqueduct", "Island")), played());
    settings.no_mulligan = true;
    let exact = Analysis::of(&deck, &settings).unwrap();
    let tally = playtest::Playtest::new(&deck, &settings, &<_>::default()).unwrap().play(0);
    for (played, exact) in tally.spells.iter().zip(&exact.spells).take(2) {
        let estimate = played.cast_when_drawn().unwrap();
        assert!(
            (estimate.chance - exact.odds.cast_when_drawn).abs() < 2.0 * estimate.margin,
            "{}",
            exact.name
        );
    }
}

#[test]
fn version_1_opens_with_printed_costs_and_version_2_whole() {
    let old = Sheet::from_link(fixture("stored/link-1.txt").trim()).unwrap();
    assert!(!old.settings.as_played);
    let stored = fixture("stored/draft-2.json");
    let sheet = Sheet::from_draft(&stored).unwrap();
    assert_eq!(sheet.to_draft(), stored.trim());
    assert_eq!(Sheet::from_link(fixture("stored/link-2.txt").trim()).as_ref(), Ok(&sheet));
    let analysis = Analysis::of(&read(&sheet.list), &sheet.settings).unwrap();
    let plays = analysis.spells.iter().map(|spell| &*spell.play).collect_vec();
    assert_eq!(
        (plays, analysis.unrated.len()),
        (vec!["Cast for {3}{U}{U}", "Your cost: {1}{U}"], 1)
    );
}

#[test]
fn a_stored_deck_keeps_its_name() {
    let stored = fixture("stored/draft-2-name.json");
    let link = Sheet::from_draft(&stored).unwrap().to_link().unwrap();
    assert_eq!(Sheet::from_link(&link).unwrap().to_draft(), stored.trim());
}

#[test]
fn a_card_index_of_version_1_keeps_the_embedded_plays_and_version_2_brings_its_own() {
    let mut cards = CardIndex::embedded();
    cards.import(b"curveout-cards 1\nDaze\t{1}{U}\tU\t\tInstant").unwrap();
    cards.import(&fs::read("tests/fixtures/stored/cards-2.idx").unwrap()).unwrap();
    let deck = Deck::read("4 Daze\n4 Test Comet\n20 Island", &cards).unwrap();
    let plays = Analysis::of(&deck, &played()).unwrap().spells.into_iter().map(|spell| spell.play);
    assert_eq!(plays.collect_vec(), ["Free with an Island in play", "Warp {1}{U}"]);
}
