//! A quick measure of whether a deck is built to make a play.

use super::Planner;
use crate::{
    magic::rules::{Need, OPENING_HAND, Play},
    odds::Hypergeometric,
};

impl Planner<'_> {
    /// About how often the play's colours or cards are at hand on its turn, given enough lands. It
    /// takes each colour on its own, and a typical number of lands.
    pub(super) fn likelihood(&self, play: &Play) -> f64 {
        let (size, lands) = (self.base.deck_size, self.base.land_count());
        let (turn, seen) = (u32::from(play.turn.get()), self.seen_by(play.turn.get().into()));
        let typical = (2 * seen * lands + size) / (2 * size.max(1));
        let among_lands = |sources, needed| {
            let draws = typical.max(turn).min(lands);
            Hypergeometric { pile: lands, hits: sources, draws }.at_least(needed)
        };
        match play.need {
            Need::Pitch(pitch) => {
                let (pile, draws) = (size.saturating_sub(1), seen.saturating_sub(1));
                let hits = pile.min(pitch.spells + pitch.lands);
                Hypergeometric { pile, hits, draws }.at_least(pitch.needed)
            }
            Need::LandsInPlay(count, land) => {
                among_lands(self.base.lands_of_type(land), count.into())
            }
            _ => {
                let (kinds, pips) = (play.face.spell_kinds(), play.requirement().strict_pips());
                let each = pips
                    .iter()
                    .map(|&(mana, count)| among_lands(self.base.sources(mana, kinds), count));
                each.product()
            }
        }
    }

    /// The cards seen by a turn on the play, so that play and draw agree about the main play.
    pub(super) fn seen_by(&self, turn: u32) -> u32 {
        (OPENING_HAND + turn - 1).min(self.base.deck_size)
    }
}
