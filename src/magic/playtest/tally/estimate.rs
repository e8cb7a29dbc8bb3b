//! Sampled figures, with their margins for 95% confidence.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::words::{margin, signed};

const Z: f64 = 1.96;

/// A chance that was sampled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// A fraction of 1.
    pub chance: f64,
    /// The true chance is at most this far away, with 95% confidence.
    pub margin: f64,
}

/// A mean that was sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mean {
    pub value: f64,
    pub margin: f64,
}

/// What a mean and its margin are worked out from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sums {
    count: u64,
    sum: i64,
    squares: u64,
}

impl Estimate {
    /// Uses the Wilson score interval, which stays accurate when the chance is near 0 or 1.
    pub(crate) fn of(hits: u64, games: u64) -> Option<Self> {
        let (chance, games) = (hits as f64 / games as f64, games as f64);
        let spread = Z * (games * chance * (1.0 - chance) + Z * Z / 4.0).sqrt();
        let margin = (spread + Z * Z * (chance - 0.5).abs()) / (games + Z * Z);
        (games > 0.0).then_some(Self { chance, margin })
    }

    /// The margin in percentage points.
    pub(crate) fn points(self) -> String {
        margin(100.0 * self.margin, 1)
    }
}

impl Mean {
    /// Of at least two values.
    pub(crate) fn of(values: &[f64]) -> Self {
        let squares = values.iter().map(|value| value * value).sum();
        Self::from_sums(values.len() as f64, values.iter().sum(), squares)
    }

    fn from_sums(count: f64, sum: f64, squares: f64) -> Self {
        let value = sum / count;
        let variance = (squares - count * value * value).max(0.0) / (count - 1.0);
        Self { value, margin: Z * (variance / count).sqrt() }
    }

    /// As in "58.3 ±0.1".
    pub(crate) fn words(self) -> [String; 2] {
        [format!("{:.1}", self.value), margin(self.margin, 1)]
    }

    /// The same for a difference, as in "+0.42 ±0.06".
    pub(crate) fn signed_words(self) -> [String; 2] {
        [signed(self.value, 2), margin(self.margin, 2)]
    }
}

impl Sums {
    #[inline]
    pub(crate) fn add(&mut self, value: i64) {
        *self += Self { count: 1, sum: value, squares: value.unsigned_abs().pow(2) };
    }

    /// `None` for fewer than two values, which have no spread to measure.
    pub(crate) fn mean(self) -> Option<Mean> {
        let Self { count, sum, squares } = self;
        (count > 1).then(|| Mean::from_sums(count as f64, sum as f64, squares as f64))
    }

    pub(crate) fn total(self) -> i64 {
        self.sum
    }
}

impl AddAssign for Sums {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}
