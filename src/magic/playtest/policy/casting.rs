//! Choosing the spells to cast and the abilities to activate.

use super::{
    Policy,
    knapsack::{Cards, Item},
    worth::{ONE_MANA, Situation},
};
use crate::magic::playtest::{
    action::GameAction,
    deck::{CardUse, GameCard, GameZone, LandDrop},
    mana::ManaCounts,
    state::{GameState, Position},
};

impl<'a> Policy<'a> {
    /// The first of the cards that together are worth the most.
    pub(super) fn card_to_use(&mut self, state: &GameState<'a>) -> Option<GameAction<'a>> {
        let mana = state.mana.counts;
        let most = if state.deck.as_played { mana + state.one_shot_mana() } else { mana };
        if most.total() == 0 && !state.deck.has_free_uses {
            return None;
        }
        self.list_uses(state, most, &Situation::of(state, 0));
        while !self.uses.items.is_empty() {
            let (index, spends) = self.first_of_the_best(mana, most)?;
            let (position, used) = self.uses.items[index].label;
            let one_shots = state.one_shots_for(state.card_at(position), state.reduced(&used.cost));
            match one_shots.filter(|sources| spends || sources.is_empty()) {
                Some(one_shots) => return Some(GameAction::Use { position, used, one_shots }),
                // The counts overlooked a restriction or a fee.
                None => drop(self.uses.items.remove(index)),
            }
        }
        None
    }

    /// A spell such as Brainstorm, if this turn's plan has one, goes before the land `drop` while a
    /// fetch land in hand could then shuffle away what it puts back.
    pub(super) fn before_fetching(
        &mut self,
        state: &GameState<'a>,
        drop: &LandDrop,
    ) -> Option<GameAction<'a>> {
        let puts_back = |card: &GameCard| card.uses.iter().any(|used| used.benefit.puts_back);
        let fetches = |card| state.drops_of(card).any(|drop| drop.mode.fetches.is_some());
        (state.deck.has_put_backs
            && state.mana.counts.total() > 0
            && state.known_top.is_empty()
            && state.hand().any(puts_back)
            && state.hand().any(fetches))
        .then_some(())?;
        let is_untapped = state.is_untapped(drop.mode.entry, &state.lands, state.turn, None);
        let mana = state.mana.counts + if is_untapped { drop.counts } else { <_>::default() };
        self.list_uses(state, mana, &Situation::of(state, 1));
        self.uses.work_out_ceilings();
        let plan = self.uses.best(mana, self.uses.affordable(mana), 0);
        let mut planned = self.uses.chosen(plan.members).map(|(_, item)| item.label);
        let (position, used) = planned.find(|(_, used)| {
            used.benefit.puts_back && state.mana.can_pay(state.reduced(&used.cost))
        })?;
        Some(GameAction::Use { position, used, one_shots: Vec::new() })
    }

    /// Lists every use of a card that is worth anything, and that `mana` could pay for.
    pub(super) fn list_uses(
        &mut self,
        state: &GameState<'a>,
        mana: ManaCounts,
        situation: &Situation,
    ) {
        self.uses.items.clear();
        // Only a permanent's lasting effect can bring a card below its cheapest cost.
        let limit = if state.lasting.is_empty() { mana.total() as u8 } else { u8::MAX - 1 };
        let is_in_reach = |card: &GameCard, zone: GameZone| card.cheapest[zone as usize] <= limit;
        let mut bit: Cards = 1;
        let mut list = |position, card: &'a GameCard, zone| {
            for used in &card.uses {
                let cost = state.reduced(&used.cost).counts();
                if mana.covers(cost)
                    && used.from == zone
                    && used.turns.contains(&state.turn)
                    && let worth @ 1.. = situation.worth(position, card, used)
                {
                    let refund = used.benefit.refund;
                    self.uses.add(Item { label: (position, used), cost, refund, card: bit, worth });
                }
            }
            bit = bit.rotate_left(1);
        };
        for (index, held) in state.held.iter().enumerate() {
            if is_in_reach(held.card, GameZone::Hand) {
                list(Position::Held(index), held.card, GameZone::Hand);
            }
        }
        // One of each token is enough, since the plan is made again after every action.
        let mut last_token = None;
        for (index, it) in state.permanents.iter().enumerate() {
            if is_in_reach(it.card, GameZone::Battlefield)
                && last_token != Some(it.card.id)
                && it.can_activate(state.turn)
            {
                last_token = it.card.is_token.then_some(it.card.id);
                list(Position::InPlay(index), it.card, GameZone::Battlefield);
            }
        }
        if state.deck.has_flashback {
            for (index, card) in state.graveyard.iter().enumerate() {
                if is_in_reach(card, GameZone::Graveyard) {
                    list(Position::InGraveyard(index), card, GameZone::Graveyard);
                }
            }
        }
    }

    /// The index of the use to make first, and whether the plan spends one-shot mana.
    fn first_of_the_best(
        &mut self,
        mana: ManaCounts,
        with_one_shots: ManaCounts,
    ) -> Option<(usize, bool)> {
        if matches!(&self.uses.items[..], [only] if mana.covers(only.cost)) {
            return Some((0, false));
        }
        self.uses.work_out_ceilings();
        let best = |mana| self.uses.best(mana, self.uses.affordable(mana), 0);
        let thrifty = best(mana);
        let lavish = (with_one_shots != mana).then(|| best(with_one_shots));
        let lavish = lavish.filter(|lavish| lavish.worth >= thrifty.worth + ONE_MANA);
        let chosen = self.uses.chosen(lavish.unwrap_or(thrifty).members);
        let (index, _) = chosen.min_by_key(|(_, item)| casting_order(item.label.1))?;
        Some((index, lavish.is_some()))
    }
}

/// Mana first, since it may pay for more. Then cards, which may change the plan. A spell that
/// grows cheaper comes last.
fn casting_order(used: &CardUse) -> u8 {
    match () {
        () if used.benefit.refund > 0 => 0,
        () if used.benefit.is_ramp || used.benefit.recurs => 1,
        () if !used.cost.reductions.is_empty() => 4,
        () if used.benefit.depth > 0 => 2,
        () => 3,
    }
}
