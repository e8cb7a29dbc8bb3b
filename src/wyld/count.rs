//! Counting hands by their score, a card at a time, without listing any.
//!
//! The counts for one size of hand are packed into one big integer, a field for each score. Adding
//! a card worth `p` points to all those hands is then a shift by `p` fields.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::{Card, Counting, Distribution, Pile, Score, Suit};

/// The hands so far: for each number of faces that have yet to cancel a number, a row for each
/// number of cards drawn.
struct Hands {
    by_pending: Vec<Vec<BigUint>>,
    /// The bytes in a field.
    width: usize,
}

/// What taking a card does to a hand.
#[derive(Clone, Copy)]
enum Effect {
    Scores(u32),
    /// It scores, and then waits to cancel a number.
    Face(u32),
    /// It scores unless a face is waiting.
    Number(u32),
}

pub(crate) fn distributions(
    pile: &Pile,
    score: Score,
    counting: Counting,
    sizes: RangeInclusive<u32>,
) -> Vec<Distribution> {
    let mut hands = Hands::new(pile.size(), *sizes.end());
    let cancels = |suit: Option<Suit>| {
        score == Score::Negated && suit.is_some_and(|suit| suit != pile.favoured)
    };
    let mut suits: Vec<_> = Suit::ALL.map(Some).into_iter().chain([None]).collect();
    // Suits whose faces cancel take the most work, so they go first, while the integers are small.
    suits.sort_by_key(|&suit| !cancels(suit));
    for suit in suits {
        let effect = |card: Card| match pile.worth(card, score) {
            points if !cancels(suit) => Effect::Scores(points),
            points if card.rank().is_face() => Effect::Face(points),
            points => Effect::Number(points),
        };
        let (faces, mut numbers): (Vec<_>, Vec<_>) =
            Card::all().filter(|card| card.suit() == suit).partition(|card| card.rank().is_face());
        // Faces come first and numbers from the top, so a face meets the highest number next.
        numbers.sort_by_key(|&card| std::cmp::Reverse(pile.worth(card, score)));
        if counting == Counting::AsPublished {
            hands.offer_one_of(faces.iter().map(|&card| (effect(card), pile.left(card))));
        }
        for &card in faces.iter().chain(&numbers) {
            let is_offered_already = counting == Counting::AsPublished && card.rank().is_face();
            (0..pile.held(card)).for_each(|_| hands.hold(effect(card)));
            (0..if is_offered_already { 0 } else { pile.left(card) })
                .for_each(|_| hands.offer(effect(card)));
        }
        hands.end_suit();
    }
    sizes.map(|size| hands.distribution(size)).collect()
}

impl Hands {
    fn new(cards: u32, most_drawn: u32) -> Self {
        let most_hands = (0..most_drawn.min(cards / 2))
            .fold(BigUint::from(1_u8), |ways, drawn| ways * (cards - drawn) / (drawn + 1));
        let mut rows = vec![BigUint::ZERO; most_drawn as usize + 1];
        rows[0] += 1_u8;
        // Fields of whole 32-bit words make the shifts plain copies.
        Self { by_pending: vec![rows], width: most_hands.bits().div_ceil(32) as usize * 4 }
    }

    /// Adds a card that may be drawn or not. Larger hands are updated first, so none draws it
    /// twice.
    fn offer(&mut self, effect: Effect) {
        for drawn in (1..self.sizes()).rev() {
            for pending in 0..self.by_pending.len() {
                let hands = std::mem::take(&mut self.by_pending[pending][drawn - 1]);
                self.add(&hands, pending, drawn, effect);
                self.by_pending[pending][drawn - 1] = hands;
            }
        }
    }

    /// Adds cards of which at most one may be drawn. Each is given with its number of copies.
    fn offer_one_of(&mut self, cards: impl Iterator<Item = (Effect, u32)>) {
        let before = self.by_pending[0].clone();
        for (effect, copies) in cards {
            for drawn in 1..self.sizes() {
                self.add(&(&before[drawn - 1] * copies), 0, drawn, effect);
            }
        }
    }

    /// Adds a card that is already held: it is in every hand, and does not count as drawn.
    fn hold(&mut self, effect: Effect) {
        let empty = vec![vec![BigUint::ZERO; self.sizes()]];
        for (pending, rows) in
            std::mem::replace(&mut self.by_pending, empty).into_iter().enumerate()
        {
            for (drawn, hands) in rows.iter().enumerate() {
                self.add(hands, pending, drawn, effect);
            }
        }
    }

    /// Ends a suit. Faces still waiting are forgotten, since they cannot cancel in another suit.
    fn end_suit(&mut self) {
        for rows in self.by_pending.split_off(1) {
            self.by_pending[0].iter_mut().zip(rows).for_each(|(sum, hands)| *sum += hands);
        }
    }

    fn add(&mut self, hands: &BigUint, pending: usize, drawn: usize, effect: Effect) {
        let (pending, points) = match effect {
            _ if *hands == BigUint::ZERO => return,
            Effect::Face(points) => (pending + 1, points),
            Effect::Number(_) if pending > 0 => (pending - 1, 0),
            Effect::Scores(points) | Effect::Number(points) => (pending, points),
        };
        if pending >= self.by_pending.len() {
            self.by_pending.resize(pending + 1, vec![BigUint::ZERO; self.sizes()]);
        }
        let sum = &mut self.by_pending[pending][drawn];
        match points {
            0 => *sum += hands,
            _ => *sum += hands << (points as usize * self.width * 8),
        }
    }

    fn sizes(&self) -> usize {
        self.by_pending[0].len()
    }

    fn distribution(&self, drawn: u32) -> Distribution {
        let packed = self.by_pending[0][drawn as usize].to_bytes_le();
        Distribution::new(packed.chunks(self.width).map(BigUint::from_bytes_le).collect())
    }
}
