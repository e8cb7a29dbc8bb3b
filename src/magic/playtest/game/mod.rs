//! The rules of a game: it asks the policy what to do, does it, and tells a recorder.

mod instructions;
mod lands;
mod spells;

use super::{
    action::{GameAction, GameEvent, Move, Recorder},
    deck::{CardId, GameCard, GameDeck},
    library::DrawPile,
    policy::{self, Policy},
    state::{GameState, Held, HeldIn, ThisTurn},
};
use crate::magic::{
    cards::behaviour::{Instruction, Occasion, Verb},
    rules::OPENING_HAND,
};

/// Stops a turn that a player's corrections have made endless.
const MAX_ACTIONS: usize = 40;
const MAX_HAND: usize = 7;

/// A hand that is kept.
pub(crate) struct Opening {
    pub seven: Vec<CardId>,
    /// Those of the seven that go to the bottom.
    pub bottom: Vec<CardId>,
}

impl Opening {
    /// The cards that stay in hand.
    pub(crate) fn kept(&self) -> impl Iterator<Item = CardId> {
        let mut bottom = self.bottom.clone();
        self.seven.iter().copied().filter(move |card| {
            bottom.iter().position(|it| it == card).map(|at| bottom.swap_remove(at)).is_none()
        })
    }
}

pub(crate) struct Game<'a, 'r> {
    pub state: GameState<'a>,
    pub library: DrawPile<'a>,
    policy: Policy<'a>,
    recorder: &'r mut dyn Recorder<'a>,
    /// The state before the first card is dealt.
    start: GameState<'a>,
    /// Scratch space for the cards being looked at.
    seen: Vec<&'a GameCard>,
    /// The triggered abilities that have resolved this turn.
    triggers: usize,
}

impl<'a, 'r> Game<'a, 'r> {
    /// `library` is the deck's own, or that with a few cards changed.
    pub(crate) fn new(
        deck: &'a GameDeck,
        library: &'a [CardId],
        recorder: &'r mut dyn Recorder<'a>,
    ) -> Self {
        let mut start = GameState::new(deck);
        start.in_library = vec![0; deck.cards.len()];
        library.iter().for_each(|&card| start.in_library[usize::from(card)] += 1);
        let commanders = deck.commanders.iter().map(|&id| deck.card(id));
        start.held.extend(commanders.map(|card| Held { card, zone: HeldIn::CommandZone }));
        Self {
            state: GameState::new(deck),
            library: DrawPile::new(library),
            policy: Policy::new(deck),
            recorder,
            start,
            seen: Vec::new(),
            triggers: 0,
        }
    }

    /// Plays the game that has this number under a seed.
    pub(crate) fn play(&mut self, seed: u32, number: u32) {
        self.library.reseed(u64::from(seed) << 32 | u64::from(number));
        self.keep_a_hand();
        self.play_turns();
    }

    /// Plays a game from a chosen hand. A seed gives the same draws whatever goes to the bottom.
    pub(crate) fn play_from(&mut self, opening: &Opening, seed: u64) {
        self.library.reseed(seed);
        self.state.copy_from(&self.start);
        self.library.refill();
        for &id in &opening.seven {
            self.library.take_out(id);
            self.state.in_library[usize::from(id)] -= 1;
            self.state.held.push(Held { card: self.state.deck.card(id), zone: HeldIn::Hand });
        }
        self.tell(GameEvent::Dealt { is_kept: true });
        opening.bottom.iter().for_each(|&id| self.bottom_from_hand(self.state.deck.card(id)));
        self.play_turns();
    }

    fn play_turns(&mut self) {
        while self.recorder.wants_another_turn(&self.state) {
            self.begin_turn();
            for _ in 0..MAX_ACTIONS {
                let Some(action) = self.policy.next_action(&self.state) else { break };
                self.take(action);
            }
            self.end_turn();
        }
        self.tell(GameEvent::GameEnded);
    }

    fn keep_a_hand(&mut self) {
        for attempt in self.state.deck.rules.opening_hands() {
            self.state.copy_from(&self.start);
            self.library.refill();
            for _ in 0..OPENING_HAND {
                let card = self.take_top();
                self.state.held.extend(card.map(|card| Held { card, zone: HeldIn::Hand }));
            }
            let is_kept = policy::keeps(&self.state, &attempt);
            self.tell(GameEvent::Dealt { is_kept });
            if is_kept {
                for card in policy::bottoms(&self.state, &attempt) {
                    self.bottom_from_hand(card);
                }
                return;
            }
        }
    }

    fn bottom_from_hand(&mut self, card: &'a GameCard) {
        self.remove_from_hand(card);
        self.put_in_library(Move::Mulliganed, card);
    }

    fn begin_turn(&mut self) {
        let state = &mut self.state;
        state.turn += 1;
        state.this_turn = ThisTurn { land_drops_left: 1, ..ThisTurn::default() };
        for effect in 0..state.lasting.len() {
            if let Instruction::Do(Verb::ExtraLandDrop, count) = self.state.lasting[effect] {
                self.do_verb(Verb::ExtraLandDrop, self.number(count, 1));
            }
        }
        self.state.untap();
        self.triggers = 0;
        self.tell(GameEvent::TurnBegan);
        self.trigger(Occasion::Upkeep);
        let draws = u8::from(self.state.turn > 1 || self.state.deck.rules.on_the_draw);
        let draws = draws.saturating_add(std::mem::take(&mut self.state.draws_next_turn));
        self.do_verb(Verb::Draw, draws);
        self.trigger(Occasion::NextTurn);
        // With no blockers to fear, creatures attack before anything is cast.
        self.trigger(Occasion::Attack);
        self.tell(GameEvent::MainPhaseBegan);
    }

    fn take(&mut self, action: GameAction<'a>) {
        match action {
            GameAction::PlayLand(index, drop) => self.play_land(index, drop),
            GameAction::Use { position, used, one_shots } => {
                self.use_card(position, used, one_shots)
            }
        }
        self.tell(GameEvent::Resolved);
    }

    fn end_turn(&mut self) {
        self.trigger(Occasion::EndStep);
        let GameState { held, exile, turn, deck, .. } = &mut self.state;
        if deck.as_played {
            exile.extend(
                held.extract_if(.., |it| it.zone == HeldIn::Exile(*turn)).map(|it| it.card),
            );
            let excess = self.state.hand().count().saturating_sub(MAX_HAND);
            self.give_up(Move::Discarded, excess);
        }
        self.tell(GameEvent::TurnEnded);
    }

    #[inline]
    fn tell(&mut self, event: GameEvent<'a>) {
        self.recorder.record(event, &self.state);
    }

    fn take_top(&mut self) -> Option<&'a GameCard> {
        let card = self.library.take_top()?;
        self.state.known_top.pop();
        self.state.in_library[usize::from(card)] -= 1;
        Some(self.state.deck.card(card))
    }

    /// Shuffles, and first takes out any card that was searched for.
    fn shuffle(&mut self, found: Option<CardId>) {
        self.state.known_top.clear();
        self.library.shuffle();
        found.into_iter().for_each(|card| self.library.take_out(card));
    }

    fn put_in_library(&mut self, how: Move, card: &'a GameCard) {
        match how {
            Move::Bottomed | Move::Mulliganed => self.library.put_on_bottom(card.id),
            _ => {
                self.library.put_on_top(card.id);
                self.state.known_top.push(card);
            }
        }
        self.state.in_library[usize::from(card.id)] += 1;
        self.tell(GameEvent::Moved(how, card));
    }

    fn put_in_hand(&mut self, how: Move, card: &'a GameCard) {
        self.state.held.push(Held { card, zone: HeldIn::Hand });
        self.tell(GameEvent::Moved(how, card));
    }

    fn put_in_graveyard(&mut self, how: Move, card: &'a GameCard) {
        self.state.graveyard.extend((!card.is_token).then_some(card));
        let discards = &mut self.state.this_turn.discards;
        *discards = discards.saturating_add((how == Move::Discarded).into());
        self.tell(GameEvent::Moved(how, card));
    }

    fn remove_from_hand(&mut self, card: &GameCard) {
        let is_it = |held: &Held| held.card == card && held.zone == HeldIn::Hand;
        let index = self.state.held.iter().position(is_it).expect("the policy chose from the hand");
        self.state.held.remove(index);
    }
}
