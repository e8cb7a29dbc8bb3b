//! The cards on the table: the house rules, and what has left the deck.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Card, Distribution, Rank, Suit, count};

/// The deck in use. Links store these field names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pile {
    /// How many decks are shuffled together: 1 to 8.
    pub decks: u32,
    /// The jokers in each deck: 0 to 4.
    pub jokers: u32,
    /// What each rank scores, in the order of [`Rank::all`]: 0 to 20.
    pub points: [u32; 14],
    /// The suit whose faces cancel nothing, and which has a score of its own.
    pub favoured: Suit,
    /// Cards already in hand. They count towards every score.
    pub held: BTreeMap<Card, u32>,
    /// Cards that are out of the deck and score nothing.
    pub gone: BTreeMap<Card, u32>,
}

/// A way to score a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// Every card counts.
    Total,
    /// Each face outside the favoured suit cancels the highest remaining number of its own suit.
    Negated,
    /// Only the favoured suit, which is diamonds unless changed.
    Favoured,
}

/// Which hands are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counting {
    /// All of them.
    True,
    /// Leaves out hands that draw two faces of one suit, as Wordman's program does.
    AsPublished,
}

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Deck,
    Hand,
    Gone,
}

/// Why the odds cannot be worked out for the given settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// A number is outside its limits.
    #[error("{what} must be from {} to {}.", .allowed.start(), .allowed.end())]
    OutOfRange {
        /// Which number.
        what: String,
        /// Its limits.
        allowed: RangeInclusive<u32>,
    },
    /// More copies have left the deck than it had.
    #[error("More copies of {card} are in hand or gone than the {copies} that the deck has.")]
    TooManyCopies {
        /// The card that has too many copies in hand or gone.
        card: Card,
        /// How many the whole deck has.
        copies: u32,
    },
    /// The hand is larger than the deck.
    #[error("You cannot draw {wanted}: the deck has only {left} left.")]
    TooFewLeft {
        /// The cards asked for.
        wanted: u32,
        /// The cards in the deck.
        left: u32,
    },
}

impl Default for Pile {
    fn default() -> Self {
        Self {
            decks: 1,
            jokers: 2,
            points: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 0, 0],
            favoured: Suit::Diamonds,
            held: BTreeMap::new(),
            gone: BTreeMap::new(),
        }
    }
}

impl Score {
    /// Every way to score.
    pub const ALL: [Self; 3] = [Self::Total, Self::Negated, Self::Favoured];

    /// Whether drawing another card can lower the score.
    pub fn can_fall(self) -> bool {
        self == Self::Negated
    }
}

impl Pile {
    /// The most cards that can be drawn: two whole decks.
    pub const MAX_DRAWN: u32 = 108;
    pub(crate) const DECKS: RangeInclusive<u32> = 1..=8;
    pub(crate) const JOKERS: RangeInclusive<u32> = 0..=4;

    /// The distribution of the score for each number of cards drawn in `sizes`. Cards already in
    /// hand count too.
    pub fn distributions(
        &self,
        score: Score,
        counting: Counting,
        sizes: RangeInclusive<u32>,
    ) -> Result<Vec<Distribution>, Impossible> {
        self.check()?;
        self.check_draw(*sizes.end())?;
        Ok(count::distributions(self, score, counting, sizes))
    }

    /// What a score is called with this favoured suit.
    pub fn name_of(&self, score: Score) -> &'static str {
        ["Total", "Negated", self.favoured.name()][score as usize]
    }

    pub(crate) fn check(&self) -> Result<(), Impossible> {
        within("The number of decks", self.decks, Self::DECKS)?;
        within("The jokers in each deck", self.jokers, Self::JOKERS)?;
        for rank in Rank::all() {
            within(&format!("The points for {}", rank.name()), self.points[rank.place()], 0..=20)?;
        }
        let is_overdrawn =
            |&card: &Card| self.held(card).saturating_add(self.gone(card)) > self.copies(card);
        let overdrawn = Card::all().find(is_overdrawn);
        overdrawn.map_or(Ok(()), |card| {
            Err(Impossible::TooManyCopies { card, copies: self.copies(card) })
        })
    }

    pub(super) fn check_draw(&self, wanted: u32) -> Result<(), Impossible> {
        match self.size() {
            left if wanted > left => Err(Impossible::TooFewLeft { wanted, left }),
            _ => within("The cards drawn", wanted, 0..=Self::MAX_DRAWN),
        }
    }

    pub(crate) fn held(&self, card: Card) -> u32 {
        self.held.get(&card).copied().unwrap_or(0)
    }

    pub(crate) fn gone(&self, card: Card) -> u32 {
        self.gone.get(&card).copied().unwrap_or(0)
    }

    /// Moves one copy of `card` to `place`: from the deck if it has one, and otherwise from
    /// wherever one is. If every copy is already there, one goes back to the deck, so that a second
    /// click undoes the first.
    pub(crate) fn send(&mut self, card: Card, place: Place) {
        let mut copies = [self.left(card), self.held(card), self.gone(card)];
        let others =
            [Place::Deck, Place::Gone, Place::Hand].into_iter().filter(|&other| other != place);
        let moves = others.map(|from| (from, place)).chain([(place, Place::Deck)]);
        if let Some((from, to)) = moves.into_iter().find(|&(from, _)| copies[from as usize] > 0) {
            copies[from as usize] -= 1;
            copies[to as usize] = copies[to as usize].saturating_add(1);
        }
        for (cards, copies) in [(&mut self.held, copies[1]), (&mut self.gone, copies[2])] {
            if copies > 0 {
                cards.insert(card, copies)
            } else {
                cards.remove(&card)
            };
        }
    }

    /// The copies that are still in the deck.
    pub(crate) fn left(&self, card: Card) -> u32 {
        self.copies(card).saturating_sub(self.held(card)).saturating_sub(self.gone(card))
    }

    /// The cards that are still in the deck.
    pub(crate) fn size(&self) -> u32 {
        Card::all().map(|card| self.left(card)).fold(0, u32::saturating_add)
    }

    /// What the card adds to that score, unless it is cancelled.
    pub(super) fn worth(&self, card: Card, score: Score) -> u32 {
        let counts = score != Score::Favoured || card.suit() == Some(self.favoured);
        if counts { self.points[card.rank().place()] } else { 0 }
    }

    /// The highest possible score after drawing 0 cards, 1 card and so on. Cancelling is ignored,
    /// so for [`Score::Negated`] this is only an upper bound.
    pub(super) fn maxima(&self, score: Score) -> Vec<u32> {
        let each = |card| std::iter::repeat_n(self.worth(card, score), self.left(card) as usize);
        let mut cards: Vec<_> = Card::all().flat_map(each).collect();
        cards.sort_unstable();
        let held = Card::all().map(|card| self.held(card) * self.worth(card, score)).sum();
        std::iter::successors(Some(held), |so_far| Some(so_far + cards.pop()?)).collect()
    }

    fn copies(&self, card: Card) -> u32 {
        self.decks.saturating_mul(if card.suit().is_some() { 1 } else { self.jokers })
    }
}

pub(crate) fn within(
    what: &str,
    number: u32,
    allowed: RangeInclusive<u32>,
) -> Result<(), Impossible> {
    allowed
        .contains(&number)
        .then_some(())
        .ok_or_else(|| Impossible::OutOfRange { what: what.to_owned(), allowed })
}
