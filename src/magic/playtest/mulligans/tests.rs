use std::{collections::BTreeMap, fs, sync::LazyLock};

use itertools::Itertools;

use super::{dealer::Dealer, *};
use crate::{
    magic::{
        CardIndex, Deck, Settings,
        playtest::{Options, deck::CardId},
        rules::{GameRules, Hand, Library, cards_in},
    },
    odds::choose,
    reference,
};

static CARDS: LazyLock<CardIndex> = LazyLock::new(|| {
    let mut cards = CardIndex::embedded();
    cards.import(&fs::read("tests/fixtures/expected/blank-cards.jsonl").unwrap()).unwrap();
    cards
});

/// Seventeen lands and a usual curve, without colours.
const LIMITED: &str =
    "17 Wastes\n2 Blank One\n7 Blank Two\n7 Blank Three\n4 Blank Four\n3 Blank Five";
const TWO_COLOURS: &str = "12 Forest\n12 Island\n12 Grizzly Bears\n8 Leatherback Baloth\n\
                           4 Thragtusk\n12 Counterspell";
const DELVER: &str = "18 Island\n1 Ponder\n4 Force of Will\n4 Delver of Secrets\n\
                      19 Counterspell\n14 Vendilion Clique";

struct Table {
    games: Mulligans,
    library: Library,
    rules: GameRules,
}

impl Table {
    fn new(list: &str, draw: bool) -> Self {
        let (deck, settings) =
            (Deck::read(list, &CARDS).unwrap(), Settings { draw, ..Settings::played() });
        assert_eq!(deck.problems(), [], "{list}");
        Self {
            games: Mulligans::new(&deck, &settings, &Options::default()).unwrap(),
            library: Library::of(&deck, &settings),
            rules: GameRules::of(&deck, &settings),
        }
    }

    fn hand(&self, cards: &str, mulligans: u32) -> Hand {
        let names = cards_in(cards, &|name| self.library.card_meant_by(name)).unwrap();
        Hand::new(&names, mulligans, &self.library, self.rules).unwrap()
    }

    fn keep(&self, cards: &str, mulligans: u32) -> KeptHand {
        self.games.keep(&self.hand(cards, mulligans), Effort::Thorough)
    }
}

#[test]
fn the_limited_deck_keeps_three_and_four_lands_and_never_none_one_or_seven() {
    for draw in [false, true] {
        let values = Table::new(LIMITED, draw).games.deck_values(Effort::Thorough);
        let kept = values.first_hands.iter().map(|it| it.kept).collect_vec();
        println!("On the draw: {draw}. Kept, by lands: {kept:.2?}");
        assert!(kept[3] > 0.98 && kept[4] > 0.98, "{kept:?}");
        assert_eq!([kept[0], kept[1], kept[7]], [0.0; 3]);
        assert!((values.first_hands.iter().map(|it| it.chance).sum::<f64>() - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_limited_decks_hands_get_a_players_verdicts() {
    let table = Table::new(LIMITED, false);
    let values = table.games.deck_values(Effort::Quick);
    for (hand, expected) in [
        ("3 Wastes, two, 2 three, four", Decision::Keep),
        ("5 Wastes, two, three", Decision::Close),
        ("Wastes, 2 one, 4 two", Decision::Mulligan),
        ("2 Wastes, 2 four, 3 five", Decision::Mulligan),
        ("7 Wastes", Decision::Mulligan),
    ] {
        let verdict = values.judge(&table.keep(hand, 0));
        assert!((verdict.mulligan.value - 56.0).abs() < 1.0, "an average six: {verdict:?}");
        assert_eq!(verdict.decision(), expected, "{hand}: {verdict:?}");
    }
    let on_five = values.judge(&table.keep("2 Wastes, 2 two, three, 2 five", 2));
    assert_eq!(on_five.decision(), Decision::Keep);
}

#[test]
fn lands_that_cast_nothing_make_a_hand_worth_less() {
    let table = Table::new(TWO_COLOURS, false);
    let [right, wrong] =
        ["Forest", "Island"].map(|land| table.keep(&format!("3 {land}, 2 bears, 2 baloth"), 0));
    assert!(wrong.mana_spent.value < 0.85 * right.mana_spent.value, "{wrong:?}");
    assert_eq!([right.works, wrong.works], [true, false]);
    assert_eq!(right.spells.iter().map(|it| it.chance).collect_vec(), [1.0; 2]);
    assert!((wrong.spells[0].chance - 12.0 / 53.0).abs() < 0.01);
    let outs = wrong.outs.iter().map(|it| format!("{}: {}", it.heading(), it.sentence()));
    assert_eq!(
        outs.collect_vec(),
        [
            "A green source for Grizzly Bears: 12 outs in 53 cards (12 Forest), 40.5% to get there by turn 3.",
            "An early play: 12 outs in 53 cards (12 Counterspell), 40.5% to get there by turn 3.",
        ]
    );
    assert_eq!(right.outs, []);
}

#[test]
fn five_lands_work_with_two_spells_that_they_cast_if_one_is_early() {
    let table = Table::new(TWO_COLOURS, false);
    let hands = [
        "5 Forest, bears, baloth",
        "5 Forest, 2 thragtusk",
        "5 Forest, bears, counterspell",
        "6 Forest, bears",
    ];
    assert_eq!(hands.map(|hand| table.keep(hand, 0).works), [true, false, false, false]);
}

#[test]
fn a_dual_land_leaves_a_gold_spell_short_of_either_colour() {
    let list = "4 Overgrown Tomb\n8 Swamp\n8 Forest\n4 Wastes\n16 Abrupt Decay";
    let kept = Table::new(list, false).keep("tomb, 2 Wastes, 4 decay", 0);
    let outs = kept.outs.iter().map(|it| (it.heading(), it.count())).collect_vec();
    assert_eq!(outs[0], ("A black or green source for Abrupt Decay".to_owned(), 19));
    assert!(!outs[1..].iter().any(|(heading, _)| heading.contains("source")), "{outs:?}");
}

#[test]
fn a_one_lander_with_ponder_is_worth_far_more() {
    let table = Table::new(DELVER, false);
    let [with, without] = ["ponder", "counterspell"]
        .map(|card| table.keep(&format!("Island, {card}, force, 2 counterspell, 2 clique"), 0));
    println!("With Ponder {:?}, and without {:?}", with.mana_spent, without.mana_spent);
    assert!(with.mana_spent.value > 1.2 * without.mana_spent.value);
    assert!((with.land_drops[1] - 0.8607).abs() < 0.01 && without.land_drops[1] < 0.37);
    assert_eq!((with.outs[0].heading(), with.outs[0].count()), ("A second land".to_owned(), 17));
    assert!(!without.works && table.keep("Island, ponder, 2 delver, 3 counterspell", 0).works);
    assert!(with.limits().contains("as one mana, which is an assumption for Force of Will"));
}

#[test]
fn a_free_spell_counts_one_mana_once_a_turn_and_is_never_paid_for() {
    // The last Force of Will has no card to exile.
    for (cards, spent) in [("3 Island\n4 Daze", 7 + 6 + 5 + 4), ("5 Island\n2 Force of Will", 7)] {
        let kept = Table::new(cards, false).keep(cards, 0);
        assert_eq!(kept.mana_spent.value, f64::from(spent), "{cards}");
    }
}

#[test]
fn a_tempo_deck_keeps_two_lands_with_free_spells_and_not_six() {
    let list = "19 Island\n4 Ponder\n4 Brainstorm\n4 Force of Will\n4 Daze\n12 Delver of Secrets\n\
                9 Counterspell\n4 Vendilion Clique";
    let table = Table::new(list, false);
    let values = table.games.deck_values(Effort::Quick);
    let hands = ["2 Island, delver, ponder, counterspell, daze, force", "6 Island, force"];
    let verdicts = hands.map(|hand| values.judge(&table.keep(hand, 0)).decision());
    assert_eq!(verdicts, [Decision::Keep, Decision::Mulligan]);
}

#[test]
fn the_bottom_is_what_the_hand_can_spare() {
    let table = Table::new(TWO_COLOURS, false);
    assert_eq!(table.keep("3 Forest, 2 bears, baloth, counterspell", 1).bottom, ["Counterspell"]);
    assert_eq!(table.keep("3 Forest, 2 Island, 2 baloth", 2).bottom, ["Island"; 2]);
    assert_eq!(table.keep("7 Forest", 6).bottom.len(), 6);
    assert_eq!(
        table.keep("baloth, 3 Forest, 3 bears", 1),
        table.keep("3 bears, 3 Forest, baloth", 1)
    );
}

#[test]
fn a_free_mulligan_keeps_seven_and_asks_more_of_the_first_hand() {
    let table = Table::new(&fs::read_to_string("samples/commander.txt").unwrap(), false);
    let (values, seven) = (table.games.deck_values(Effort::Quick), table.library.deal(1).join("|"));
    let hands = [0, 1, 2].map(|taken| table.keep(&seven, taken));
    assert_eq!(hands.each_ref().map(|it| [it.size, it.next_size]), [[7, 7], [7, 6], [6, 5]]);
    assert!(hands[0].spells.iter().any(|spell| spell.is_commander));
    let [free, six, five] = hands.map(|hand| values.judge(&hand).mulligan.value);
    assert!(free > six && six > five, "{free} {six} {five}");
}

/// With three kinds of card there are few enough sevens to play every one with every bottom.
#[test]
fn the_sampled_recursion_agrees_with_playing_every_hand_and_bottom() {
    const GAMES: u32 = 1_000;
    let table = Table::new("17 Wastes\n14 Blank Two\n9 Blank Four", false);
    let deck = &table.games.deck;
    let (mut dealer, copies) = (Dealer::new(deck, 1), deck.library.iter().copied().counts());
    let shuffles = dealer.new_shuffles(GAMES);
    let sevens = copies.keys().copied().sorted().combinations_with_replacement(7).collect_vec();
    let chance = |seven: &[CardId]| {
        let ways = seven
            .iter()
            .counts()
            .into_iter()
            .map(|(id, dealt)| choose(copies[id] as u32, dealt as u32));
        ways.product::<f64>() / choose(40, 7)
    };
    let keep = |seven: &[CardId], size| {
        let spent = dealer
            .ways_to_keep(seven, size)
            .map(|way| dealer.mana_spent(&way, shuffles.clone()).total());
        spent.max().unwrap() as f64 / f64::from(GAMES)
    };
    let (sampled, mut value) = (table.games.deck_values(Effort::Thorough), 0.0);
    for size in 0..=7 {
        value = sevens.iter().map(|seven| chance(seven) * keep(seven, size).max(value)).sum();
        let ours = sampled.by_size[size as usize];
        assert!((ours.value - value).abs() < ours.margin + 0.5, "{size}: {ours:?} against {value}");
    }
}

#[test]
fn decks_with_nothing_to_cast_or_no_library_still_get_a_verdict() {
    for (list, hand) in [
        ("60 Forest", "7 Forest"),
        ("40 Thragtusk", "7 thrag"),
        ("3 Forest\n4 Grizzly Bears", "3 Forest, 4 bears"),
    ] {
        let table = Table::new(list, true);
        let values = table.games.deck_values(Effort::Quick);
        for taken in 0..=6 {
            let kept = table.games.keep(&table.hand(hand, taken), Effort::Quick);
            let sentence = values.judge(&kept).sentence(&kept);
            assert!(!sentence.contains("NaN") && !sentence.contains("inf"), "{sentence}");
        }
    }
}

/// The first five lists of each format.
#[test]
fn tournament_lists_keep_most_hands_with_three_or_four_lands() {
    let Some((cards, corpus)) = reference::cards().zip(reference::path("decks/corpus")) else {
        return;
    };
    let mut shares = BTreeMap::<_, Vec<[f64; 2]>>::new();
    for format in ["standard", "pioneer", "modern", "legacy", "pauper", "limited"] {
        for path in
            fs::read_dir(corpus.join(format)).unwrap().map(|it| it.unwrap().path()).sorted().take(5)
        {
            let deck = Deck::read(&fs::read_to_string(path).unwrap(), &cards).unwrap();
            let games = Mulligans::new(&deck, &Settings::played(), &Options::default()).unwrap();
            let values = games.deck_values(Effort::Quick);
            let usual = &values.first_hands[3..=4];
            let thrown: f64 = usual.iter().map(|it| it.chance * (1.0 - it.kept)).sum();
            let thrown = thrown / usual.iter().map(|it| it.chance).sum::<f64>();
            shares.entry(format).or_default().push([values.mulligan_rate(), thrown]);
        }
    }
    for (format, lists) in shares {
        let [all, usual] =
            [0, 1].map(|at| lists.iter().map(|it| it[at]).sum::<f64>() / lists.len() as f64);
        println!("{format}: mulligans {all:.2} of sevens, and {usual:.2} with three or four lands");
        assert!((0.15..0.4).contains(&all) && usual < 0.15, "{format}");
    }
}
