//! What can be wrong with an expression.

use std::ops::Range;

/// A cause, with the part of the text that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Column {}: {cause}", .place.start + 1)]
#[non_exhaustive]
pub struct Fault {
    /// In characters, from 0. Empty where something is missing at the end.
    pub place: Range<usize>,
    /// Why.
    pub cause: Cause,
}

/// Why there is no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Something else had to come here.
    #[error("expected {0}.")]
    Expected(&'static str),
    /// It is no function or quantity.
    #[error("“{0}” is not a known name.")]
    UnknownName(String),
    /// Past the limit on text.
    #[error("an expression can have up to 2,000 characters.")]
    TooLong,
    /// Past the limit on nesting.
    #[error("brackets and powers can nest up to 200 deep.")]
    TooDeep,
    /// Past the limit on arrows.
    #[error("the arrows must number from 1 to 1,000.")]
    TooManyArrows,
    /// Past the limit on work.
    #[error("this takes too many steps to work out.")]
    TooSlow,
    /// Below the least that a number can be.
    #[error("this is closer to zero than 1e-300, which is the limit.")]
    TooSmall,
    /// Division by zero.
    #[error("this divides by zero.")]
    DivisionByZero,
    /// Subtraction or division of a tie.
    #[error(
        "these two cannot be told apart at our precision, so the result could be almost anything."
    )]
    Cancels,
    /// An operand is outside what the operation takes.
    #[error("{0}.")]
    Undefined(&'static str),
}

impl Cause {
    pub(super) fn at(self, place: Range<usize>) -> Fault {
        Fault { place, cause: self }
    }
}
