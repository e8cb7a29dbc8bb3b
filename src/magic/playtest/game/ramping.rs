//! Casting ramp, and using it.

use super::Game;
use crate::magic::{
    cards::ramp::Quirk,
    playtest::{
        pool::Bill,
        spells::{Gift, RampCard},
    },
};

impl<'a> Game<'a> {
    /// Uses a search that is in play, or else casts the best ramp that it can. Returns whether it did.
    pub(super) fn ramp_once(&mut self) -> bool {
        for place in 0..self.searches.len() {
            if let (from, ramp @ RampCard { gift: Gift::Lands { fee, .. }, .. }) =
                self.searches[place]
                && from <= self.turn
                && self.pay(fee)
            {
                self.searches.remove(place);
                self.search(ramp);
                return true;
            }
        }
        for place in 0..self.ramp_in_hand.len() {
            let (spell, ramp) = self.ramp_in_hand[place];
            if self.is_wanted(ramp) && self.pay(&ramp.bill) {
                self.ramp_in_hand.remove(place);
                self.resolve(ramp);
                if ramp.quirks.contains(Quirk::Discarded) {
                    self.forget(spell);
                }
                return true;
            }
        }
        false
    }

    fn is_wanted(&self, ramp: &RampCard) -> bool {
        let has_land = !self.lands_in_hand.is_empty();
        ramp.burst().is_none()
            && ramp.quirks.iter().all(|quirk| match quirk {
                Quirk::Discarded => !has_land,
                Quirk::DiscardsLand => has_land,
                Quirk::SacrificesLand | Quirk::Aura => !self.board.lands.is_empty(),
                _ => true,
            })
    }

    fn pay(&mut self, bill: &Bill) -> bool {
        let Some(mut used) = self.means.pool.pay(bill, &self.means.converters) else {
            return false;
        };
        self.means.converters.retain(|_| {
            let is_used = used & 1 == 1;
            used >>= 1;
            !is_used
        });
        true
    }

    fn resolve(&mut self, ramp: &'a RampCard) {
        let is_slow = ramp.quirks.contains(Quirk::Slow);
        if ramp.quirks.contains(Quirk::DiscardsLand) {
            self.lands_in_hand.pop();
        }
        match &ramp.gift {
            Gift::Lands { .. } => self.searches.push((self.turn + u8::from(is_slow), ramp)),
            Gift::Mana(supply, source) => {
                self.board.sources.push((*supply, source));
                let lacks_a_land =
                    ramp.quirks.contains(Quirk::Aura) && self.means.pool.spare() == 0;
                if !is_slow && !lacks_a_land {
                    self.means.add(*supply, source);
                }
            }
        }
    }

    fn search(&mut self, ramp: &'a RampCard) {
        let Gift::Lands { finding, choices, .. } = &ramp.gift else { return };
        for found in 0..finding.into_play + finding.into_hand {
            let Some((play, land)) = self.best_find(choices).and_then(|it| Some((it, it.finds?)))
            else {
                return;
            };
            if found == 0 && ramp.quirks.contains(Quirk::SacrificesLand) {
                self.board.sacrifice_a_land();
            }
            self.library.search_out(land);
            if found >= finding.into_play {
                self.lands_in_hand.push(land);
                continue;
            }
            let is_untapped = self.enters_untapped(play, None);
            self.board.lands.push(play);
            if is_untapped {
                self.board.tap(play, &mut self.means);
            }
        }
    }

    /// A spell that was discarded before its turn was not in the hand to be cast.
    fn forget(&mut self, spell: usize) {
        let has_another = self.ramp_in_hand.iter().any(|(other, _)| *other == spell);
        if !has_another && self.turn < self.deck.spells[spell].due {
            self.watched.retain(|watch| watch.spell != spell);
        }
    }
}
