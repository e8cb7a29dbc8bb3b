//! Games with printed costs, in which only ramp does anything.

use super::*;
use crate::magic::{
    playtest::sample_hand::SampleHand,
    rules::{GameRules, Library},
};

fn play_with(cards: &str, rest: &str, settings: &Settings) -> Tally {
    Stacked::new(&cards.replace(", ", "; "), rest, settings).tally()
}

fn play(hand: &str, rest: &str) -> Tally {
    play_with(hand, rest, &Settings { no_mulligan: true, ..Settings::default() })
}

fn first_cast(tally: &Tally, name: &str) -> Option<usize> {
    let spell = tally.spells.iter().find(|spell| spell.name == name).unwrap();
    spell.by_turn().position(|chance| chance == 1.0).map(|turn| turn + 1)
}

#[test]
fn games_that_can_be_worked_on_paper() {
    // Each row has: the hand; the lands in the library; the first turn on which the hand's last
    // card can be cast; and the mana on turns one to four.
    for (hand, library, turn, mana) in [
        ("Forest, Forest, Llanowar Elves, Leatherback Baloth", "", Some(2), [1, 3, 3, 3]),
        ("Forest, Llanowar Elves, Grizzly Bears", "", Some(2), [1, 2, 2, 2]),
        ("Mirrex, Mirrex, Grizzly Bears", "", Some(2), [1, 2, 2, 2]),
        // Only the newer of the two makes a colour.
        ("Mirrex, Mirrex, Counterspell", "", None, [1, 2, 2, 2]),
        ("Forest, Sol Ring, Millstone", "", Some(1), [2, 3, 3, 3]),
        // The Forest is tapped for the Ring.
        ("Forest, Sol Ring, Grizzly Bears", "", Some(2), [2, 3, 3, 3]),
        ("Forest, Forest, Farseek, Opt", "1 Island", Some(3), [1, 2, 3, 3]),
        ("Forest, Forest, Nature's Lore, Opt", "1 Breeding Pool", Some(2), [1, 2, 3, 3]),
        ("Forest, Forest, Farseek, Opt", "1 Forest", None, [1, 2, 2, 2]),
        ("Forest, Forest, Forest, Cultivate, Thragtusk", "2 Island", Some(4), [1, 2, 3, 5]),
        ("Mountain, Mountain, Azorius Signet, Absorb", "", None, [1, 2, 3, 3]),
        ("Mountain, Mountain, Azorius Signet, Lightning Helix", "", Some(3), [1, 2, 3, 3]),
        ("Island, Island, Island, Worn Powerstone, Opt", "", Some(1), [1, 2, 3, 5]),
        ("Mox Emerald, Forest, Grizzly Bears", "", Some(1), [2, 2, 2, 2]),
        ("Mox Diamond, Forest, Grizzly Bears", "", None, [1, 1, 1, 1]),
        ("Swamp, Dark Ritual, Necropotence", "", Some(1), [1, 1, 1, 1]),
        ("Forest, Forest, Elvish Spirit Guide", "", None, [1, 2, 2, 2]),
        ("Forest, Forest, Wild Growth, Leatherback Baloth", "", Some(2), [1, 3, 3, 3]),
        ("Island, Island, Wayfarer's Bauble, Shock", "1 Mountain", Some(3), [1, 2, 3, 3]),
        ("Forest, Forest, Forest, Harrow, Counterspell", "2 Island", Some(3), [1, 2, 3, 4]),
        // The tapped land goes first, when nothing is lost by it.
        ("Forest, Golgari Guildgate, Grizzly Bears", "", Some(2), [0, 2, 2, 2]),
        ("Swamp, Swamp, Gruul Guildgate, Hymn to Tourach", "", Some(2), [1, 2, 2, 3]),
        (
            "Misty Rainforest, Golgari Guildgate, Grizzly Bears",
            "1 Ketria Triome\n1 Forest",
            Some(2),
            [0, 2, 2, 2],
        ),
        ("Blazemire Verge, Swamp, Terminate", "", Some(2), [1, 2, 2, 2]),
        // Only one Island is there to be fetched.
        ("Flooded Strand, Flooded Strand, Counterspell", "1 Island", None, [1, 1, 1, 1]),
        (
            "Urza's Mine, Urza's Tower, Urza's Power Plant, Karn Liberated",
            "",
            Some(3),
            [1, 2, 7, 7],
        ),
    ] {
        let tally = play(hand, library);
        let by_turn = [0, 1, 2, 3].map(|turn| tally.turns[turn].mana() as u32);
        assert_eq!(
            (first_cast(&tally, hand.rsplit(", ").next().unwrap()), by_turn),
            (turn, mana),
            "{hand}"
        );
    }
}

#[test]
fn a_fetch_thins_the_library_by_the_land_that_it_takes() {
    let tally = play("Flooded Strand, Opt", "8 Island");
    // 39 cards are left after the hand, with 8 lands among them.
    assert!((tally.turns[1].thinning() - (8.0 / 39.0 - 7.0 / 38.0)).abs() < 1e-8);
    assert_eq!((tally.turns[0].thinning(), tally.turns[0].fetched()), (0.0, 1.0));
}

#[test]
fn a_mulligan_sends_the_off_colour_land_to_the_bottom() {
    let rejected = ["Mountain"; 7].join(", ");
    let hand = "Island, Island, Mountain, Island, Opt, Opt, Counterspell";
    let tally = play_with(&format!("{rejected}, {hand}"), "", &Settings::default());
    assert_eq!((tally.mulligans[1], tally.turns[7].lands()), (1, 3.0));
    let tally = play_with(
        &format!("{rejected}, {}", hand.replace("Counterspell", "Shock")),
        "",
        &Settings::default(),
    );
    assert_eq!(first_cast(&tally, "Shock"), Some(1));
    let tally = play_with(
        &format!("{rejected}, {}", hand.replace("Counterspell", "Tempest Djinn")),
        "",
        &Settings::default(),
    );
    assert_eq!(first_cast(&tally, "Tempest Djinn"), Some(3));
}

#[test]
fn a_sample_hand_knows_its_chance_of_land_drops() {
    let deck = Deck::read("36 Opt\n24 Island", &CARDS).unwrap();
    let (library, rules) =
        (Library::of(&deck, &Settings::default()), GameRules::new(&Settings::default(), false));
    let lands = |hand: &SampleHand| hand.cards.iter().filter(|card| card.colours.is_some()).count();
    let mut hand =
        (0..).map(|seed| SampleHand::deal(&library, seed, 1)).find(|it| lands(it) == 3).unwrap();
    assert!(!hand.can_draw());
    hand.choose(0);
    // 21 of the 53 cards that can be drawn are lands, and turn three on the play has two draws.
    assert!((hand.every_drop(3, rules) - (1.0 - 32.0 / 53.0 * 31.0 / 52.0)).abs() < 1e-12);
    hand.draw();
    hand.draw();
    let made = f64::from(lands(&hand) >= 3);
    hand.draw();
    assert!((hand.every_drop(3, rules) - made).abs() < 1e-12);
}
