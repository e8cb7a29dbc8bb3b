//! How many hands give each score.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

/// Exact counts of hands, without regard to the order of their cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Distribution {
    /// For each score from 0, the number of hands that score at least that. Zero counts are
    /// dropped, so this is empty if there are no hands.
    tails: Vec<BigUint>,
}

impl Distribution {
    /// Builds a distribution from the number of hands with each score, from 0 up.
    pub(super) fn new(mut counts: Vec<BigUint>) -> Self {
        for score in (1..counts.len()).rev() {
            let (lower, higher) = counts.split_at_mut(score);
            lower[score - 1] += &higher[0];
        }
        counts.retain(|tail| *tail != BigUint::ZERO);
        Self { tails: counts }
    }

    /// The total number of hands.
    pub fn hands(&self) -> BigUint {
        self.at_least(0)
    }

    /// The number of hands that score `score` or more.
    pub fn at_least(&self, score: u32) -> BigUint {
        self.tails.get(score as usize).cloned().unwrap_or_default()
    }

    /// The number of hands that score `score` or less.
    pub fn at_most(&self, score: u32) -> BigUint {
        self.hands() - self.at_least(score.saturating_add(1))
    }

    /// The number of hands that score exactly `score`.
    pub fn exactly(&self, score: u32) -> BigUint {
        self.at_least(score) - self.at_least(score.saturating_add(1))
    }

    /// `hands` as a fraction of all hands, or 0 if there are no hands at all.
    pub fn share(&self, hands: &BigUint) -> f64 {
        let Some(all) = self.tails.first() else { return 0.0 };
        let share = hands.to_f64().zip(all.to_f64()).map_or(0.0, |(hands, all)| hands / all);
        // Rounding must not turn "nearly all hands" into a chance of exactly 1.
        if hands < all { share.min(1.0_f64.next_down()) } else { share }
    }

    /// From the lowest score to the highest, if there are any hands.
    pub fn scores(&self) -> Option<RangeInclusive<u32>> {
        let all = self.tails.first()?;
        Some(
            self.tails.partition_point(|tail| tail == all) as u32 - 1..=self.tails.len() as u32 - 1,
        )
    }

    /// The mean score.
    pub fn mean(&self) -> Option<f64> {
        Some(self.share(&self.tails.get(1..)?.iter().sum()))
    }

    /// The lowest score such that at least half of the hands score that or less.
    pub fn median(&self) -> Option<u32> {
        self.scores()?.find(|&score| self.at_most(score) * 2_u8 >= self.hands())
    }

    /// The commonest score, or the lowest of those that tie.
    pub fn mode(&self) -> Option<u32> {
        self.scores()?.rev().max_by_key(|&score| self.exactly(score))
    }
}

/// Serialises the counts in hexadecimal, which needs no big-integer division.
impl From<Distribution> for Vec<String> {
    fn from(distribution: Distribution) -> Self {
        distribution.tails.iter().map(|tail| tail.to_str_radix(16)).collect()
    }
}

impl TryFrom<Vec<String>> for Distribution {
    type Error = &'static str;

    fn try_from(digits: Vec<String>) -> Result<Self, Self::Error> {
        let tails: Option<Vec<_>> =
            digits.iter().map(|tail| BigUint::parse_bytes(tail.as_bytes(), 16)).collect();
        let tails = tails.filter(|tails| tails.is_sorted_by(|lower, higher| lower >= higher));
        Ok(Self { tails: tails.ok_or("these are not counts of hands")? })
    }
}
