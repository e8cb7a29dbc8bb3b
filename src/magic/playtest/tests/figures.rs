//! The games' figures, against figures from elsewhere.

use std::fs;

use serde_json::Value;

use super::*;
use crate::{
    magic::{Analysis, playtest::action::GameEvent, playtest::state::GameState},
    reference,
};

fn games(games: u32) -> Options {
    Options { games: games.try_into().unwrap(), ..Options::default() }
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/expected/{name}")).unwrap()
}

#[test]
fn karstens_decks_spend_from_two_percent_under_to_four_over_his_figures() {
    let mut cards = CardIndex::embedded();
    cards.import(&fixture("blank-cards.jsonl")).unwrap();
    let decks: [Value; 3] = serde_json::from_slice(&fixture("karsten-curves.json")).unwrap();
    for expected in decks {
        let deck = Deck::read(expected["list"].as_str().unwrap(), &cards).unwrap();
        let tally = Playtest::new(&deck, &as_played(), &Options::default()).unwrap().play(0);
        let ours = tally.mana_spent.mean().unwrap().value;
        let his = expected["mana_spent"].as_f64().unwrap();
        println!("Mana spent: {ours:.2} against Karsten's {his}");
        assert!((0.98..=1.04).contains(&(ours / his)), "{ours} against {his}");
    }
}

/// Counts the games that have two lands in play after turn two.
#[derive(Default)]
struct SecondLand(u32);

impl Recorder<'_> for SecondLand {
    fn record(&mut self, event: GameEvent, state: &GameState) {
        self.0 += u32::from(matches!(event, GameEvent::GameEnded) && state.lands.all.len() == 2);
    }

    fn wants_another_turn(&self, state: &GameState) -> bool {
        state.turn < 2
    }
}

#[test]
fn ponder_finds_a_one_land_hand_its_second_land() {
    const GAMES: u32 = 200_000;
    let settings = Settings { no_mulligan: true, ..as_played() };
    let deck = prepare("18 Island\n1 Ponder\n41 Counterspell", &settings, &games(1)).deck;
    let id = |name| deck.cards.iter().find(|card| card.name == name).unwrap().id;
    for (spell, expected) in [("Counterspell", 0.3208), ("Ponder", 0.8607)] {
        // Without it in the hand, Ponder is too late for turn two unless it is drawn then.
        let library =
            deck.library.iter().map(|&it| if it == id("Ponder") { id(spell) } else { it });
        let (library, mut found) = (library.collect_vec(), SecondLand::default());
        let mut game = Game::new(&deck, &library, &mut found);
        for number in 0..GAMES {
            game.library.stacked = [id("Island"), id(spell)].into();
            game.library.stacked.resize(OPENING_HAND as usize, id("Counterspell"));
            game.play(0, number);
        }
        let Estimate { chance, margin } = Estimate::of(found.0.into(), GAMES.into()).unwrap();
        println!("A second land with {spell}: {chance:.4} ±{margin:.4}");
        assert!((chance - expected).abs() < 1.5 * margin, "{chance} against {expected}");
    }
}

#[test]
fn one_more_card_is_judged_on_the_same_shuffles() {
    let change = |list: &str, cut| {
        let playtest = prepare(list, &as_played(), &games(20_000));
        let trials = playtest.one_more(cut, &mut |_, _| {}).unwrap().trials;
        (playtest.play(0), trials)
    };
    let (starved, trials) = change("30 Grizzly Bears\n16 Thragtusk\n14 Forest", "Thragtusk");
    assert_eq!(starved.spell_to_cut(None).unwrap(), "Thragtusk");
    assert_eq!(
        (&trials[0].addition, trials[0].verdict()),
        (&Addition::Land("Forest".into()), "better")
    );

    // It agrees with playing the changed list afresh, and its margin is far smaller.
    let (fed, _) = change("30 Grizzly Bears\n15 Thragtusk\n15 Forest", "Thragtusk");
    let [before, after] = [starved, fed].map(|tally| tally.mana_spent.mean().unwrap());
    let (paired, unpaired) = (trials[0].change, before.margin.hypot(after.margin));
    assert!((paired.value - (after.value - before.value)).abs() < unpaired);
    assert!(paired.margin < unpaired / 2.0, "{paired:?} against {unpaired}");

    let (_, trials) = change("22 Grizzly Bears\n38 Forest", "Grizzly Bears");
    assert_eq!(trials[0].verdict(), "worse");
}

#[test]
fn a_card_that_is_only_partly_read_is_not_called_the_least_help() {
    let list = "20 Rhystic Study\n20 Unsummon\n20 Island";
    let mut options = games(2000);
    let cut = |options: &Options| {
        prepare(list, &as_played(), options).play(0).spell_to_cut(None).cloned()
    };
    for (reading, least) in
        [("played: draw 1; pure", "Rhystic Study"), ("played: draw 1; pure; partly", "Unsummon")]
    {
        options.behaviours.insert("Rhystic Study".into(), reading.parse().unwrap());
        assert_eq!(cut(&options).unwrap(), least);
    }
}

#[test]
fn real_decks_are_seldom_far_below_the_exact_figure_and_then_say_why() {
    let (Some(cards), Some(corpus)) = (reference::cards(), reference::path("decks/corpus")) else {
        return;
    };
    let formats = ["standard", "pioneer", "modern", "legacy", "pauper"];
    let files = formats.iter().flat_map(|format| corpus.join(format).read_dir().unwrap());
    let (mut gaps, mut far_below) = (Vec::new(), 0);
    for file in files.map(|file| file.unwrap().path()).sorted() {
        let list = fs::read_to_string(&file).unwrap();
        let deck = Deck::read(&list, &cards).unwrap();
        let exact = Analysis::of(&deck, &as_played()).unwrap();
        let tally = Playtest::new(&deck, &as_played(), &games(4000)).unwrap().play(0);
        let gap = 100.0 * (tally.on_curve().unwrap().chance - exact.on_curve.unwrap());
        let why = exact.explain_gap(&tally);
        assert_eq!(why.is_some(), gap < -5.0);
        if let Some(why) = why {
            println!("{}: {why}", file.display());
            assert!(why.contains("most of all for"), "{why}");
            far_below += 1;
        }
        gaps.push(gap);
    }
    gaps.sort_by(f64::total_cmp);
    println!("Over five points below: {far_below}; the middle list: {:+.1}", gaps[gaps.len() / 2]);
    assert!(gaps.len() == 250 && far_below <= 10);
}
