//! The playtest's land drops against the exact engine. The engine orders lands with hindsight, so
//! here the playtest is given every shuffle and tries every order: the two must then be equal.

use super::*;
use crate::magic::{
    Analysis,
    playtest::{
        deck::CardId,
        recorder::can_cast,
        state::{GameState, Held, HeldIn},
    },
};

const DECK_SIZE: usize = 11;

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
    for (cycle, lands) in MANA_BASES {
        let mut condition_mattered = false;
        for (spell, draw) in SPELLS.into_iter().cartesian_product([false, true]) {
            // With it in the command zone, the spell is in every hand.
            let list = format!(
                "Commander\n1 {spell}\nDeck\n1 {}\n{} Ancestral Vision",
                lands.join("\n1 "),
                DECK_SIZE - lands.len()
            );
            let deck = Deck::read(&list, &CARDS).unwrap();
            assert_eq!(deck.problems(), []);
            let settings = Settings { draw, duel: true, no_mulligan: true, ..Settings::default() };
            let exact = Analysis::of(&deck, &settings).unwrap().spells[0].odds;
            let playtest = Playtest::new(&deck, &settings, &Options::default()).unwrap();
            let played = chance_with_hindsight(&playtest.deck);
            assert!(
                (played - exact.cast_when_drawn).abs() < 1e-12,
                "{cycle} lands, {spell}, draw {draw}: {played} against {exact:?}"
            );
            condition_mattered |= exact.misses.tapped_land > 0.0;
        }
        assert!(condition_mattered, "{cycle}");
    }
}

fn chance_with_hindsight(deck: &GameDeck) -> f64 {
    let lands = deck.library.iter().filter(|&&id| deck.card(id).land.is_some()).collect_vec();
    // The turn on which the card at a depth reaches the hand, where 0 is the opening hand.
    let arrival = |depth: usize| match depth.checked_sub(OPENING_HAND as usize) {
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
fn some_order_casts(deck: &GameDeck, arrivals: &[(CardId, u8)], drops: &[Option<usize>]) -> bool {
    let mut state = GameState::new(deck);
    let start_turn = |state: &mut GameState, turn| {
        state.turn = turn;
        let arrived = arrivals.iter().filter(|it| it.1 == turn).map(|it| state.deck.card(it.0));
        state.held.extend(arrived.map(|card| Held { card, zone: HeldIn::Hand }));
        state.untap();
    };
    start_turn(&mut state, 0);
    for (turn, &drop) in (1..).zip(drops) {
        start_turn(&mut state, turn);
        if let Some(index) = drop {
            let land = state.held[index].card.land.as_ref().unwrap();
            state.put_land(index, &land.drops[0], false);
        }
    }
    let (spell, turn) = (deck.card(deck.commanders[0]), state.turn);
    if let Some(play) = spell.main_play.as_ref().filter(|play| play.due == turn) {
        return can_cast(&state, spell, play);
    }
    start_turn(&mut state, turn + 1);
    let mut choices = (0..state.held.len()).map(Some).chain([None]);
    choices.any(|drop| some_order_casts(deck, arrivals, &[drops, &[drop]].concat()))
}
