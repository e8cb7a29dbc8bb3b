//! Choosing a land, from the hand or from the library.

use std::cmp::Reverse;

use super::{Game, Watch, board::Means};
use crate::magic::{
    cards::land::Kin,
    playtest::{Playtest, lands::Play, spells::SpellCard},
};

/// What a land would do for the hand. The fields stand in the order of their importance.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    makes_mana: bool,
    casts_ramp: bool,
    spells_cast: u32,
    /// Those whose colours can still come in time.
    spells_on_track: u32,
    /// A turn with nothing to gain is the time for a tapped land.
    is_tapped: bool,
    /// A fetch land could be untapped later, so one that is tapped anyway goes first.
    spares_a_fetch: bool,
    symbols_missing: Reverse<u32>,
    new_colours: usize,
    colours: usize,
}

impl<'a> Game<'a> {
    /// As the turn's first action, when nothing has been spent. Returns whether there was one.
    pub(super) fn drop_a_land(&mut self) -> bool {
        let Some(&first) = self.lands_in_hand.first() else { return false };
        let (place, play) = match &self.deck.lands[usize::from(first)].plays[..] {
            [only] if self.lands_in_hand.iter().all(|&land| land == first) => (0, only),
            _ => {
                self.note_what_lacks_colours_now();
                self.best_drop(Self::merit_now)
            }
        };
        let is_untapped = self.play_from_hand(place, play);
        if self.changes_other_lands(play) {
            self.board.untap(&mut self.means, (!is_untapped).into());
        } else if is_untapped {
            self.board.tap(play, &mut self.means);
        }
        true
    }

    /// One that ramp has just brought to the hand. Returns whether there was one.
    pub(super) fn drop_a_found_land(&mut self) -> bool {
        if self.lands_in_hand.is_empty() {
            return false;
        }
        self.note_what_lacks_colours_later();
        let (place, play) = self.best_drop(|game, play, _| game.merit_later(play));
        if self.play_from_hand(place, play) {
            self.board.tap(play, &mut self.means);
        }
        true
    }

    /// Returns whether it enters untapped.
    fn play_from_hand(&mut self, place: usize, play: &'a Play) -> bool {
        let is_untapped = self.enters_untapped(play, Some(place));
        self.lands_in_hand.swap_remove(place);
        self.counts.land_drops += 1;
        if let Some(found) = play.finds {
            self.library.search_out(found);
            self.counts.fetched += 1;
        }
        self.board.lands.push(play);
        is_untapped
    }

    /// The place in the hand of the land with most merit, and the way to play it.
    fn best_drop(
        &mut self,
        weigh: impl Fn(&mut Self, &'a Play, usize) -> Merit,
    ) -> (usize, &'a Play) {
        let mut best = None;
        self.weighed.clear();
        for place in 0..self.lands_in_hand.len() {
            let land = self.lands_in_hand[place];
            if self.lands_in_hand[..place].contains(&land) {
                continue;
            }
            for play in &self.deck.lands[usize::from(land)].plays {
                if let Some(found) = play.finds {
                    // Fetch lands share most of their targets.
                    if !self.library.has(found) || self.weighed.contains(&(found, play.entry)) {
                        continue;
                    }
                    self.weighed.push((found, play.entry));
                }
                let merit = weigh(self, play, place);
                if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                    best = Some((merit, (place, play)));
                }
            }
        }
        best.expect("every land has a way to be played").1
    }

    /// Of those that are still in the library.
    pub(super) fn best_find(&mut self, choices: &'a [Play]) -> Option<&'a Play> {
        self.note_what_lacks_colours_later();
        let weighed = choices.iter().filter_map(|play| {
            play.finds.filter(|&found| self.library.has(found))?;
            Some((self.merit_later(play), play))
        });
        // Unlike `max_by_key`, this takes the first of equals.
        Some(weighed.min_by_key(|&(merit, _)| Reverse(merit))?.1)
    }

    /// `place` is the land's own in the hand, if it is there.
    pub(super) fn enters_untapped(&self, play: &Play, place: Option<usize>) -> bool {
        let can_reveal = |kin: Kin| {
            let mut others =
                self.lands_in_hand.iter().enumerate().filter(|(other, _)| Some(*other) != place);
            others.any(|(_, &land)| kin.includes(self.deck.lands[usize::from(land)].in_hand))
        };
        self.deck.rules.ignore_tapped
            || self.board.enters_untapped(play.entry, self.turn, can_reveal)
    }

    fn note_what_lacks_colours_now(&mut self) {
        self.colours_in_play = self.board.colours();
        list_lacking(&mut self.lacking, self.deck, &self.watched, &self.means);
    }

    fn note_what_lacks_colours_later(&mut self) {
        self.colours_in_play = self.board.colours();
        self.board.untap(&mut self.trial, 0);
        list_lacking(&mut self.lacking, self.deck, &self.watched, &self.trial);
    }

    /// A spell that any of the choices would cast counts as castable, since its owner could choose so.
    fn merit_now(&mut self, play: &'a Play, place: usize) -> Merit {
        if !play.makes_mana() {
            return Merit::default();
        }
        let is_tapped = !self.enters_untapped(play, Some(place));
        let (size, starts_afresh) = (self.means.pool.size(), self.changes_other_lands(play));
        self.board.lands.push(play);
        if starts_afresh {
            self.board.untap(&mut self.means, is_tapped.into());
        } else if !is_tapped {
            self.board.tap(play, &mut self.means);
        }
        let in_hand = self.count_castable();
        let spells_cast = self.deck.focus.map_or(in_hand, |spell| self.could_cast(spell).into());
        let Means { pool, converters, .. } = &mut self.means;
        let mut ramp = self.ramp_in_hand.iter().filter(|(_, ramp)| ramp.burst().is_none());
        let casts_ramp = ramp.any(|(_, ramp)| pool.can_pay(&ramp.bill, converters));
        if is_tapped {
            self.board.tap(play, &mut self.means);
        }
        self.board.lands.pop();
        let spares_a_fetch = is_tapped && play.finds.is_none();
        let for_colours = self.merit_of_colours(play, &self.means);
        if starts_afresh {
            self.board.untap(&mut self.means, 0);
        } else {
            self.means.pool.truncate(size);
        }
        Merit { casts_ramp, spells_cast, is_tapped, spares_a_fetch, ..for_colours }
    }

    /// Those that no earlier turn could cast. One that another choice of land has marked is tested
    /// again, since this one may not cast it.
    fn count_castable(&mut self) -> u32 {
        let places = 0..self.watched.len();
        let is_castable = |&place: &usize| {
            self.watched[place].castable_on.is_none_or(|turn| turn == self.turn)
                && self.mark_if_castable(place)
        };
        places.filter(is_castable).count() as u32
    }

    /// Whether it could do more to the means than add its own mana.
    fn changes_other_lands(&self, play: &Play) -> bool {
        self.deck.has_gates || play.filter.is_some()
    }

    fn merit_later(&mut self, play: &'a Play) -> Merit {
        self.board.lands.push(play);
        self.board.untap(&mut self.trial, 0);
        self.board.lands.pop();
        self.merit_of_colours(play, &self.trial)
    }

    /// `means` has the new land's mana.
    fn merit_of_colours(&self, play: &Play, means: &Means) -> Merit {
        let colours = play.makes & self.deck.colours;
        let mut merit = Merit {
            makes_mana: play.makes_mana(),
            new_colours: (colours - self.colours_in_play).len(),
            colours: colours.len(),
            ..Merit::default()
        };
        for spell in &self.lacking {
            let missing = means.pool.shortfall(&spell.bill);
            merit.spells_on_track +=
                u32::from(missing <= spell.due.saturating_sub(self.turn).into());
            merit.symbols_missing.0 += missing;
        }
        merit
    }
}

/// The spells that lands are played for, and whose colours `means` lacks.
fn list_lacking<'a>(
    list: &mut Vec<&'a SpellCard>,
    deck: &'a Playtest,
    watched: &[Watch],
    means: &Means,
) {
    let waiting = watched.iter().filter(|watch| watch.castable_on.is_none());
    let waiting = waiting.map(|watch| watch.spell).filter(|_| deck.focus.is_none());
    let spells = waiting.chain(deck.focus).map(|spell| &deck.spells[spell]);
    list.clear();
    list.extend(spells.filter(|spell| means.pool.shortfall(&spell.bill) > 0));
}
