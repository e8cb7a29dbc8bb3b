use serde_json::json;

use crate::{Run, curveout};

const LIST: &str = "4 Duress\n4 Opt\n28 Ornithopter\n14 Swamp\n10 Island\n";

fn draws(arguments: &[&str]) -> Run {
    curveout(&[&["draws", "-"], arguments].concat(), LIST)
}

fn choose(of: u32, taken: u32) -> f64 {
    (0..taken).map(|index| f64::from(of - index) / f64::from(index + 1)).product()
}

/// The chance that `seen` cards of the 60 miss all of `hits`.
fn none_of(hits: u32, seen: u32) -> f64 {
    choose(60 - hits, seen) / choose(60, seen)
}

#[test]
fn each_kind_of_group_gives_the_hypergeometric_chance() {
    let both = 1.0 - none_of(4, 9) - none_of(24, 9) + none_of(28, 9);
    for (arguments, expected) in [
        (&["--at-least", "1=lands"][..], 1.0 - none_of(24, 9)),
        (&["--at-least", "1=duress | Opt"], 1.0 - none_of(8, 9)),
        (&["--at-least", "1=Duress", "--draw"], 1.0 - none_of(4, 10)),
        (&["--at-least", "1=Duress", "--at-least", "1=lands"], both),
        (&["--at-least", "1=Swamp", "--at-least", "1=lands"], 1.0 - none_of(14, 9)),
        (&["--at-most", "0=blue sources"], none_of(10, 9)),
        (&["--at-most", "0=mana value 1"], none_of(8, 9)),
        (&["--exactly", "9=spells"], none_of(24, 9)),
        (&["--exactly", "1=5"], 5.0 * choose(55, 8) / choose(60, 9)),
    ] {
        let report = &draws(&[&["--json", "--turn", "3"], arguments].concat()).json()[0];
        assert!((report["chance"].as_f64().unwrap() - expected).abs() < 1e-12, "{arguments:?}");
        assert_eq!(report["chance"], report["by_turn"][2]);
    }
}

#[test]
fn the_answer_repeats_how_the_question_was_read() {
    let question = ["--turn", "12", "--at-least", "3=land", "--at-most", "1=opt|DURESS"];
    insta::assert_snapshot!(draws(&question).out);
    let report = &draws(&[&question[..], &["--json"]].concat()).json()[0];
    assert_eq!(
        report["groups"],
        json!([
            { "bound": "at_least", "count": 3, "group": "Lands", "cards": 24 },
            { "bound": "at_most", "count": 1, "group": "Duress or Opt", "cards": 8 },
        ])
    );
    assert_eq!([&report["cards_seen"], &report["deck_size"]], [18, 60]);
}

#[test]
fn a_commander_deck_draws_on_turn_one_unless_it_duels() {
    let list = "Commander\n1 Talrand, Sky Summoner\nDeck\n99 Island";
    let ask =
        |more: &[&str]| curveout(&[&["draws", "-", "--json", "--turn=1"], more].concat(), list);
    assert_eq!(ask(&["--at-least=8=lands"]).json()[0]["chance"], 1.0);
    assert_eq!(ask(&["--at-least=8=lands", "--duel"]).json()[0]["chance"], 0.0);
    assert!(ask(&["--at-least=1=Talrand, Sky Summoner"]).err.contains("is never drawn"));
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        (&["--turn", "3"][..], "--at-least"),
        (&["--turn", "0", "--at-least", "1=lands"], "from 1 to 30"),
        (&["--turn", "3", "--at-least", "lands"], "write it as N=GROUP"),
        (&["--turn", "3", "--at-least", "1=Opt|"], "write it as N=GROUP"),
        (&["--turn", "3", "--at-least", "1=Ponder"], "no card called “Ponder”"),
        (&["--turn", "3", "--at-least", "1=61"], "the deck has 60"),
    ] {
        let run = draws(arguments);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments:?}");
        assert!(run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn the_smallest_hand_adds_the_chance_with_the_best_mulligans() {
    let goal = ["--turn", "1", "--at-least", "1=Duress", "--smallest-hand"];
    for (smallest, sevens) in [("7", 1), ("5", 3), ("1", 7)] {
        let report = &draws(&[&goal[..], &[smallest, "--json"]].concat()).json()[0];
        let expected = 1.0 - none_of(4, 7).powi(sevens);
        assert!((report["best_mulligan"].as_f64().unwrap() - expected).abs() < 1e-12);
        assert_eq!(report["policy"].as_array().unwrap().len(), sevens as usize);
    }
    let words = "63.9% with the best mulligans down to 6 cards\n\
                 7 cards: Keep with 1 Duress.\n6 cards: Keep any hand.\n";
    assert!(draws(&[&goal[..], &["6"]].concat()).out.ends_with(words));
    for (more, message) in [
        (&["8"][..], "the smallest hand must be a whole number from 1 to 7"),
        (&["5", "--exactly", "2=lands"], "whose groups are all “at least”"),
        (&["5", "--no-mulligan"], "cannot be used with"),
    ] {
        let run = draws(&[&goal[..], more].concat());
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}
