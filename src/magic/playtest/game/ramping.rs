//! Casting ramp, and using it.

use super::Game;
use crate::magic::{
    cards::ramp::Modifier,
    playtest::{
        pool::PayableCost,
        spells::{PlayableRamp, RampEffect},
    },
};

impl<'a> Game<'a> {
    /// Uses a land search that is in play, or else casts the best ramp that can be paid for.
    /// Returns whether it did either.
    pub(super) fn ramp_once(&mut self) -> bool {
        for index in 0..self.searches.len() {
            if let (from, ramp @ PlayableRamp { effect: RampEffect::Lands { fee, .. }, .. }) =
                self.searches[index]
                && from <= self.turn
                && self.pay(fee)
            {
                self.searches.remove(index);
                self.search(ramp);
                return true;
            }
        }
        for index in 0..self.ramp_in_hand.len() {
            let (spell, ramp) = self.ramp_in_hand[index];
            if self.is_wanted(ramp) && self.pay(&ramp.cost) {
                self.ramp_in_hand.remove(index);
                self.resolve(ramp);
                if ramp.modifiers.contains(Modifier::Discarded) {
                    self.forget(spell);
                }
                return true;
            }
        }
        false
    }

    fn is_wanted(&self, ramp: &PlayableRamp) -> bool {
        let has_land = !self.lands_in_hand.is_empty();
        ramp.ritual().is_none()
            && ramp.modifiers.iter().all(|modifier| match modifier {
                Modifier::Discarded => !has_land,
                Modifier::DiscardsLand => has_land,
                Modifier::SacrificesLand | Modifier::Aura => !self.battlefield.lands.is_empty(),
                _ => true,
            })
    }

    fn pay(&mut self, cost: &PayableCost) -> bool {
        let Some(mut used) = self.available.pool.pay(cost, &self.available.converters) else {
            return false;
        };
        self.available.converters.retain(|_| {
            let is_used = used & 1 == 1;
            used >>= 1;
            !is_used
        });
        true
    }

    fn resolve(&mut self, ramp: &'a PlayableRamp) {
        let is_slow = ramp.modifiers.contains(Modifier::Slow);
        if ramp.modifiers.contains(Modifier::DiscardsLand) {
            self.lands_in_hand.pop();
        }
        match &ramp.effect {
            RampEffect::Lands { .. } => self.searches.push((self.turn + u8::from(is_slow), ramp)),
            RampEffect::Mana(recurrence, source) => {
                self.battlefield.sources.push((*recurrence, source));
                let lacks_a_land =
                    ramp.modifiers.contains(Modifier::Aura) && self.available.pool.spare() == 0;
                if !is_slow && !lacks_a_land {
                    self.available.add(*recurrence, source);
                }
            }
        }
    }

    fn search(&mut self, ramp: &'a PlayableRamp) {
        let RampEffect::Lands { tutor, choices, .. } = &ramp.effect else { return };
        for found in 0..tutor.into_play + tutor.into_hand {
            let Some((choice, land)) =
                self.best_find(choices).and_then(|it| Some((it, it.mode.fetches?)))
            else {
                return;
            };
            if found == 0 && ramp.modifiers.contains(Modifier::SacrificesLand) {
                self.battlefield.sacrifice_a_land();
            }
            self.library.search_out(land);
            if found >= tutor.into_play {
                self.lands_in_hand.push(land);
                continue;
            }
            let is_untapped = self.enters_untapped(choice, None);
            self.battlefield.lands.push(choice);
            if is_untapped {
                self.battlefield.tap(choice, &mut self.available);
            }
        }
    }

    /// Stops counting a spell whose last copy was discarded before its turn, since it was then not
    /// in the hand to be cast.
    fn forget(&mut self, spell: usize) {
        let has_another = self.ramp_in_hand.iter().any(|(other, _)| *other == spell);
        if !has_another && self.turn < self.deck.spells[spell].due {
            self.held_spells.retain(|held| held.spell != spell);
        }
    }
}
