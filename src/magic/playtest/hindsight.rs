//! The playtest's land drops against the exact engine. The engine orders lands with hindsight, so
//! here the playtest is given every shuffle and tries every order: the two must then be equal.

use itertools::Itertools;
use rand::SeedableRng;

use super::*;
use crate::magic::{Analysis, CardIndex, Deck, Settings, playtest::Options};

const DECK_SIZE: usize = 11;
const OPENING_HAND: usize = 7;

/// Each cycle, beside lands that meet its condition and lands that do not.
const MANA_BASES: [(&str, [&str; 5]); 6] = [
    ("check", ["Glacial Fortress", "Glacial Fortress", "Drowned Catacomb", "Plains", "Swamp"]),
    (
        "fast",
        ["Seachrome Coast", "Seachrome Coast", "Darkslick Shores", "Azorius Guildgate", "Swamp"],
    ),
    ("slow", ["Deserted Beach", "Deserted Beach", "Shipwreck Marsh", "Plains", "Swamp"]),
    ("reveal", ["Port Town", "Port Town", "Choked Estuary", "Plains", "Raffine's Tower"]),
    (
        "verge",
        ["Floodfarm Verge", "Floodfarm Verge", "Gloomlake Verge", "Swamp", "Meticulous Archive"],
    ),
    ("mixed", ["Glacial Fortress", "Seachrome Coast", "Deserted Beach", "Port Town", "Island"]),
];
/// One for each turn from one to four.
const SPELLS: [&str; 4] = ["Opt", "Meddling Mage", "Absorb", "Supreme Verdict"];

#[test]
fn with_hindsight_it_equals_the_exact_engine_on_every_cycle() {
    let cards = CardIndex::embedded();
    for (cycle, lands) in MANA_BASES {
        let mut condition_mattered = false;
        for (spell, draw) in SPELLS.into_iter().cartesian_product([false, true]) {
            // With it in the command zone, the spell is in every hand.
            let list = format!(
                "Commander\n1 {spell}\nDeck\n1 {}\n{} Ancestral Vision",
                lands.join("\n1 "),
                DECK_SIZE - lands.len()
            );
            let deck = Deck::read(&list, &cards).unwrap();
            assert_eq!(deck.problems(), []);
            let settings = Settings { draw, duel: true, no_mulligan: true, ..Settings::default() };
            let exact = Analysis::of(&deck, &settings).unwrap().spells[0].odds;
            let playtest = Playtest::new(&deck, &settings, &Options::default()).unwrap();
            let played = chance_with_hindsight(&playtest);
            assert!(
                (played - exact.cast_when_drawn).abs() < 1e-12,
                "{cycle} lands, {spell}, draw {draw}: {played} against {exact:?}"
            );
            condition_mattered |= exact.misses.tapped_land > 0.0;
        }
        assert!(condition_mattered, "{cycle}");
    }
}

fn chance_with_hindsight(deck: &Playtest) -> f64 {
    let lands = deck.library.iter().filter(|card| matches!(card, CardId::Land(_))).collect_vec();
    // The turn on which the card at a depth reaches the hand, where 0 is the opening hand.
    let arrival = |depth: usize| match depth.checked_sub(OPENING_HAND) {
        None => 0,
        Some(earlier_draws) => earlier_draws as u8 + 1 + u8::from(!deck.rules.on_the_draw),
    };
    let shuffles = (0..DECK_SIZE).map(arrival).permutations(lands.len()).counts();
    let cast = shuffles.iter().filter(|(turns, _)| {
        let arrivals = lands.iter().map(|&&land| land).zip(turns.iter().copied()).collect_vec();
        some_order_casts(deck, &arrivals, &[])
    });
    cast.map(|(_, ways)| ways).sum::<usize>() as f64 / shuffles.values().sum::<usize>() as f64
}

/// Whether any land drops that begin with `drops` cast the spell on its turn. Each drop is an index
/// in the hand, or `None` to play no land.
fn some_order_casts(deck: &Playtest, arrivals: &[(CardId, u8)], drops: &[Option<usize>]) -> bool {
    let mut game = Game::new(deck, Xoshiro256PlusPlus::seed_from_u64(0));
    let start_turn = |game: &mut Game, turn| {
        game.turn = turn;
        arrivals.iter().filter(|it| it.1 == turn).for_each(|&(land, _)| game.take(land));
        game.battlefield.untap(&mut game.available);
    };
    start_turn(&mut game, 0);
    for (turn, &drop) in (1..).zip(drops) {
        start_turn(&mut game, turn);
        if let Some(index) = drop {
            let land = &deck.lands[usize::from(game.lands_in_hand[index])];
            game.make_land_drop(index, &land.drops[0]);
        }
    }
    let turn = game.turn;
    if turn == deck.spells[0].due {
        return game.could_cast(0);
    }
    start_turn(&mut game, turn + 1);
    let mut choices = (0..game.lands_in_hand.len()).map(Some).chain([None]);
    choices.any(|drop| some_order_casts(deck, arrivals, &[drops, &[drop]].concat()))
}
