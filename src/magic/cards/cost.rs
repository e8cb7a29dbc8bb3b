//! Mana costs, as printed.
//!
//! ```text
//! cost   = { "{" symbol "}" }
//! symbol = number | "X" | "Y" | "Z" | type [ "/" type ] [ "/P" ] | "2/" type
//! type   = "W" | "U" | "B" | "R" | "G" | "C" | "S"
//! ```

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Mana, ManaType};

/// A printed mana cost, such as `{X}{1}{W/U}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cost(Vec<Symbol>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Generic(u16),
    X,
    Typed(ManaType),
    Hybrid(ManaType, ManaType),
    /// May be paid with life.
    Phyrexian(ManaType, Option<ManaType>),
    /// May be paid with two generic mana.
    Twobrid(ManaType),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a mana cost")]
pub struct BadCost(String);

impl Symbol {
    /// The types of mana that the symbol names.
    pub(crate) fn types(self) -> Mana {
        match self {
            Self::Generic(_) | Self::X => Mana::empty(),
            Self::Typed(kind) | Self::Twobrid(kind) | Self::Phyrexian(kind, None) => kind.into(),
            Self::Hybrid(first, second) | Self::Phyrexian(first, Some(second)) => first | second,
        }
    }

    pub(crate) fn mana_value(self, x: u8) -> u32 {
        match self {
            Self::Generic(amount) => amount.into(),
            Self::X => x.into(),
            Self::Twobrid(_) => 2,
            Self::Typed(_) | Self::Hybrid(..) | Self::Phyrexian(..) => 1,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let kind = ManaType::from_letter;
        Some(match *text.chars().collect::<Vec<_>>() {
            ['X' | 'Y' | 'Z'] => Self::X,
            ['2', '/', only] => Self::Twobrid(kind(only)?),
            ['0'..='9', ..] => Self::Generic(text.parse().ok()?),
            [only] => Self::Typed(kind(only)?),
            [only, '/', 'P'] => Self::Phyrexian(kind(only)?, None),
            [first, '/', second] => Self::Hybrid(kind(first)?, kind(second)?),
            [first, '/', second, '/', 'P'] => Self::Phyrexian(kind(first)?, Some(kind(second)?)),
            _ => return None,
        })
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Generic(amount) => write!(f, "{amount}"),
            Self::X => write!(f, "X"),
            Self::Typed(only) => write!(f, "{}", only.letter()),
            Self::Hybrid(first, second) => write!(f, "{}/{}", first.letter(), second.letter()),
            Self::Phyrexian(only, None) => write!(f, "{}/P", only.letter()),
            Self::Phyrexian(first, Some(second)) => write!(f, "{}/P", Self::Hybrid(first, second)),
            Self::Twobrid(only) => write!(f, "2/{}", only.letter()),
        }
    }
}

impl Cost {
    /// The longest printed cost has ten symbols.
    const MAX_SYMBOLS: usize = 16;

    pub(crate) fn zero() -> Self {
        Self::generic(0)
    }

    pub(crate) fn generic(amount: u16) -> Self {
        Self(vec![Symbol::Generic(amount)])
    }

    /// The cost of these symbols, with the generic mana summed. Symbols past the limit are dropped.
    pub(crate) fn of(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let (mut others, mut generic) = (Vec::new(), 0_u16);
        for symbol in symbols {
            match symbol {
                Symbol::Generic(amount) => generic = generic.saturating_add(amount),
                _ => others.push(symbol),
            }
        }
        if generic > 0 || others.is_empty() {
            let after_x = others.iter().take_while(|symbol| **symbol == Symbol::X).count();
            others.insert(after_x, Symbol::Generic(generic));
        }
        others.truncate(Self::MAX_SYMBOLS);
        Self(others)
    }

    /// With generic mana in place of X.
    pub(crate) fn with_x(&self, x: u8) -> Self {
        Self::of(
            self.symbols().map(|it| if it == Symbol::X { Symbol::Generic(x.into()) } else { it }),
        )
    }

    pub(crate) fn count(&self, symbol: Symbol) -> usize {
        self.symbols().filter(|other| *other == symbol).count()
    }

    /// With up to this much less generic mana.
    pub(crate) fn reduced(&self, less: u16) -> Self {
        Self::of(Self::of(self.symbols()).symbols().map(|symbol| match symbol {
            Symbol::Generic(amount) => Symbol::Generic(amount.saturating_sub(less)),
            other => other,
        }))
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.iter().copied()
    }

    pub(crate) fn mana_value(&self, x: u8) -> u32 {
        self.symbols().map(|symbol| symbol.mana_value(x)).sum()
    }

    pub(crate) fn types(&self) -> Mana {
        self.symbols().map(Symbol::types).collect()
    }

    /// Whether the cost depends on X.
    pub fn has_x(&self) -> bool {
        self.0.contains(&Symbol::X)
    }

    /// Reads a cost with or without its braces: `{2}{W/U}`, `2 w/u` or `X1RR`.
    pub(crate) fn parse_lenient(text: &str) -> Result<Self, BadCost> {
        let mut braced = String::new();
        let mut last = ' ';
        for letter in
            text.to_ascii_uppercase().chars().map(|one| if "{}".contains(one) { ' ' } else { one })
        {
            let goes_on =
                letter == '/' || last == '/' || letter.is_ascii_digit() && last.is_ascii_digit();
            if !letter.is_whitespace() {
                braced.push_str(if goes_on || braced.is_empty() { "" } else { "}{" });
                braced.push(letter);
            }
            last = letter;
        }
        format!("{{{braced}}}").parse().map_err(|_| BadCost(text.to_owned()))
    }

    /// Reads the cost of one face, where blank means that it has none.
    pub(super) fn parse_optional(text: &str) -> Result<Option<Self>, BadCost> {
        let text = text.trim();
        (!text.is_empty()).then(|| text.parse()).transpose()
    }
}

impl FromStr for Cost {
    type Err = BadCost;

    fn from_str(text: &str) -> Result<Self, BadCost> {
        text.strip_prefix('{')
            .and_then(|inner| inner.strip_suffix('}'))
            .and_then(|inner| inner.split("}{").map(Symbol::parse).collect())
            .filter(|symbols: &Vec<_>| symbols.len() <= Self::MAX_SYMBOLS)
            .map(Self)
            .ok_or_else(|| BadCost(text.to_owned()))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbols().try_for_each(|symbol| write!(f, "{{{symbol}}}"))
    }
}

impl From<Cost> for String {
    fn from(cost: Cost) -> Self {
        cost.to_string()
    }
}

impl TryFrom<String> for Cost {
    type Error = BadCost;

    fn try_from(text: String) -> Result<Self, BadCost> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_cost_needs_no_braces() {
        for (typed, printed) in
            [("x12rr", "{X}{12}{R}{R}"), ("1 2/w g/u/p", "{1}{2/W}{G/U/P}"), ("{1}{2}", "{1}{2}")]
        {
            assert_eq!(Cost::parse_lenient(typed).unwrap().to_string(), printed);
        }
        for bad in ["", "two", "R/", "/R", "1.5"] {
            assert_eq!(Cost::parse_lenient(bad), Err(BadCost(bad.to_owned())));
        }
    }

    #[test]
    fn costs_round_trip_and_have_their_mana_value() {
        for (text, value) in [
            ("{0}", 0),
            ("{12}", 12),
            ("{X}{X}{R}", 7),
            ("{1}{G/W}{G/W}", 3),
            ("{2/W}{2/W}{2/W}", 6),
            ("{1}{B/P}{G/U/P}", 3),
            ("{C/W}{S}{C}", 3),
        ] {
            let cost: Cost = text.parse().unwrap();
            assert_eq!((cost.to_string().as_str(), cost.mana_value(3)), (text, value));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "{}", "W", "{W", "{Q}", "{W} {U}", "{3/W}", "{1000000}", "{-1}"] {
            assert_eq!(text.parse::<Cost>(), Err(BadCost(text.to_owned())));
        }
    }
}
