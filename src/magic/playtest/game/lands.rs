//! Lands entering and leaving the battlefield.

use super::Game;
use crate::magic::{
    cards::{behaviour::Occasion, ramp::Modifier},
    playtest::{
        action::{GameEvent, Move},
        deck::{CardUse, LandDrop, LandFinder},
        policy,
        state::LandInPlay,
    },
};

impl<'a> Game<'a, '_> {
    pub(super) fn play_land(&mut self, index: usize, drop: &'a LandDrop) {
        let played = self.state.held[index].card;
        self.state.this_turn.land_drops_left -= 1;
        let land = self.put_land(index, drop, false);
        self.tell(GameEvent::LandPlayed { played, land });
        self.land_entered(land);
        if played != land.card {
            // The fetch land entered too.
            self.trigger(Occasion::Landfall);
        }
    }

    pub(super) fn put_land_from_hand(&mut self, tapped: bool) {
        let Some((index, drop)) = self.policy.land_to_put(&self.state) else { return };
        let land = self.put_land(index, drop, tapped);
        self.tell(GameEvent::LandPut(land));
        self.land_entered(land);
    }

    pub(super) fn search(&mut self, LandFinder { tutor, choices }: &'a LandFinder, used: &CardUse) {
        for number in 0..tutor.into_play + tutor.into_hand {
            let to_hand = number >= tutor.into_play;
            let Some((found, drop)) = self.policy.land_to_find(&self.state, choices, to_hand)
            else {
                return;
            };
            if number == 0
                && used.modifiers.contains(Modifier::SacrificesLand)
                && let Some(index) = policy::land_to_sacrifice(&self.state)
            {
                let land = self.state.remove_land(index);
                self.put_in_graveyard(Move::Sacrificed, land);
            }
            self.shuffle(Some(found.id));
            if to_hand {
                self.state.in_library[usize::from(found.id)] -= 1;
                self.put_in_hand(Move::Found, found);
            } else {
                let state = &mut self.state;
                let is_untapped =
                    state.is_untapped(drop.mode.entry, &state.lands, state.turn, None);
                let land = state.add_land(found, drop, is_untapped);
                self.tell(GameEvent::LandPut(land));
                self.land_entered(land);
            }
        }
    }

    fn put_land(&mut self, index: usize, drop: &'a LandDrop, tapped: bool) -> LandInPlay<'a> {
        drop.mode.fetches.into_iter().for_each(|found| self.shuffle(Some(found)));
        self.state.put_land(index, drop, tapped)
    }

    fn land_entered(&mut self, land: LandInPlay<'a>) {
        if land.drop.returns_a_land() {
            // It is tapped for mana before it goes, so its mana stays.
            let returned = self.state.remove_land(policy::land_to_return(&self.state));
            self.put_in_hand(Move::Returned, returned);
        }
        // A spell-land's behaviour is that of its spell.
        if land.card.is_plain_land() {
            self.trigger_one(land.card, Occasion::Played);
        }
        self.trigger(Occasion::Landfall);
    }
}
