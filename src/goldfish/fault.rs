//! What can be wrong with an expression.

use std::ops::Range;

/// A cause, with the part of the text that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Column {}: {cause}", .place.start + 1)]
#[non_exhaustive]
pub struct Fault {
    /// The span at fault, in characters from 0. Empty where something is missing at the end.
    pub place: Range<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A syntax error, with a description of what was expected.
    #[error("expected {0}.")]
    Expected(&'static str),
    /// A name is neither a function nor a quantity.
    #[error("“{0}” is not a known name.")]
    UnknownName(String),
    /// The expression has too many characters.
    #[error("an expression can have up to 2,000 characters.")]
    TooLong,
    /// Brackets or powers are nested too deeply.
    #[error("brackets and powers can nest up to 200 deep.")]
    TooDeep,
    /// The number of arrows is out of range.
    #[error("the arrows must number from 1 to 1,000.")]
    TooManyArrows,
    /// Evaluating the expression takes too many steps.
    #[error("this takes too many steps to work out.")]
    TooSlow,
    /// The result is too close to zero to represent.
    #[error("this is closer to zero than 1e-300, which is the limit.")]
    TooSmall,
    /// Division by zero.
    #[error("this divides by zero.")]
    DivisionByZero,
    /// Subtraction or division of two huge numbers that are equal at our precision.
    #[error(
        "these two cannot be told apart at our precision, so the result could be almost anything."
    )]
    Cancels,
    /// An operand is outside what the operation takes.
    #[error("{0}.")]
    Undefined(&'static str),
    /// A name that is no function stands before a bracket.
    #[error(
        "“{0}” is not a function. Those are sqrt, floor, log, ln, slog and last. To multiply, write ×."
    )]
    UnknownFunction(String),
    /// Names stand side by side. Holds them joined as one name.
    #[error("write a name that has spaces as {0}, or put an operation between two names.")]
    SpacedName(String),
    /// A comma does not group thousands.
    #[error(
        "a comma only groups thousands, as in 1,000. Decimals take a point, and a function takes one value."
    )]
    Comma,
}

impl Cause {
    pub(super) fn at(self, place: Range<usize>) -> Fault {
        Fault { place, cause: self }
    }
}
