use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;
use proptest::{collection::vec, prelude::*, sample::select};

use super::{odds::Chunk, *};
use crate::seeded::seeded;

fn cards(copies: impl Fn(Card) -> u32) -> Vec<Card> {
    Card::all().flat_map(|card| vec![card; copies(card) as usize]).collect()
}

/// A hand's three scores, worked out directly from the rules.
fn scores(pile: &Pile, hand: &[Card]) -> [u32; 3] {
    let points = |card: &Card| pile.points[card.rank().place()];
    let of = |suit| hand.iter().filter(move |card| card.suit() == Some(suit));
    let total: u32 = hand.iter().map(points).sum();
    let cancelled = Suit::ALL.into_iter().filter(|&suit| suit != pile.favoured).flat_map(|suit| {
        let numbers = of(suit).filter(|card| !card.rank().is_face()).map(points);
        numbers.sorted().rev().take(of(suit).filter(|card| card.rank().is_face()).count())
    });
    [total, total - cancelled.sum::<u32>(), of(pile.favoured).map(points).sum()]
}

fn assert_equals_listing_every_hand(pile: &Pile, size: u32) {
    let held = cards(|card| pile.held(card));
    for counting in [Counting::True, Counting::AsPublished] {
        let mut listed = [(); 3].map(|()| BTreeMap::<u32, BigUint>::new());
        for drawn in cards(|card| pile.left(card)).into_iter().combinations(size as usize) {
            let faces = drawn.iter().filter(|card| card.rank().is_face());
            if counting == Counting::True
                || faces.map(|card| card.suit().map(Suit::name)).all_unique()
            {
                let hand = scores(pile, &[&held[..], &drawn].concat());
                listed
                    .iter_mut()
                    .zip(hand)
                    .for_each(|(counts, score)| *counts.entry(score).or_default() += 1_u8);
            }
        }
        for (score, listed) in Score::ALL.into_iter().zip(listed) {
            let hands = &pile.distributions(score, counting, size..=size).unwrap()[0];
            let counted =
                hands.scores().into_iter().flatten().map(|points| (points, hands.exactly(points)));
            let counted: BTreeMap<_, _> =
                counted.filter(|(_, hands)| *hands != BigUint::ZERO).collect();
            assert_eq!(counted, listed, "{score:?}, {counting:?}");
        }
    }
}

/// Any rules, with a few cards held and all but a few others gone.
fn house_piles() -> impl Strategy<Value = Pile> {
    let near = Card::all()
        .filter(|card| matches!(card.rank().place(), 7..) && card.suit() != Some(Suit::Clubs));
    let some = |most| {
        vec(
            prop_oneof![select(near.clone().collect_vec()), select(Card::all().collect_vec())],
            0..=most,
        )
    };
    let rules = (1..=8_u32, 0..=4_u32, proptest::array::uniform14(0..=20_u32), select(&Suit::ALL));
    (rules, some(4), some(13)).prop_map(|((decks, jokers, points, favoured), held, left)| {
        let mut pile = Pile { decks, jokers, points, favoured, ..Pile::default() };
        for card in Card::all() {
            let among =
                |cards: &[Card]| cards.iter().filter(|other| **other == card).count() as u32;
            pile.held.insert(card, among(&held).min(pile.left(card)));
            pile.gone.insert(card, pile.left(card).saturating_sub(among(&left)));
        }
        pile
    })
}

#[test]
fn small_hands_equal_listing_every_hand() {
    (0..=3).for_each(|size| assert_equals_listing_every_hand(&Pile::default(), size));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn house_rules_equal_listing_every_hand(pile in house_piles(), size in 0..=9_u32) {
        assert_equals_listing_every_hand(&pile, size.min(pile.size()));
    }

    #[test]
    fn mean_rounds_equal_playing_every_order(pile in house_piles(), per_round in 1..=3_u32, target in 0..50_u32) {
        prop_assume!((per_round..=6).contains(&pile.size()));
        let (held, deck) = (cards(|card| pile.held(card)), cards(|card| pile.left(card)));
        let rounds_taken = |order: Vec<Card>| {
            let drawn = |round: u32| &order[..order.len().min((round * per_round) as usize)];
            (0..=6).find(|&round| scores(&pile, &[&held, drawn(round)].concat())[0] >= target).map(f64::from)
        };
        let games: Option<Vec<_>> = deck.iter().copied().permutations(deck.len()).map(rounds_taken).collect();
        let odds = Odds::of(Sheet { pile: pile.clone(), per_round, target, ..Sheet::default() });
        match (odds.verdict(Score::Total).unwrap().unwrap(), games) {
            (Verdict::Rounds(mean), Some(games)) => prop_assert!((mean - games.iter().sum::<f64>() / games.len() as f64).abs() < 1e-9),
            (Verdict::OutOfReach(most), None) => prop_assert_eq!(most, scores(&pile, &[held, deck].concat())[0]),
            (verdict, _) => prop_assert!(false, "{verdict:?}"),
        }
    }
}

#[test]
fn a_card_moves_where_it_is_sent_and_back_on_a_second_try() {
    use pile::Place::{Deck, Gone, Hand};
    let (mut pile, card) = (Pile::default(), "QS".parse().unwrap());
    let places = [Hand, Gone, Gone, Deck, Hand, Deck].map(|place| {
        pile.send(card, place);
        (pile.held(card), pile.gone(card))
    });
    assert_eq!(places, [(1, 0), (0, 1), (0, 0), (0, 0), (1, 0), (0, 0)]);
    assert_eq!(pile, Pile::default());
}

#[test]
fn counts_sum_to_every_hand_however_they_are_chunked() {
    for (decks, reach) in [(1, 54), (2, 108), (8, 60)] {
        let pile = Pile { decks, ..Pile::default() };
        let sheet = Sheet { pile: pile.clone(), ..Sheet::default() };
        assert!(Chunk::all(&sheet).len() >= 9);
        let chunked = Odds::of(sheet);
        for score in Score::ALL {
            let mut hands = BigUint::from(1_u8);
            for (size, whole) in
                (0..).zip(pile.distributions(score, Counting::True, 0..=reach).unwrap())
            {
                assert_eq!(
                    (whole.hands(), chunked.get(score, Counting::True, size)),
                    (hands.clone(), Some(&whole))
                );
                hands = hands * (pile.size() - size) / (size + 1);
            }
        }
    }
}
