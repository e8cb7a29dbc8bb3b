//! When each spell that comes to the hand could first be cast.
//!
//! That does not depend on what the policy chose to cast. A spell is tested by itself, with the
//! whole turn's mana and any land that could be played, and again after each action.

use crate::magic::{
    playtest::{
        MAX_DELAY, Tally,
        deck::{GameCard, GameDeck, MainPlay, Reduction},
        mana::ManaCounts,
        state::{GameState, HeldIn},
        tally::Miss,
    },
    rules::Need,
};

/// The most that a land can add by meeting the conditions of others, as the last piece of Tron does.
const CONDITIONAL_MANA: u32 = 4;

pub(super) struct OnCurve<'a> {
    /// Whether each card of the deck has been in the hand in this game.
    has_come: Vec<bool>,
    waiting: Vec<Tracked<'a>>,
    settled: Vec<Tracked<'a>>,
    /// Scratch space for the game as it would be with another land.
    with_land: GameState<'a>,
}

#[derive(Clone, Copy)]
struct Tracked<'a> {
    card: &'a GameCard,
    play: &'a MainPlay,
    held_from: u8,
    castable_on: Option<u8>,
    miss: Option<Miss>,
}

impl<'a> OnCurve<'a> {
    pub(super) fn new(deck: &'a GameDeck) -> Self {
        let (waiting, settled) = Default::default();
        Self {
            has_come: vec![false; deck.cards.len()],
            waiting,
            settled,
            with_land: GameState::new(deck),
        }
    }

    pub(super) fn begin_main_phase(&mut self, state: &GameState<'a>) {
        for held in state.held.iter().filter(|held| !matches!(held.zone, HeldIn::Exile(_))) {
            if let Some(play) = held.card.main_play.as_ref().filter(|play| state.turn <= play.due)
                && !std::mem::replace(&mut self.has_come[usize::from(held.card.id)], true)
            {
                let (card, held_from) = (held.card, state.turn);
                self.waiting.push(Tracked { card, play, held_from, castable_on: None, miss: None });
            }
        }
        self.test(state);
        let allowance = if state.deck.has_conditional_mana { CONDITIONAL_MANA } else { 0 };
        let mana = state.mana.counts + state.one_shot_mana() + ManaCounts::any(allowance);
        for (index, held) in state.held.iter().enumerate() {
            let Some(land) = held.card.land.as_ref().filter(|_| !self.waiting.is_empty()) else {
                continue;
            };
            if state.held[..index].iter().any(|earlier| earlier.card == held.card) {
                continue;
            }
            let may_help = |waiting: &[Tracked], counts| {
                waiting.iter().any(|it| it.may_cast(state, mana + counts))
            };
            if may_help(&self.waiting, land.at_best) {
                for drop in state.drops_of(held.card) {
                    if may_help(&self.waiting, drop.counts) {
                        self.with_land.copy_from(state);
                        self.with_land.put_land(index, drop, false);
                        settle(&mut self.waiting, &mut self.settled, &self.with_land);
                    }
                }
            }
        }
    }

    #[inline]
    pub(super) fn test(&mut self, state: &GameState) {
        settle(&mut self.waiting, &mut self.settled, state);
    }

    /// A spell whose last copy is cycled or played as a land before its turn was not in the hand to
    /// be cast.
    pub(super) fn given_up(&mut self, card: &GameCard, state: &GameState) {
        if state.hand().all(|other| other != card)
            && let Some(index) =
                self.waiting.iter().position(|it| it.card == card && state.turn < it.play.due)
        {
            self.waiting.remove(index);
            self.has_come[usize::from(card.id)] = false;
        }
    }

    pub(super) fn end_turn(&mut self, state: &GameState) {
        for spell in self.waiting.iter_mut().filter(|spell| spell.play.due == state.turn) {
            spell.miss = Some(spell.cause_of_miss(state));
        }
        self.settled
            .extend(self.waiting.extract_if(.., |it| state.turn >= it.play.due + MAX_DELAY));
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn end_game(&mut self, tally: &mut Tally) {
        for spell in self.settled.drain(..).chain(self.waiting.drain(..)) {
            tally.spells[spell.play.row].record(spell.held_from, spell.castable_on, spell.miss);
            self.has_come[usize::from(spell.card.id)] = false;
        }
    }
}

/// Moves each spell that can be cast now from `waiting` to `settled`.
fn settle<'a>(waiting: &mut Vec<Tracked<'a>>, settled: &mut Vec<Tracked<'a>>, state: &GameState) {
    let mut index = 0;
    while let Some(spell) = waiting.get(index) {
        if can_cast(state, spell.card, spell.play) {
            settled.push(Tracked { castable_on: Some(state.turn), ..waiting.swap_remove(index) });
        } else {
            index += 1;
        }
    }
}

#[inline]
pub(crate) fn can_cast(state: &GameState, card: &GameCard, play: &MainPlay) -> bool {
    state.turn >= play.earliest
        && match play.need.is_free() {
            true => state.can_cast_for_free(card),
            false => state.one_shots_for(card, state.reduced(&play.cost)).is_some(),
        }
        // A spell-land cannot be the land that pays for it.
        && (card.land.is_none() || state.hand().any(|other| other == card))
}

impl Tracked<'_> {
    /// False if no land that brings the mana up to `mana` could cast it.
    fn may_cast(&self, state: &GameState, mana: ManaCounts) -> bool {
        let cost = &self.play.cost;
        match self.play.need {
            Need::Pitch(_) => false,
            Need::LandsInPlay(count, _) => state.lands.all.len() + 1 >= count.into(),
            _ if cost.reductions.is_empty() => mana.covers(state.reduced(cost).counts()),
            // A land may add a type, an artifact or a card for the graveyard.
            _ => {
                let steps = |&(each, reduction)| {
                    u32::from(each) * if reduction == Reduction::Domain { 3 } else { 1 }
                };
                let less =
                    state.reduced(cost).less + cost.reductions.iter().map(steps).sum::<u32>();
                mana.covers(cost.mana.less(less).counts())
            }
        }
    }

    fn cause_of_miss(&self, state: &GameState) -> Miss {
        let (play, income) = (self.play, state.income);
        let cost = state.reduced(&play.cost).counts();
        match play.need {
            Need::LandsInPlay(count, _) if state.lands.all.len() < count.into() => Miss::Lands,
            Need::Pitch(_) | Need::LandsInPlay(..) => Miss::Colours,
            _ if income.total() < play.usual_cost.total() => Miss::Lands,
            _ if income.lacks_for(cost) > 0 => Miss::Colours,
            _ if income.total() < cost.total() => Miss::Reduction,
            _ => Miss::Tapped,
        }
    }
}
