//! The cost of an activated ability.

use super::words::Object;
use crate::magic::cards::cost::Cost;

/// One of the comma-separated parts of a cost.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CostPart {
    /// `{T}`
    Tap,
    Mana(Cost),
    PayLife,
    PayEnergy,
    Exert,
    Mill,
    Sacrifice(Object),
    /// The card is exiled from the battlefield.
    ExileItself,
    /// The card is discarded, or exiled from the hand.
    LeaveHand,
    TapAnother,
    PutCounterOnItself,
    RemoveOneCounter,
    /// Removing any number of counters, or all of them.
    RemoveCounters,
    Other,
}

impl CostPart {
    pub(super) fn parse(part: &str) -> Self {
        match part.split(' ').collect::<Vec<_>>()[..] {
            ["{t}"] => Self::Tap,
            ["pay", "{e}"] => Self::PayEnergy,
            ["pay", .., "life"] => Self::PayLife,
            ["exert", "~"] => Self::Exert,
            ["mill", ..] => Self::Mill,
            ["sacrifice", ref object @ ..] => Self::Sacrifice(Object::parse(&object.join(" "))),
            ["exile", "~"] => Self::ExileItself,
            ["exile", "~", "from", "your", "hand"] | ["discard", "~"] => Self::LeaveHand,
            ["tap", "an", "untapped", ..] => Self::TapAnother,
            ["put", "a", _, "counter", "on", "~"] => Self::PutCounterOnItself,
            ["remove", "a", ..] => Self::RemoveOneCounter,
            ["remove", "an" | "any" | "all", ..] => Self::RemoveCounters,
            _ => Self::mana(part).map_or(Self::Other, Self::Mana),
        }
    }

    pub(super) fn mana(text: &str) -> Option<Cost> {
        text.starts_with('{').then(|| Cost::parse_lenient(text).ok())?
    }
}
