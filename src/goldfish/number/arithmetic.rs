//! Sums, products, powers and their inverses. Each is exact where possible, then falls back to
//! floats, and then to logarithms.

use std::f64::consts::{LOG10_E, TAU};

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::{Cause, MAX_EXACT_BITS, Magnitude, Number, Outcome};

/// The largest number whose factorial is kept exact.
const MAX_FACTORS: f64 = 449.0;
/// The relative error that a few floating-point operations can build up.
const ROUNDING: f64 = 4.0 * f64::EPSILON;
const MIN: f64 = 1e-300;

impl std::ops::Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            negative: !self.negative && !self.is(0.0),
            exact: self.exact.map(|whole| -whole),
            ..self
        }
    }
}

impl Number {
    /// The sum. It fails only for opposites that are too large to subtract.
    pub fn plus(&self, other: &Self) -> Outcome {
        if let Some((one, other)) = self.exact().zip(other.exact()) {
            return Ok((one + other).into());
        }
        let (small, large) =
            if self.size.order(&other.size).is_lt() { (self, other) } else { (other, self) };
        if self.negative != other.negative && large.arrows() > 0 && small.size.ties(&large.size) {
            return Err(Cause::Cancels);
        }
        if let Some((one, other)) = self.to_f64().zip(other.to_f64()) {
            let is_rounding = (one + other).abs() <= ROUNDING * one.abs();
            return Ok(Self::real(if is_rounding { 0.0 } else { one + other }));
        }
        let exponent = |number: &Self| number.abs().log10().ok()?.plain();
        let Some((low, high)) = exponent(small).zip(exponent(large)) else {
            return Ok(large.clone().exact_if(small.is(0.0)));
        };
        let sign = if self.negative == other.negative { 1.0 } else { -1.0 };
        let sum = Self::real(high + (sign * 10_f64.powf(low - high)).ln_1p() * LOG10_E).exp10()?;
        Ok(sum.signed(large.negative))
    }

    /// The difference.
    pub fn minus(&self, other: &Self) -> Outcome {
        self.plus(&-other.clone())
    }

    /// The product.
    pub fn times(&self, other: &Self) -> Outcome {
        if let Some(zero) = [self, other].into_iter().find(|factor| factor.is(0.0)) {
            return Ok(zero.clone());
        } else if let Some((one, other)) = self.exact().zip(other.exact()) {
            return Ok((one * other).into());
        }
        let by_logs = || {
            Ok(self
                .abs()
                .log10()?
                .plus(&other.abs().log10()?)?
                .exp10()?
                .signed(self.negative != other.negative))
        };
        self.in_floats(other, |one, other| one * other).map_or_else(by_logs, Ok)
    }

    /// The quotient.
    pub fn over(&self, other: &Self) -> Outcome {
        if other.is(0.0) {
            return Err(Cause::DivisionByZero);
        } else if self.is(0.0) {
            return Ok(self.clone());
        } else if let Some((one, other)) =
            self.exact().zip(other.exact()).filter(|&(one, other)| (one % other).is_zero())
        {
            return Ok((one / other).into());
        }
        let by_logs = || {
            Ok(self
                .abs()
                .log10()?
                .minus(&other.abs().log10()?)?
                .exp10()?
                .signed(self.negative != other.negative))
        };
        self.in_floats(other, |one, other| one / other).map_or_else(by_logs, Ok)
    }

    /// The power. 0^0 is 1.
    pub fn to_the(&self, exponent: &Self) -> Outcome {
        if exponent.is(0.0) || self.is(1.0) {
            return Ok(Self::from(1).exact_if(self.exact.is_some() || exponent.exact.is_some()));
        } else if self.is(0.0) {
            return if exponent.negative { Err(Cause::DivisionByZero) } else { Ok(self.clone()) };
        } else if self.negative {
            let parity = exponent.exact().map(|whole| whole.bit(0));
            let parity = parity.or(exponent
                .plain()
                .filter(|_| exponent.is_whole())
                .map(|whole| whole % 2.0 != 0.0));
            let is_odd = parity.ok_or(Cause::Undefined(
                "a negative number takes only an exponent that is known to be odd or even",
            ))?;
            return Ok(self.abs().to_the(exponent)?.signed(is_odd));
        }
        let small = self.exact().zip(exponent.exact().and_then(BigInt::to_u32));
        if let Some((base, exponent)) = small
            .filter(|(base, exponent)| (base.bits() - 1) * u64::from(*exponent) <= MAX_EXACT_BITS)
        {
            return Ok(base.pow(exponent).into());
        }
        self.in_floats(exponent, f64::powf)
            .map_or_else(|| exponent.times(&self.log10()?)?.exp10(), Ok)
    }

    /// The factorial of a whole number. Above 449 it uses Stirling's series.
    pub fn factorial(&self) -> Outcome {
        if self.negative || !self.is_whole() {
            return Err(Cause::Undefined("only whole numbers from 0 have a factorial"));
        } else if let Some(factors) = self.plain().filter(|&factors| factors <= MAX_FACTORS) {
            return Ok(
                Self::from((1..=factors as u32).product::<BigInt>()).exact_if(self.exact.is_some())
            );
        }
        let rest = self.to_f64().map_or(0.0, |n| {
            (TAU * n).log10() / 2.0 + LOG10_E * (1.0 / (12.0 * n) - 1.0 / (360.0 * n.powi(3)))
        });
        self.times(&self.log10()?.minus(&Self::real(LOG10_E))?)?.plus(&Self::real(rest))?.exp10()
    }

    /// The logarithm to base 10.
    pub fn log10(&self) -> Outcome {
        match self.plain() {
            _ if self.negative || self.is(0.0) => {
                Err(Cause::Undefined("only numbers above zero have a logarithm"))
            }
            Some(plain) => Ok(Self::real(plain.log10())),
            None => Ok(Self::sized(self.size.clone().peeled(1, 1))),
        }
    }

    pub(in crate::goldfish) fn floor(&self) -> Self {
        match self.plain() {
            Some(plain) if self.exact.is_none() => {
                BigInt::from((plain + ROUNDING * plain.abs()).floor() as i64).into()
            }
            _ => self.clone(),
        }
    }

    /// Whether adding it to `other` changes less than one part in a billion.
    pub(in crate::goldfish) fn is_lost_beside(&self, other: &Self) -> bool {
        let scaled = self.abs().times(&Self::real(1e9));
        !self.is(0.0) && scaled.is_ok_and(|scaled| scaled.size.order(&other.size).is_lt())
    }

    fn exp10(self) -> Outcome {
        match self.plain() {
            Some(exponent @ -300.0..=15.0) => Ok(Self::real(10_f64.powf(exponent))),
            _ if self.negative => Err(Cause::TooSmall),
            Some(exponent) => Ok(Self::sized(Magnitude::ten_to(exponent))),
            None => Ok(Self::sized(self.size.stacked(1, 1))),
        }
    }

    fn in_floats(&self, other: &Self, operation: fn(f64, f64) -> f64) -> Option<Self> {
        let result = operation(self.to_f64()?, other.to_f64()?);
        (result.is_finite() && result.abs() >= MIN).then(|| Self::real(result))
    }

    pub(super) fn abs(&self) -> Self {
        if self.negative { -self.clone() } else { self.clone() }
    }

    fn signed(self, negative: bool) -> Self {
        if negative { -self } else { self }
    }
}
