//! Casting a spell or activating an ability, and the abilities that are set off.

use super::Game;
use crate::{
    magic::{
        cards::{
            behaviour::{CardKind, CardKinds, Instruction, Occasion, Timing, Verb},
            mechanic::Counted,
            ramp::{Modifier, Recurrence},
        },
        playtest::{
            action::{GameEvent, Move},
            deck::{CardUse, GameCard, GameZone, Reduction, SpellCost},
            mana::ManaUnit,
            policy,
            state::{OneShot, Position},
        },
    },
    sorting::sort_by_key,
};

/// Stops abilities that a player's corrections have made set each other off for ever.
const MAX_TRIGGERS: usize = 60;

impl<'a> Game<'a, '_> {
    pub(super) fn use_card(
        &mut self,
        position: Position,
        used: &'a CardUse,
        one_shots: Vec<OneShot<'a>>,
    ) {
        let (card, cost) = (self.state.card_at(position), self.state.reduced(&used.cost));
        self.state.mana.pay(cost, &Vec::from_iter(one_shots.iter().map(|(_, source)| *source)));
        let spent = self.take_out(position, used, one_shots);
        self.tell(GameEvent::Used { card, used, paid: cost.least() });
        self.pay_for_reductions(&used.cost, cost.less);
        for source in spent {
            self.put_in_graveyard(Move::SpentForMana, source);
            let is_ritual = source.mana(Recurrence::Ritual).is_some();
            if !is_ritual {
                self.trigger_one(source, Occasion::Dies);
            } else if !source.is(CardKind::Permanent) {
                self.trigger_one(source, Occasion::Played);
            }
        }
        if used.modifiers.contains(Modifier::DiscardsLand)
            && let Some(land) = policy::land_to_discard(&self.state)
        {
            self.remove_from_hand(land);
            self.put_in_graveyard(Move::Discarded, land);
        }
        self.state.this_turn.has_cast_for_free |= used.is_free_play;
        self.spell_was_cast(used.cost.kinds);
        if used.from != used.to && used.to == GameZone::Battlefield {
            self.enter(card, used);
        }
        self.follow(&used.instructions, card);
        used.search.iter().for_each(|finder| self.search(finder, used));
        match used.to {
            GameZone::Graveyard if !card.is_token => self.state.graveyard.push(card),
            GameZone::Exile => self.state.exile.push(card),
            _ => {}
        }
        let discards = &mut self.state.this_turn.discards;
        *discards = discards.saturating_add(used.is_in_place_of_casting().into());
    }

    /// Removes the card and the one-shot sources that paid for it, and returns those.
    fn take_out(
        &mut self,
        position: Position,
        used: &CardUse,
        one_shots: Vec<OneShot>,
    ) -> Vec<&'a GameCard> {
        let stays = used.from == used.to;
        if let (Position::InPlay(index), true) = (position, stays) {
            self.state.permanents[index].used = self.state.turn;
        }
        if one_shots.is_empty() {
            (!stays).then(|| self.state.remove(position));
            return Vec::new();
        }
        let mut leaving: Vec<_> = one_shots.into_iter().map(|(position, _)| position).collect();
        let spent = leaving.iter().map(|&position| self.state.card_at(position)).collect();
        leaving.extend((!stays).then_some(position));
        sort_by_key(&mut leaving, |position| *position);
        for position in leaving.into_iter().rev() {
            self.state.remove(position);
        }
        spent
    }

    /// Delve exiles cards, and convoke and improvise tap permanents.
    fn pay_for_reductions(&mut self, cost: &SpellCost, less: u32) {
        for &(_, reduction) in &cost.reductions {
            let needed = less.saturating_sub(self.state.reduction_by_permanents(cost.kinds));
            let count = self.state.count(reduction).min(needed as usize);
            match reduction {
                Reduction::For(Counted::Delve) => (0..count).for_each(|_| {
                    let card = self.state.graveyard.remove(policy::card_to_delve(&self.state));
                    self.state.exile.push(card);
                    self.tell(GameEvent::Moved(Move::Delved, card));
                }),
                Reduction::For(Counted::Convoke | Counted::Improvise) => {
                    let tapped = &mut self.state.this_turn.helpers_tapped;
                    *tapped = tapped.saturating_add(count as u8);
                }
                _ => {}
            }
        }
    }

    fn enter(&mut self, card: &'a GameCard, used: &CardUse) {
        let lasting = self.state.lasting.len();
        self.state.add_permanent(card);
        let lacks_a_land = used.modifiers.contains(Modifier::Aura) && self.state.mana.amount() == 0;
        if let Some(source) =
            card.mana(Recurrence::EachTurn).filter(|_| !card.is_slow && !lacks_a_land)
        {
            self.state.mana.add_source(source);
        }
        for index in lasting..self.state.lasting.len() {
            match self.state.lasting[index] {
                Instruction::Do(verb @ Verb::ExtraLandDrop, count) => {
                    self.do_verb(verb, self.number(count, card.x))
                }
                Instruction::CreaturesAdd(mana) => {
                    // Lands were tapped first, so the mana that is left is the creatures'.
                    let state = &mut self.state;
                    let ready = state.permanents.iter().filter(|it| {
                        it.card.is(CardKind::Creature)
                            && it.card.source.is_some()
                            && it.is_ready(state.turn)
                    });
                    let untapped = (ready.count() as u32).min(state.mana.amount());
                    (0..untapped).for_each(|_| state.mana.add_unit(ManaUnit::plain(mana)));
                }
                _ => {}
            }
        }
    }

    fn spell_was_cast(&mut self, kinds: CardKinds) {
        if !self.state.reacts_to.is_disjoint(kinds) {
            let reacts =
                |timing: &Timing| matches!(timing, Timing::Spell(it) if !it.is_disjoint(kinds));
            self.trigger_all(&|_| true, &reacts);
        }
    }

    #[inline]
    pub(super) fn trigger(&mut self, occasion: Occasion) {
        if self.state.occasions.contains(occasion) {
            let turn = self.state.turn;
            let is_due = |entered| occasion != Occasion::NextTurn || entered + 1 == turn;
            self.trigger_all(&is_due, &|timing| *timing == Timing::When(occasion));
        }
    }

    #[inline]
    pub(super) fn trigger_one(&mut self, card: &'a GameCard, occasion: Occasion) {
        if card.occasions.contains(occasion) {
            self.resolve_triggers(card, &|timing| *timing == Timing::When(occasion));
        }
    }

    /// `is_due` is asked about the turn on which each permanent entered.
    fn trigger_all(&mut self, is_due: &dyn Fn(u8) -> bool, happens: &dyn Fn(&Timing) -> bool) {
        for index in 0..self.state.permanents.len() {
            // An ability may have sacrificed a permanent.
            if let Some(permanent) =
                self.state.permanents.get(index).filter(|it| is_due(it.entered))
            {
                self.resolve_triggers(permanent.card, happens);
            }
        }
    }

    fn resolve_triggers(&mut self, card: &'a GameCard, happens: &dyn Fn(&Timing) -> bool) {
        for ability in card.triggers.iter().filter(|ability| happens(&ability.timing)) {
            if self.triggers < MAX_TRIGGERS && policy::accepts(&self.state, &ability.instructions) {
                self.triggers += 1;
                self.tell(GameEvent::Triggered(card));
                self.follow(&ability.instructions, card);
            }
        }
    }
}
