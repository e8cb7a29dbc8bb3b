//! Decks of a real size, against the oracle.

use std::fs;

use super::*;
use crate::{
    magic::rules::{Planner, set_up},
    reference,
};

/// Compares the chance for every number of lands, with and without tapped lands.
fn check(engine: &mut ExactEngine, cast: &Cast) {
    for hands in engine.counts.hands.holding(cast) {
        for query in engine.queries(cast, &hands) {
            if engine.counts.of_query.contains_key(&query) {
                continue;
            }
            engine.count(&query, &hands).expect("it is within the budget");
            let compiled = CompiledQuery::new(&engine.base, &query, &hands.deal);
            let slow = oracle::chances(&engine.base, &compiled, &hands.weights);
            let fast = &engine.counts.of_query[&query].as_ref().unwrap().0;
            for (lands, fast, slow) in itertools::izip!(hands.weights.keys(), fast, slow) {
                assert!((fast - slow).abs() < 1e-12, "{query:?}, {lands:?}: {fast} against {slow}");
            }
        }
    }
}

fn check_list(list: &str, cards: &CardIndex) {
    let deck = Deck::read(list, cards).unwrap();
    let settings = Settings { as_played: true, ..Settings::default() };
    let (base, rules) = set_up(&deck, &settings).unwrap();
    let mut engine = ExactEngine::new(&base, rules);
    for spell in Planner::new(&deck, &base, &settings).rated() {
        check(&mut engine, &spell.cast());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// One engine takes several costs, so that each meets what the others have left in it.
    #[test]
    fn any_lands_equal_the_oracle(
        lands in lands(14..=26),
        costs in vec(cost_and_turn(7), 3),
        rules in rules(),
    ) {
        let base = ManaBase::new(&deck(&lands, 36), rules.format);
        let mut engine = ExactEngine::new(&base, rules);
        for (cost, turn) in costs {
            check(&mut engine, &cast(&requirement(&cost), turn, Zone::Library { copies: 2 }));
        }
    }
}

/// A plan follows a class of several copies for as long as another would change it.
#[test]
fn many_copies_of_lands_with_no_mana_or_several_equal_the_oracle() {
    let lands =
        "12 Maze of Ith\n2 Urborg, Tomb of Yawgmoth\n9 Ancient Tomb\n5 Port Town\n14 Island";
    check_list(&format!("{lands}\n6 Counterspell\n6 Grave Titan\n6 Wurmcoil Engine"), &CARDS);
}

#[test]
fn thirty_five_different_lands_in_five_colours_equal_the_oracle() {
    check_list(include_str!("../../../../tests/fixtures/reported/five-colours-mixed.txt"), &CARDS);
}

#[test]
fn real_commander_decks_equal_the_oracle() {
    let (Some(cards), Some(corpus)) = (reference::cards(), reference::path("decks/corpus")) else {
        return;
    };
    for folder in ["commander-precon", "duel-commander"] {
        for file in corpus.join(folder).read_dir().unwrap() {
            check_list(&fs::read_to_string(file.unwrap().path()).unwrap(), &cards);
        }
    }
}
