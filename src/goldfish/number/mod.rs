//! A real number of any size, exact while it is an ordinary integer.

mod arithmetic;
mod arrows;
mod magnitude;
mod print;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use self::magnitude::Magnitude;
pub(crate) use self::{
    arrows::{MAX_ARROWS, StepBudget},
    print::arrows_sign,
};
use super::Cause;

/// The largest integer that is kept exact, in bits: about a thousand digits.
const MAX_EXACT_BITS: u64 = 3322;

/// Exact for integers of up to about 1,000 digits. Past that, or once it has had a fraction, it
/// keeps some 14 digits of the number at the top of its tower.
#[derive(Clone, Debug)]
pub struct Number {
    /// Always false for zero.
    negative: bool,
    size: Magnitude,
    exact: Option<BigInt>,
}

impl Number {
    /// Its value, if that is known to the last digit.
    pub fn exact(&self) -> Option<&BigInt> {
        self.exact.as_ref()
    }

    /// Whether it is below zero.
    pub fn is_negative(&self) -> bool {
        self.negative
    }

    /// The float at the top, and from the inside out each count of arrows with how often
    /// "10 arrows" is applied. 10↑↑3 is 10^10 under one ten: `(1e10, [(1, 1)])`.
    pub fn tower(&self) -> (f64, Vec<(u32, u64)>) {
        (
            self.size.top(),
            self.size.layers().iter().map(|layer| (layer.arrows, layer.times)).collect(),
        )
    }

    /// The number as a float, if its size is at most 1e300.
    pub fn to_f64(&self) -> Option<f64> {
        let size = self.size.to_f64()?;
        self.exact.as_ref().map_or(Some(if self.negative { -size } else { size }), BigInt::to_f64)
    }

    /// Whether the two are equal, or cannot be told apart at our precision.
    pub fn ties(&self, other: &Self) -> bool {
        match (&self.exact, &other.exact) {
            (Some(one), Some(other)) => one == other,
            _ => self.negative == other.negative && self.size.ties(&other.size),
        }
    }

    /// An inexact number from a finite float.
    pub(super) fn real(number: f64) -> Self {
        Self { negative: number < 0.0, size: Magnitude::new(number), exact: None }
    }

    fn sized(size: Magnitude) -> Self {
        Self { negative: false, size, exact: None }
    }

    pub(super) fn is(&self, number: f64) -> bool {
        self.plain() == Some(number)
    }

    /// The number as a float, if its size is at most 1e15 and so needs no layers.
    pub(super) fn plain(&self) -> Option<f64> {
        self.size
            .layers()
            .is_empty()
            .then(|| if self.negative { -self.size.top() } else { self.size.top() })
    }

    /// Past 1e15 no fraction shows, so every number counts as whole.
    pub(super) fn is_whole(&self) -> bool {
        self.plain().is_none_or(|number| number.fract() == 0.0)
    }

    /// The number of arrows in the outermost layer, or 0 for a number up to 1e15.
    pub(super) fn arrows(&self) -> u32 {
        self.size.outermost().arrows
    }

    /// Drops the exact value unless `stays` is true.
    fn exact_if(self, stays: bool) -> Self {
        Self { exact: self.exact.filter(|_| stays), ..self }
    }
}

impl From<BigInt> for Number {
    fn from(whole: BigInt) -> Self {
        let dropped = whole.bits().saturating_sub(1000);
        let leading = (whole.magnitude() >> dropped).to_f64().unwrap_or_default();
        let size = match dropped {
            0 => Magnitude::new(leading),
            _ => Magnitude::ten_to(leading.log10() + dropped as f64 * std::f64::consts::LOG10_2),
        };
        Self {
            negative: whole.sign() == Sign::Minus,
            size,
            exact: Some(whole).filter(|whole| whole.bits() <= MAX_EXACT_BITS),
        }
    }
}

impl From<u32> for Number {
    fn from(whole: u32) -> Self {
        Self { negative: false, size: Magnitude::new(whole.into()), exact: Some(whole.into()) }
    }
}

/// A total order. Numbers that [tie](Number::ties) are still ordered, by their rounding errors.
impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = self.size.order(&other.size);
        let by_size = if self.negative { by_size.reverse() } else { by_size };
        other.negative.cmp(&self.negative).then(by_size).then_with(|| self.exact.cmp(&other.exact))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

type Outcome = Result<Number, Cause>;
