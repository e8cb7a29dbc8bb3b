//! Choosing a land, from the hand or from the library.

use std::cmp::Reverse;

use super::{Game, HeldSpell, battlefield::AvailableMana};
use crate::magic::{
    cards::land::LandFilter,
    playtest::{Playtest, lands::LandDrop, spells::SpellCard},
};

/// How much a land would help the hand. Scores are compared field by field, so the most important
/// field comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LandScore {
    makes_mana: bool,
    casts_ramp: bool,
    spells_cast: u32,
    /// How many of the spells that lack colours could still get them by their turn.
    spells_on_track: u32,
    /// A tapped land is preferred, since it is best played on a turn when that loses nothing.
    is_tapped: bool,
    /// A land that enters tapped anyway is played before a fetch land, which could find an untapped
    /// land later.
    spares_a_fetch: bool,
    symbols_missing: Reverse<u32>,
    new_colours: usize,
    colours: usize,
}

impl<'a> Game<'a> {
    /// Plays the best land in hand as the turn's first action, before any mana is spent. Returns
    /// whether there was a land to play.
    pub(super) fn drop_a_land(&mut self) -> bool {
        let Some(&first) = self.lands_in_hand.first() else { return false };
        let (index, choice) = match &self.deck.lands[usize::from(first)].drops[..] {
            [only] if self.lands_in_hand.iter().all(|&land| land == first) => (0, only),
            _ => {
                self.note_what_lacks_colours_now();
                self.best_drop(Self::score_now)
            }
        };
        self.make_land_drop(index, choice);
        true
    }

    /// Plays the land at `index` in the hand, and makes its mana available if it enters untapped.
    pub(super) fn make_land_drop(&mut self, index: usize, choice: &'a LandDrop) {
        let is_untapped = self.play_from_hand(index, choice);
        if self.changes_other_lands(choice) {
            self.battlefield.recount(&mut self.available, is_untapped);
        } else if is_untapped {
            self.battlefield.tap(choice, &mut self.available);
        }
    }

    /// Plays a land that ramp has just put into the hand. Returns whether there was one.
    pub(super) fn drop_a_found_land(&mut self) -> bool {
        if self.lands_in_hand.is_empty() {
            return false;
        }
        self.note_what_lacks_colours_later();
        let (index, choice) = self.best_drop(|game, choice, _| game.score_later(choice));
        if self.play_from_hand(index, choice) {
            self.battlefield.tap(choice, &mut self.available);
        }
        true
    }

    /// Plays the land at `index` in the hand, and returns whether it enters untapped.
    fn play_from_hand(&mut self, index: usize, choice: &'a LandDrop) -> bool {
        let is_untapped = self.enters_untapped(choice, Some(index));
        self.lands_in_hand.swap_remove(index);
        self.counts.land_drops += 1;
        if let Some(found) = choice.mode.fetches {
            self.library.search_out(found);
            self.counts.fetched += 1;
        }
        self.battlefield.lands.push(choice);
        is_untapped
    }

    /// The index in the hand of the land with the best score, and the land mode to play it in.
    fn best_drop(
        &mut self,
        score_of: impl Fn(&mut Self, &'a LandDrop, usize) -> LandScore,
    ) -> (usize, &'a LandDrop) {
        let mut best = None;
        self.scored.clear();
        for index in 0..self.lands_in_hand.len() {
            let land = self.lands_in_hand[index];
            if self.lands_in_hand[..index].contains(&land) {
                continue;
            }
            for choice in &self.deck.lands[usize::from(land)].drops {
                if let Some(found) = choice.mode.fetches {
                    // Fetch lands share most of their targets, so each target is scored only once.
                    if !self.library.has(found) || self.scored.contains(&(found, choice.mode.entry))
                    {
                        continue;
                    }
                    self.scored.push((found, choice.mode.entry));
                }
                let score = score_of(self, choice, index);
                if best.as_ref().is_none_or(|(most, _)| score > *most) {
                    best = Some((score, (index, choice)));
                }
            }
        }
        best.expect("every land has a way to be played").1
    }

    /// The best land to search for, among the `choices` that are still in the library.
    pub(super) fn best_find(&mut self, choices: &'a [LandDrop]) -> Option<&'a LandDrop> {
        self.note_what_lacks_colours_later();
        let scored = choices.iter().filter_map(|choice| {
            choice.mode.fetches.filter(|&found| self.library.has(found))?;
            Some((self.score_later(choice), choice))
        });
        // Unlike `max_by_key`, this takes the first of equals.
        Some(scored.min_by_key(|&(score, _)| Reverse(score))?.1)
    }

    /// `index` is the land's position in the hand, if it is there, so that it cannot reveal itself.
    pub(super) fn enters_untapped(&self, choice: &LandDrop, index: Option<usize>) -> bool {
        let can_reveal = |filter: LandFilter| {
            let mut others =
                self.lands_in_hand.iter().enumerate().filter(|(other, _)| Some(*other) != index);
            others.any(|(_, &land)| filter.includes(self.deck.lands[usize::from(land)].in_hand))
        };
        self.deck.rules.ignore_tapped
            || choice.mode.entry.is_untapped(self.battlefield.subtypes(), self.turn, can_reveal)
    }

    fn note_what_lacks_colours_now(&mut self) {
        self.colours_in_play = self.battlefield.colours();
        list_lacking(&mut self.lacking, self.deck, &self.held_spells, &self.available);
    }

    fn note_what_lacks_colours_later(&mut self) {
        self.colours_in_play = self.battlefield.colours();
        self.battlefield.untap(&mut self.scratch_mana);
        list_lacking(&mut self.lacking, self.deck, &self.held_spells, &self.scratch_mana);
    }

    /// Scores a land as this turn's drop. Any spell that it would cast is marked as castable even
    /// if another land is then played, since the player could have chosen this one.
    fn score_now(&mut self, choice: &'a LandDrop, index: usize) -> LandScore {
        if !choice.mode.makes_mana() {
            return LandScore::default();
        }
        let is_tapped = !self.enters_untapped(choice, Some(index));
        let (size, starts_afresh) = (self.available.pool.size(), self.changes_other_lands(choice));
        self.battlefield.lands.push(choice);
        if starts_afresh {
            self.battlefield.recount(&mut self.available, !is_tapped);
        } else if !is_tapped {
            self.battlefield.tap(choice, &mut self.available);
        }
        let in_hand = self.count_castable();
        let spells_cast = self.deck.focus.map_or(in_hand, |spell| self.could_cast(spell).into());
        let AvailableMana { pool, converters, .. } = &mut self.available;
        let mut ramp = self.ramp_in_hand.iter().filter(|(_, ramp)| ramp.ritual().is_none());
        let casts_ramp = ramp.any(|(_, ramp)| pool.can_pay(&ramp.cost, converters));
        if is_tapped {
            self.battlefield.tap(choice, &mut self.available);
        }
        self.battlefield.lands.pop();
        let spares_a_fetch = is_tapped && choice.mode.fetches.is_none();
        let for_colours = self.score_colours(choice, &self.available);
        if starts_afresh {
            self.battlefield.untap(&mut self.available);
        } else {
            self.available.pool.truncate(size);
        }
        LandScore { casts_ramp, spells_cast, is_tapped, spares_a_fetch, ..for_colours }
    }

    /// Counts the spells in hand that can be cast this turn and could not be on an earlier one. A
    /// spell marked while another land was scored is tested again, since this land may not cast it.
    fn count_castable(&mut self) -> u32 {
        let indices = 0..self.held_spells.len();
        let is_castable = |&index: &usize| {
            self.held_spells[index].castable_on.is_none_or(|turn| turn == self.turn)
                && self.mark_if_castable(index)
        };
        indices.filter(is_castable).count() as u32
    }

    /// Whether playing this land could change the available mana by more than adding its own.
    fn changes_other_lands(&self, choice: &LandDrop) -> bool {
        self.deck.has_conditional_mana || choice.filter.is_some()
    }

    fn score_later(&mut self, choice: &'a LandDrop) -> LandScore {
        self.battlefield.lands.push(choice);
        self.battlefield.untap(&mut self.scratch_mana);
        self.battlefield.lands.pop();
        self.score_colours(choice, &self.scratch_mana)
    }

    /// Scores the colours that a land adds. `available` must already include its mana.
    fn score_colours(&self, choice: &LandDrop, available: &AvailableMana) -> LandScore {
        let colours = choice.mode.makes & self.deck.colours;
        let mut score = LandScore {
            makes_mana: choice.mode.makes_mana(),
            new_colours: (colours - self.colours_in_play).len(),
            colours: colours.len(),
            ..LandScore::default()
        };
        for spell in &self.lacking {
            let missing = available.pool.shortfall(&spell.cost);
            score.spells_on_track +=
                u32::from(missing <= spell.due.saturating_sub(self.turn).into());
            score.symbols_missing.0 += missing;
        }
        score
    }
}

/// Fills `list` with the spells whose colours `available` lacks. Only the focus spell is considered
/// if there is one, and otherwise every spell in hand that has not yet been castable.
fn list_lacking<'a>(
    list: &mut Vec<&'a SpellCard>,
    deck: &'a Playtest,
    held_spells: &[HeldSpell],
    available: &AvailableMana,
) {
    let waiting = held_spells.iter().filter(|held| held.castable_on.is_none());
    let waiting = waiting.map(|held| held.spell).filter(|_| deck.focus.is_none());
    let spells = waiting.chain(deck.focus).map(|spell| &deck.spells[spell]);
    list.clear();
    list.extend(spells.filter(|spell| available.pool.shortfall(&spell.cost) > 0));
}
