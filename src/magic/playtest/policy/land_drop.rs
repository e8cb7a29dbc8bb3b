//! Choosing a land, from the hand or from the library.
//!
//! A land is judged by the most that it lets the hand cast over this turn and the next, when the
//! best other land in hand follows it. So a tapped land goes on the turn when it costs least.

use super::{
    Policy,
    choosing::usual_cost,
    worth::{Situation, Worth},
};
use crate::magic::{
    cards::{
        behaviour::{CardKind, Occasion},
        land::{EntryRule, LandTypes},
        mechanic::Counted,
    },
    playtest::{
        deck::{GameCard, LandDrop, Reduction},
        mana::ManaCounts,
        state::{GameState, HeldIn, LandInPlay},
    },
    rules::Need,
};

// The parts of a land's score. A mana's worth of spell is 1,000 next turn, and a fifth more now.
const THIS_TURN: Worth = 12;
const NEXT_TURN: Worth = 10;
/// For each card that it leaves possible on either turn, since draws may change the plan.
const KEEPS_A_CHOICE: Worth = 250;
/// A tapped land is out of the way.
const TAPPED: Worth = 150;
/// For the colours that the held spells lack: after it, and after every land in hand.
const LACKING_NOW: Worth = 60;
const LACKING_FOR_GOOD: Worth = 200;
/// For the colours that the deck's cheap spells lack, and that any of its spells lack.
const DECK_LACKS: [Worth; 2] = [40, 15];
/// For a land type, an artifact or a piece of Tron that the hand has a use for.
const ENABLES: Worth = 300;
/// A land that is untapped only early, or that does something as it enters.
const BEST_EARLY: Worth = 40;
/// A fetch land can still be any colour later, and untapped.
const FETCH: Worth = -80;
const SPELL_LAND: Worth = -700;
const ABOUT_TO_EXPIRE: Worth = 1_500;
/// For each colour that the one spell which the player has chosen lacks.
const FOR_THE_FOCUS: Worth = 4_000;
const MAKES_NO_MANA: Worth = -100_000;

#[derive(Clone, Copy)]
pub(super) struct LandChoice<'a> {
    /// Its index among the held cards, unless a spell is searching for it.
    held: Option<usize>,
    card: &'a GameCard,
    drop: &'a LandDrop,
}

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
                self.offer(LandChoice { held: None, card: state.deck.card(found), drop });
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
                self.offer(LandChoice { held: Some(index), card: held.card, drop });
            }
        }
        // A fetch land finds nothing only when there is nothing to find.
        if self.choices.iter().any(|it| it.drop.counts.total() > 0) {
            self.choices.retain(|it| it.drop.counts.total() > 0 || state.deck.has_conditional_mana);
        }
    }

    /// Lists a choice, unless it fetches a land that is no better than one already listed.
    fn offer(&mut self, choice: LandChoice<'a>) {
        let is_as_good = |earlier: &LandChoice| earlier.drop.fetches_as_much_as(choice.drop);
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
            self.bundles.list_choices(state, most, &Situation::of(state, 1));
            self.bundles.combine(most);
        }
        self.lands.all.clone_from(&state.lands.all);
        let turn = state.turn + u8::from(!enters_now);
        let without = state
            .deck
            .has_conditional_mana
            .then(|| [turn, turn + 1].map(|it| state.lands.counts(it)));
        let mut best = (Worth::MIN, self.choices[0]);
        for index in 0..self.choices.len() {
            let choice @ LandChoice { held, card, drop } = self.choices[index];
            let is_untapped = state.is_untapped(drop.mode.entry, &state.lands, turn, held);
            let land =
                LandInPlay { card, drop, entered: turn, ready: turn + u8::from(!is_untapped) };
            self.lands.all.push(land);
            let score = self.score(state, choice, land, without);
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
        if !self.bundles.has_choices() {
            return 0;
        }
        let first = self.bundles.best(now, 0);
        let (mut second, mut possible) = (0, self.bundles.affordable(now));
        let mut follow_with = |mana| {
            second = second.max(self.bundles.best(mana, first.cards).worth);
            possible |= self.bundles.affordable(mana);
        };
        let mut last = None;
        // After a bounce land, the land to follow is the one that it returns.
        for (index, held) in state.held.iter().enumerate().filter(|_| !choice.drop.returns_a_land())
        {
            if let Some(land) = held.card.land.as_ref().filter(|_| Some(index) != choice.held)
                && last != Some(land.at_best)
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

/// Scores the colours that the player would have with `income`, once the land at `played` is gone
/// from the hand.
fn colours(state: &GameState, played: Option<usize>, income: ManaCounts) -> Worth {
    if let Some(focus) = state.deck.focus {
        let lacking = usual_cost(state.deck.card(focus)).map_or(0, |cost| income.lacks_for(cost));
        return -FOR_THE_FOCUS * lacking;
    }
    let [early, all] = state.deck.colours_wanted.map(|wanted| income.lacks_for(wanted));
    let mut score = -DECK_LACKS[0] * early - DECK_LACKS[1] * all;
    if all > 0 {
        let others = state.held.iter().enumerate().filter(|(index, _)| Some(*index) != played);
        let in_the_end =
            income + others.filter_map(|(_, it)| Some(it.card.land.as_ref()?.at_best)).sum();
        for held in &state.held {
            let Some(cost) = usual_cost(held.card) else { continue };
            let weight = if held.zone == HeldIn::CommandZone { 3 } else { 1 };
            score -= weight
                * (LACKING_NOW * income.lacks_for(cost)
                    + LACKING_FOR_GOOD * in_the_end.lacks_for(cost));
        }
    }
    score
}

/// Scores all that is not mana for the next two turns or colours.
fn preference(state: &GameState, LandChoice { held, card, drop }: LandChoice) -> Worth {
    let entering = drop.mode.fetches.map_or(card, |found| state.deck.card(found));
    let is_best_early = entering.occasions.contains(Occasion::Played)
        || matches!(
            drop.mode.entry,
            EntryRule::OthersAtMost(_) | EntryRule::UntilTurn(_) | EntryRule::Revealing(_)
        );
    let is_exiled = held.is_some_and(|index| matches!(state.held[index].zone, HeldIn::Exile(_)));
    let parts = [
        (MAKES_NO_MANA, drop.counts.total() == 0),
        (SPELL_LAND, !card.is_plain_land() && !card.uses.is_empty()),
        (ABOUT_TO_EXPIRE, is_exiled),
        (FETCH, entering != card),
        (BEST_EARLY, is_best_early),
    ];
    let score: Worth = parts.into_iter().map(|(score, holds)| if holds { score } else { 0 }).sum();
    score
        + (drop.mode.makes & state.deck.colours).len() as Worth
        + ENABLES * enables(state, entering, drop, held)
}

/// How many steps nearer the land brings the held spells' conditions, or Tron.
fn enables(state: &GameState, card: &GameCard, drop: &LandDrop, held: Option<usize>) -> Worth {
    let subtypes = drop.mode.subtypes;
    let mut steps = 0;
    if state.deck.has_tron && !subtypes.tron.is_empty() {
        let in_hand = state
            .hand()
            .filter(|_| held.is_none())
            .filter_map(|it| Some(it.land.as_ref()?.in_hand));
        steps += 2 * usize::from(
            state.lands.subtypes().chain(in_hand).all(|it| it.tron != subtypes.tron),
        );
    }
    if state.deck.has_conditional_spells {
        for play in state.held.iter().filter_map(|held| held.card.main_play.as_ref()) {
            steps += usize::from(matches!(play.need, Need::LandsInPlay(count, land)
                if subtypes.types.contains(land) && state.count(Reduction::For(Counted::Lands(land))) < count.into()));
            for (_, reduction) in &play.cost.reductions {
                steps += match reduction {
                    Reduction::Domain => {
                        2 * (subtypes.types - state.lands.types().collect::<LandTypes>()).len()
                    }
                    Reduction::For(Counted::Affinity | Counted::Artifacts) => {
                        card.is(CardKind::Artifact).into()
                    }
                    Reduction::For(_) => 0,
                };
            }
        }
    }
    steps as Worth
}
