//! What follows "if" or "unless".

use super::words::{number, words};
use crate::magic::cards::land_type::{LandFilter, LandType, LandTypes, TronPiece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// The effect before this one took place.
    YouDo,
    YouDoNot,
    /// You control this many lands or more. `other` leaves the card itself out.
    LandsAtLeast {
        count: u8,
        other: bool,
        filter: Option<LandFilter>,
    },
    OtherLandsAtMost(u8),
    /// You control the other two of Urza's three lands.
    Tron,
    ControlAnArtifact,
    EnteredThisTurn,
    SeveralOpponents,
    /// It is your turn of this number, or an earlier one.
    UntilTurn(u8),
    Other,
}

impl Condition {
    pub(super) fn parse(phrase: &str) -> Self {
        let condition = match words(phrase).collect::<Vec<_>>()[..] {
            ["you", "do"] => Some(Self::YouDo),
            ["you", "don't"] => Some(Self::YouDoNot),
            ["you", "control", ref what @ ..] => Self::controlling(what),
            ["~", "entered", "this", "turn"] => Some(Self::EnteredThisTurn),
            ["you", "have", "two", "or", "more", "opponents"] => Some(Self::SeveralOpponents),
            ["it's", "your", "first", .., last, "turn", "of", "the", "game"] => (2..)
                .zip(["second", "third", "fourth"])
                .find(|(_, it)| *it == last)
                .map(|(turn, _)| Self::UntilTurn(turn)),
            _ => None,
        };
        condition.unwrap_or(Self::Other)
    }

    fn controlling(what: &[&str]) -> Option<Self> {
        Some(match *what {
            ["an", "artifact"] => Self::ControlAnArtifact,
            ["an", "urza's", one, "and", "an", "urza's", other] => {
                TronPiece::named(one).and(TronPiece::named(other)).map(|_| Self::Tron)?
            }
            [count, "or", "fewer", "other", "lands"] => Self::OtherLandsAtMost(number(count)?),
            [count, "or", "more", ref rest @ ..] => {
                let lands = rest.strip_prefix(&["other"]).unwrap_or(rest);
                let filter = if lands == ["lands"] { None } else { Some(land_filter(lands)?) };
                Self::LandsAtLeast {
                    count: number(count)?,
                    other: lands.len() < rest.len(),
                    filter,
                }
            }
            ["a" | "an", ref lands @ ..] => {
                Self::LandsAtLeast { count: 1, other: false, filter: Some(land_filter(lands)?) }
            }
            _ => return None,
        })
    }
}

/// Reads phrases such as "basic lands" and "plains or an island". Any other word gives `None`.
fn land_filter(words: &[&str]) -> Option<LandFilter> {
    if let ["basic", "land" | "lands"] = words {
        return Some(LandFilter::Basic);
    }
    let names = words.iter().filter(|word| !matches!(**word, "a" | "an" | "or"));
    let types: LandTypes =
        names.map(|word| LandType::plural_or_not(word)).collect::<Option<_>>()?;
    (!types.is_empty()).then_some(LandFilter::AnyOf(types))
}
