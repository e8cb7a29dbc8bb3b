use curveout::magic::{Analysis, CardIndex, Deck, Settings, SpellSettings};
use serde_json::Value;

use crate::{CARDS, fixture, rate, rate_with, read, reference, sample};

const HOLTS_EXAMPLE: &str = "4 Tragic Slip\n15 Swamp\n10 Forest\n31 Farseek";

#[track_caller]
fn assert_close(found: f64, expected: f64, what: &str) {
    assert!((found - expected).abs() < 1e-9, "{what}: {found} against {expected}");
}

fn matches_the_independent_figures(cards: &CardIndex) {
    let decks: Vec<Value> = serde_json::from_str(&fixture("expected/mana.json")).unwrap();
    let mut cases = 0;
    for expected in &decks {
        let file = expected["deck"].as_str().unwrap();
        let deck = Deck::read(&fixture(&format!("expected/{file}")), cards).unwrap();
        assert_eq!(deck.problems(), []);
        for case in expected["cases"].as_array().unwrap() {
            let flags = case["flags"].as_str().unwrap();
            let mut settings = Settings::default();
            settings.draw = flags.contains("--draw");
            settings.no_mulligan = flags.contains("--no-mulligan");
            settings.ignore_tapped = flags.contains("--ignore-tapped");
            matches_case(
                &Analysis::of(&deck, &settings).unwrap(),
                case,
                &format!("{file} {flags}"),
            );
            cases += 1;
        }
    }
    assert_eq!(cases, 16);
}

fn matches_case(analysis: &Analysis, case: &Value, place: &str) {
    let check = |found: f64, object: &Value, field: &str| {
        let what = format!("{place}: {field} of {}", object["name"]);
        assert_close(found, object[field].as_f64().unwrap(), &what);
    };
    check(analysis.deck_size.into(), case, "deck_size");
    check(analysis.lands.into(), case, "lands");
    check(analysis.cer, case, "cer");
    check(analysis.on_curve.unwrap(), case, "on_curve");
    assert!(analysis.is_exact());

    let spells = case["spells"].as_array().unwrap();
    assert_eq!(analysis.spells.len(), spells.len());
    for expected in spells {
        let spell = analysis.spells.iter().find(|spell| expected["name"] == spell.name).unwrap();
        check(spell.copies.into(), expected, "copies");
        check(spell.turn.get().into(), expected, "turn");
        check(spell.cer_term, expected, "cer_term");
        check(spell.odds.draw_and_cast, expected, "draw_and_cast");
        check(spell.odds.cast_when_drawn, expected, "cast_when_drawn");
    }
}

#[test]
fn the_embedded_cards_give_the_independent_figures() {
    matches_the_independent_figures(&CARDS);
}

#[test]
fn the_full_cards_give_the_independent_figures() {
    let Some(cards) = reference::cards() else { return };
    matches_the_independent_figures(&cards);
}

#[test]
fn holts_example_scores_11_64_and_has_a_real_chance_of_34_02() {
    let slip = &rate_with(HOLTS_EXAMPLE, |settings| settings.no_mulligan = true).spells[0];
    assert_eq!(format!("{:.2}", 100.0 * slip.cer_term), "11.64");
    assert_eq!(format!("{:.2}", 100.0 * slip.odds.draw_and_cast), "34.02");

    let working = slip.working.as_ref().unwrap();
    let factors: Vec<_> = working.factors.iter().map(|factor| (factor.of, factor.pick)).collect();
    assert_eq!(factors, [(4, 1), (15, 1), (41, 5)]);
    assert_eq!((working.hands.of, working.hands.pick), (60, 7));
}

#[test]
fn of_the_settings_only_x_changes_cer() {
    let jund = sample("jund-2013");
    let plain = rate(&jund);
    let changes: [fn(&mut Settings); 4] = [
        |settings| settings.draw = true,
        |settings| settings.no_mulligan = true,
        |settings| settings.ignore_tapped = true,
        |settings| {
            let mut late = SpellSettings::default();
            late.turn = 7.try_into().ok();
            settings.spells.insert("Thragtusk".to_owned(), late);
        },
    ];
    for change in changes {
        let changed = rate_with(&jund, change);
        assert_eq!(changed.cer, plain.cer);
        assert_ne!(changed.on_curve, plain.on_curve);
    }
    assert_ne!(rate_with(&jund, |settings| settings.x = 1.try_into().unwrap()).cer, plain.cer);
}

#[test]
fn twenty_four_lands_in_sixty_average_2_8_in_the_opening_hand() {
    let Analysis { opening_lands: chances, mean_opening_lands, .. } = rate("24 Island\n36 Opt");
    assert_eq!(mean_opening_lands, 2.8);
    assert_close(chances.iter().sum(), 1.0, "total");
    assert_close((0..).zip(chances).map(|(n, chance)| f64::from(n) * chance).sum(), 2.8, "mean");
}

#[test]
fn the_curve_the_misses_and_the_weakest_sum_up_the_spells() {
    let analysis = rate(
        "28 Opt\n4 Cancel\n2 Divination\n1 Dissolve\n1 Fireball\n20 Island\n4 Izzet Guildgate",
    );
    assert_eq!(analysis.curve, [0, 28, 0, 7, 1]);
    assert_eq!(analysis.mean_mana_value, Some(53.0 / 36.0));
    let misses = analysis.misses.unwrap();
    let missed = misses.too_few_lands + misses.wrong_colours + misses.tapped_land;
    assert_close(analysis.on_curve.unwrap() + missed, 1.0, "every case");
    let weakest: Vec<_> = analysis.weakest().iter().map(|spell| &spell.name).collect();
    assert_eq!(weakest, ["Fireball", "Dissolve", "Divination"]);
    assert_eq!(rate(&sample("jund-2013")).worst_served().unwrap().name, "Tragic Slip");
    assert_eq!(rate("36 Opt\n24 Island").worst_served(), None);
    assert!(rate("18 Opt\n18 Ponder\n24 Island").weakest().is_empty());
}

#[test]
fn a_hybrid_symbol_gives_half_to_each_colour() {
    let colours = rate("4 Kitchen Finks\n2 Opt\n10 Forest\n4 Temple Garden").colours;
    let shares: Vec<_> =
        colours.iter().map(|one| (one.colour.letter(), one.symbols, one.sources)).collect();
    assert_eq!(shares, [('W', 4.0, 4), ('U', 2.0, 0), ('G', 4.0, 14)]);
}

#[test]
fn a_commander_is_always_in_hand_and_has_no_term() {
    let analysis = rate(&sample("commander"));
    let muldrotha = &analysis.spells[0];
    assert!(muldrotha.commander && muldrotha.working.is_none());
    assert_eq!(muldrotha.cer_term, 0.0);
    assert_eq!(muldrotha.odds.draw_and_cast, muldrotha.odds.cast_when_drawn);

    let duel = rate_with(&sample("commander"), |settings| settings.duel = true);
    assert!(duel.on_curve < analysis.on_curve);
}

#[test]
fn the_samples_are_whole_known_and_exact() {
    for (name, size, sideboard) in
        [("jund-2013", 60, 15), ("modern", 60, 15), ("limited", 40, 0), ("commander", 99, 0)]
    {
        let (deck, analysis) = (read(&sample(name)), rate(&sample(name)));
        assert_eq!((deck.problems(), deck.notes()), (&[][..], &[][..]), "{name}");
        assert_eq!((analysis.deck_size, analysis.sideboard), (size, sideboard), "{name}");
        assert!(analysis.is_exact(), "{name}");
    }
}

#[test]
fn decks_at_the_edges_have_finite_figures() {
    assert_eq!(rate("60 Island").on_curve, None);
    assert_eq!(rate("60 Opt").on_curve, Some(0.0));
    assert_eq!(rate("60 Ornithopter").on_curve, Some(1.0));
    assert_eq!(rate("1 Ancestral Vision\n9 Island").unrated[0].reason, "no mana cost");
    for list in [
        "1 Draco\n6 Island",
        "1 Draco\n1999 Island",
        "1999 Draco\n1 Island",
        "1000 Progenitus\n1000 City of Brass",
    ] {
        let spell = &rate(list).spells[0];
        let (odds, misses) = (spell.odds, spell.odds.misses);
        let parts =
            [odds.cast_when_drawn, misses.too_few_lands, misses.wrong_colours, misses.tapped_land];
        assert!(parts.iter().all(|part| (0.0..=1.0).contains(part)), "{list}: {parts:?}");
        assert_close(parts.iter().sum(), 1.0, list);
        assert!(spell.cer_term.is_finite(), "{list}");
    }
}
