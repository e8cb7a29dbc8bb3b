//! Choosing a land, from the hand or from the library.
//!
//! A land is judged by the most that it lets the hand cast over this turn and the next, when the
//! best other land in hand follows it. So a tapped land goes on the turn when it costs least.

use super::{
    Policy,
    knapsack::Worth,
    land_merits::{FOR_THE_FOCUS, LandChoice, colours, preference, shuffling},
    worth::Situation,
};
use crate::magic::playtest::{
    deck::{GameCard, LandDrop},
    mana::ManaCounts,
    state::{GameState, HeldIn, LandInPlay},
};

// The parts of a land's score. A mana's worth of spell is 1,000 next turn, and a fifth more now.
const THIS_TURN: Worth = 12;
const NEXT_TURN: Worth = 10;
/// For each card that it leaves possible on either turn, since draws may change the plan.
const KEEPS_A_CHOICE: Worth = 250;
/// A tapped land is out of the way.
const TAPPED: Worth = 150;

impl<'a> Policy<'a> {
    #[inline]
    pub(super) fn land_to_play(&mut self, state: &GameState<'a>) -> Option<(usize, &'a LandDrop)> {
        (state.this_turn.land_drops_left > 0).then_some(())?;
        // With enough mana, a spell-land is kept as a spell.
        self.list_held_lands(state, &|card| {
            card.is_plain_land()
                || card.uses.first().is_none_or(|used| {
                    state.income.total() < state.deck.enough_mana.max(used.cost.mana.least)
                })
        });
        let LandChoice { held, drop, .. } = self.best_land(state, true)?;
        Some((held?, drop))
    }

    /// The land for a spell to put into play from the hand.
    pub(crate) fn land_to_put(&mut self, state: &GameState<'a>) -> Option<(usize, &'a LandDrop)> {
        self.list_held_lands(state, &GameCard::is_plain_land);
        self.choices
            .retain(|it| it.held.is_some_and(|index| state.held[index].zone == HeldIn::Hand));
        let LandChoice { held, drop, .. } = self.best_land(state, true)?;
        Some((held?, drop))
    }

    /// The land to search for, among those that are still in the library.
    pub(crate) fn land_to_find(
        &mut self,
        state: &GameState<'a>,
        drops: &'a [LandDrop],
        to_hand: bool,
    ) -> Option<(&'a GameCard, &'a LandDrop)> {
        self.choices.clear();
        for drop in drops {
            if let Some(found) = drop.mode.fetches.filter(|&found| state.library_has(found)) {
                self.offer(state, LandChoice { held: None, card: state.deck.card(found), drop });
            }
        }
        let enters_now = !to_hand || state.this_turn.land_drops_left > 0;
        self.best_land(state, enters_now).map(|choice| (choice.card, choice.drop))
    }

    fn list_held_lands(&mut self, state: &GameState<'a>, is_wanted: &dyn Fn(&GameCard) -> bool) {
        self.choices.clear();
        for (index, held) in state.held.iter().enumerate() {
            let is_repeated = |earlier: &LandChoice| {
                earlier.card == held.card && !matches!(held.zone, HeldIn::Exile(_))
            };
            if held.card.land.is_none()
                || self.choices.iter().any(is_repeated)
                || !is_wanted(held.card)
            {
                continue;
            }
            for drop in state.drops_of(held.card) {
                self.offer(state, LandChoice { held: Some(index), card: held.card, drop });
            }
        }
        // A fetch land finds nothing only when there is nothing to find.
        if self.choices.iter().any(|it| it.drop.counts.total() > 0) {
            self.choices.retain(|it| it.drop.counts.total() > 0 || state.deck.has_conditional_mana);
        }
    }

    /// Lists a choice, unless it fetches a land that is no better than one already listed.
    fn offer(&mut self, state: &GameState, choice: LandChoice<'a>) {
        let is_as_good = |earlier: &LandChoice| {
            earlier.drop.is_as_good_as(choice.drop) && earlier.card.is_plain_land()
            // With a known card on top, the shuffle matters too.
            && (earlier.drop.mode.fetches.is_some() || state.known_top.is_empty())
        };
        if choice.drop.mode.fetches.is_none() || !self.choices.iter().any(is_as_good) {
            self.choices.push(choice);
        }
    }

    fn best_land(&mut self, state: &GameState<'a>, enters_now: bool) -> Option<LandChoice<'a>> {
        if self.choices.len() <= 1 {
            return self.choices.first().copied();
        }
        if state.deck.focus.is_none() {
            let largest = self.choices.iter().map(|it| it.drop.counts.total()).max().unwrap_or(0);
            let most = state.income + ManaCounts::any(2 * largest.max(1));
            self.list_uses(state, most, &Situation::of(state, 1));
            self.uses.work_out_ceilings();
        }
        self.lands.all.clone_from(&state.lands.all);
        let turn = state.turn + u8::from(!enters_now);
        let without = state
            .deck
            .has_conditional_mana
            .then(|| [turn, turn + 1].map(|it| state.lands.counts(it)));
        let (mut best, shuffling) = ((Worth::MIN, self.choices[0]), shuffling(state));
        for index in 0..self.choices.len() {
            let choice @ LandChoice { held, card, drop } = self.choices[index];
            let is_untapped = state.is_untapped(drop.mode.entry, &state.lands, turn, held);
            let land =
                LandInPlay { card, drop, entered: turn, ready: turn + u8::from(!is_untapped) };
            self.lands.all.push(land);
            let score = self.score(state, choice, land, without)
                + drop.mode.fetches.map_or(0, |_| shuffling);
            self.lands.all.pop();
            best = if score > best.0 { (score, choice) } else { best };
        }
        Some(best.1)
    }

    /// `land` is the newest of `self.lands`. `without` is the other lands' mana on its turn and the
    /// next, in a deck where it may change that.
    fn score(
        &self,
        state: &GameState,
        choice: LandChoice,
        land: LandInPlay,
        without: Option<[ManaCounts; 2]>,
    ) -> Worth {
        let (turn, drop, is_untapped) = (land.entered, land.drop, land.ready == land.entered);
        let mana = if turn == state.turn { state.mana.counts } else { state.income };
        let [mut now, later] = match without {
            Some([now, later]) => {
                [self.lands.counts(turn).beyond(now), self.lands.counts(turn + 1).beyond(later)]
            }
            None => [if is_untapped { drop.counts } else { ManaCounts::default() }, drop.counts],
        };
        // A filter needs other mana.
        if drop.filter.is_some() && mana.total() == 0 && is_untapped {
            now = drop.units.iter().map(|unit| unit.counts(&state.deck.sets)).sum();
        }
        let income = state.income + later;
        let timing = match state.deck.focus.and_then(|id| state.deck.card(id).main_play.as_ref()) {
            // A tapped land must come before the spell's turn.
            Some(play) if is_untapped == (turn >= play.due) => FOR_THE_FOCUS / 2,
            Some(_) => 0,
            None => {
                self.two_turns(state, choice, mana + now, income)
                    + if is_untapped { 0 } else { TAPPED }
            }
        };
        timing + colours(state, choice.held, income) + preference(state, choice)
    }

    fn two_turns(
        &self,
        state: &GameState,
        choice: LandChoice,
        now: ManaCounts,
        income: ManaCounts,
    ) -> Worth {
        if self.uses.items.is_empty() {
            return 0;
        }
        let (mut second, mut possible) = (0, self.uses.affordable(now));
        let first = self.uses.best(now, possible, 0);
        let mut follow_with = |mana| {
            let affordable = self.uses.affordable(mana);
            second =
                second.max(self.uses.best(mana, affordable & !first.members, first.cards).worth);
            possible |= affordable;
        };
        let mut last = None;
        // After a bounce land, the land to follow is the one that it returns.
        for (index, held) in state.held.iter().enumerate().filter(|_| !choice.drop.returns_a_land())
        {
            if let Some(land) = held.card.land.as_ref().filter(|_| Some(index) != choice.held)
                && !last.is_some_and(|last: ManaCounts| last.covers(land.at_best))
                && state.is_untapped(land.best_entry, &self.lands, state.turn + 1, Some(index))
            {
                last = Some(land.at_best);
                follow_with(income + land.at_best);
            }
        }
        if last.is_none() {
            follow_with(income);
        }
        THIS_TURN * first.worth
            + NEXT_TURN * second
            + KEEPS_A_CHOICE * possible.count_ones() as Worth
    }
}
