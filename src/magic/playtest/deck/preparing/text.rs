//! What a card's ramp and behaviour say about it as a whole.

use crate::magic::{
    cards::{
        Behaviour, Card, Ramp,
        behaviour::{Activation, CardKind, Occasion, Qualifier, Timing},
        ramp::{LandTutor, Modifier, RampKind, Recurrence},
    },
    playtest::deck::GameCard,
};

/// A creature that costs this much is worth its mana, even if it also ramps.
const LARGE_CREATURE: u8 = 4;

/// A card with the player's corrections.
pub(super) struct CardText<'a> {
    pub card: &'a Card,
    pub ramp: Option<&'a Ramp>,
    pub behaviour: &'a Behaviour,
}

impl CardText<'_> {
    /// Whether it has an ability that works only in play.
    pub(super) fn needs_battlefield(&self) -> bool {
        let ramps_there = |ramp: &Ramp| match ramp.effect {
            _ if ramp.modifiers.contains(Modifier::Discarded) => false,
            RampKind::Makes(recurrence, _) => recurrence != Recurrence::Ritual,
            _ => searches_later(ramp),
        };
        let works_elsewhere = |timing: &Timing| {
            *timing == Timing::When(Occasion::Played)
                || matches!(
                    timing,
                    Timing::Activated(Activation::Discard | Activation::Flashback, _)
                )
        };
        self.ramp.is_some_and(ramps_there)
            || !self.behaviour.abilities.iter().all(|it| works_elsewhere(&it.timing))
    }

    pub(super) fn can_be_discarded(&self) -> bool {
        let mut timings = self.behaviour.abilities.iter().map(|ability| &ability.timing);
        timings.any(|timing| matches!(timing, Timing::Activated(Activation::Discard, _)))
            || self.ramp.is_some_and(|ramp| ramp.modifiers.contains(Modifier::Discarded))
    }

    /// Ramp and pure card draw pay only through what they let the player cast.
    pub(super) fn counts_nothing(&self, card: &GameCard) -> bool {
        let is_creature = card.is(CardKind::Creature);
        let is_mere_ramp = |ramp: &Ramp| match ramp.effect {
            _ if ramp.modifiers.contains(Modifier::Discarded) => false,
            RampKind::Finds(LandTutor { into_play: 0, .. }) => !is_creature,
            _ => !is_creature || card.mana_value < LARGE_CREATURE,
        };
        self.behaviour.qualifiers.contains(Qualifier::Pure) || self.ramp.is_some_and(is_mere_ramp)
    }
}

pub(super) fn searches_later(ramp: &Ramp) -> bool {
    ramp.fee.is_some() || ramp.modifiers.contains(Modifier::Slow)
}
