//! Following a card's instructions.

use super::Game;
use crate::magic::{
    cards::behaviour::{Count, Dig, Instruction, Occasion, Verb},
    playtest::{
        action::{GameEvent, Move},
        deck::GameCard,
        mana::ManaUnit,
        policy,
        state::{Held, HeldIn, Position},
    },
};

/// Further tokens are not made, so that no correction can slow the games to a halt.
const MAX_PERMANENTS: usize = 60;

impl<'a> Game<'a, '_> {
    /// Stops at a price that cannot be paid.
    pub(super) fn follow(&mut self, instructions: &[Instruction], card: &GameCard) {
        for &instruction in instructions {
            match instruction {
                Instruction::Do(verb, count) => {
                    let count = self.number(count, card.x);
                    if verb == Verb::PayDiscard && self.state.hand().count() < count.into() {
                        return;
                    }
                    self.do_verb(verb, count);
                }
                Instruction::Dig(dig) => self.dig(dig, self.number(dig.depth, card.x)),
                Instruction::Create(token, count) => {
                    let room = MAX_PERMANENTS.saturating_sub(self.state.permanents.len());
                    let token = self.state.deck.token(token);
                    for _ in 0..room.min(self.number(count, card.x).into()) {
                        self.state.add_permanent(token);
                        self.tell(GameEvent::Moved(Move::Created, token));
                    }
                }
                Instruction::Add(mana) => {
                    self.state.mana.add_unit(ManaUnit::plain(mana));
                    self.state.mana.from_one_shots += 1;
                }
                Instruction::PaySacrifice(kinds) => {
                    let Some(index) = policy::to_sacrifice(&self.state, kinds, card) else {
                        return;
                    };
                    let sacrificed = self.state.remove(Position::InPlay(index));
                    self.put_in_graveyard(Move::Sacrificed, sacrificed);
                    self.trigger_one(sacrificed, Occasion::Dies);
                }
                Instruction::Reduce(..) | Instruction::CreaturesAdd(_) => {}
            }
        }
    }

    pub(super) fn number(&self, count: Count, x: u8) -> u8 {
        match count {
            Count::Fixed(count) => count,
            Count::X => x,
            Count::Lands => self.state.lands.all.len().min(Count::MAX.into()) as u8,
        }
    }

    pub(super) fn do_verb(&mut self, verb: Verb, count: u8) {
        let state = &mut self.state;
        let add = |counter: &mut u8| *counter = counter.saturating_add(count);
        match verb {
            Verb::Draw | Verb::Mill | Verb::Impulse | Verb::ImpulseUntilNextTurn => {
                (0..count).for_each(|_| self.move_top(verb))
            }
            Verb::Scry | Verb::Surveil | Verb::Reorder | Verb::ReorderOrShuffle => {
                self.arrange_top(verb, count)
            }
            Verb::Discard | Verb::PayDiscard => self.give_up(Move::Discarded, count.into()),
            Verb::PutBack => self.give_up(Move::PutBack, count.into()),
            Verb::PutLand | Verb::PutLandTapped => {
                (0..count).for_each(|_| self.put_land_from_hand(verb == Verb::PutLandTapped))
            }
            Verb::DrawNextTurn => add(&mut state.draws_next_turn),
            Verb::ExtraLandDrop => add(&mut state.this_turn.land_drops_left),
            Verb::AnimateLand => {
                let lands = state.lands.all.len().min(Count::MAX.into()) as u8;
                state.animated_lands = lands.min(state.animated_lands + count);
            }
        }
    }

    /// Discards or puts back the cards that the policy wants least.
    pub(super) fn give_up(&mut self, how: Move, count: usize) {
        if count == 0 {
            return;
        }
        let mut hand = std::mem::take(&mut self.seen);
        policy::rank_hand(&self.state, &mut hand);
        for card in hand.drain(..).rev().take(count) {
            self.remove_from_hand(card);
            match how {
                Move::Discarded => self.put_in_graveyard(how, card),
                _ => self.put_in_library(how, card),
            }
        }
        self.seen = hand;
    }

    fn move_top(&mut self, verb: Verb) {
        let Some(card) = self.take_top() else { return };
        match verb {
            Verb::Draw => self.put_in_hand(Move::Drawn, card),
            Verb::Mill => self.put_in_graveyard(Move::Milled, card),
            _ => {
                let until = self.state.turn + u8::from(verb == Verb::ImpulseUntilNextTurn);
                self.state.held.push(Held { card, zone: HeldIn::Exile(until) });
                self.tell(GameEvent::Moved(Move::ExiledToPlay, card));
            }
        }
    }

    fn arrange_top(&mut self, verb: Verb, count: u8) {
        let mut seen = self.look(count);
        let wanted = policy::rank(&self.state, &mut seen);
        for (rank, card) in seen.drain(..).enumerate().rev() {
            match verb {
                Verb::Scry if rank >= wanted => self.put_in_library(Move::Bottomed, card),
                Verb::Surveil if rank >= wanted => self.put_in_graveyard(Move::Milled, card),
                _ => self.put_in_library(Move::LeftOnTop, card),
            }
        }
        self.seen = seen;
        if verb == Verb::ReorderOrShuffle && wanted == 0 {
            self.shuffle(None);
            self.tell(GameEvent::Shuffled);
        }
    }

    fn dig(&mut self, Dig { take, kinds, mills, .. }: Dig, depth: u8) {
        let mut seen = self.look(depth);
        policy::rank(&self.state, &mut seen);
        for card in seen.extract_if(.., |card| !card.kinds.is_disjoint(kinds)).take(take.into()) {
            self.put_in_hand(Move::Taken, card);
        }
        for card in seen.drain(..) {
            match mills {
                true => self.put_in_graveyard(Move::Milled, card),
                false => self.put_in_library(Move::Bottomed, card),
            }
        }
        self.seen = seen;
    }

    fn look(&mut self, count: u8) -> Vec<&'a GameCard> {
        let mut seen = std::mem::take(&mut self.seen);
        seen.extend((0..count).map_while(|_| self.take_top()));
        seen
    }
}
