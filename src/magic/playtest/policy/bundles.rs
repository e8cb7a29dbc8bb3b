//! The sets of cards that could be used in one turn: a small knapsack problem, with colours.

use super::worth::{Situation, Worth};
use crate::magic::playtest::{
    deck::{CardUse, GameCard, GameZone},
    mana::ManaCounts,
    state::{GameState, Position},
};

/// A bit for each choice.
pub(super) type Members = u16;
const MAX_CHOICES: usize = Members::BITS as usize;
/// Enough for every set of six choices. The choices worth least then wait until others are made.
const MAX_BUNDLES: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub position: Position,
    pub used: &'a CardUse,
    pub cost: ManaCounts,
    pub worth: Worth,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Bundle {
    /// The sum of its costs, less the mana that its members give back at once.
    net_cost: ManaCounts,
    /// The same, but with enough mana in all for any one member.
    needs: ManaCounts,
    pub worth: Worth,
    members: Members,
    /// Its members, and the other ways to use the same cards.
    pub cards: Members,
}

#[derive(Default)]
pub(super) struct Bundles<'a> {
    /// Most worth first.
    pub choices: Vec<Choice<'a>>,
    bundles: Vec<Bundle>,
}

impl<'a> Bundles<'a> {
    /// Lists every use of a card that is worth anything, and that `mana` could pay for.
    pub(super) fn list_choices(
        &mut self,
        state: &GameState<'a>,
        mana: ManaCounts,
        situation: &Situation,
    ) {
        self.choices.clear();
        // Only a permanent's lasting effect can bring a card below its cheapest cost.
        let limit = if state.lasting.is_empty() { mana.total() as u8 } else { u8::MAX - 1 };
        let is_in_reach = |card: &GameCard, zone: GameZone| card.cheapest[zone as usize] <= limit;
        for (index, held) in state.held.iter().enumerate() {
            if is_in_reach(held.card, GameZone::Hand) {
                self.list_uses(state, Position::Held(index), GameZone::Hand, mana, situation);
            }
        }
        if !state.deck.has_uses_beyond_the_hand {
            return;
        }
        for (index, permanent) in state.permanents.iter().enumerate() {
            if is_in_reach(permanent.card, GameZone::Battlefield)
                && permanent.can_activate(state.turn)
            {
                self.list_uses(
                    state,
                    Position::InPlay(index),
                    GameZone::Battlefield,
                    mana,
                    situation,
                );
            }
        }
        for (index, card) in state.graveyard.iter().enumerate() {
            if is_in_reach(card, GameZone::Graveyard) {
                self.list_uses(
                    state,
                    Position::InGraveyard(index),
                    GameZone::Graveyard,
                    mana,
                    situation,
                );
            }
        }
    }

    fn list_uses(
        &mut self,
        state: &GameState<'a>,
        position: Position,
        zone: GameZone,
        mana: ManaCounts,
        situation: &Situation,
    ) {
        let card = state.card_at(position);
        for used in &card.uses {
            let cost = state.reduced(&used.cost).counts();
            if mana.covers(cost) && used.from == zone && used.turns.contains(&state.turn) {
                self.add(Choice {
                    position,
                    used,
                    cost,
                    worth: situation.worth(position, card, used),
                });
            }
        }
    }

    pub(super) fn add(&mut self, choice: Choice<'a>) {
        if choice.worth > 0 {
            let mut place = self.choices.len();
            self.choices.push(choice);
            while place > 0 && self.choices[place - 1].worth < choice.worth {
                self.choices.swap(place - 1, place);
                place -= 1;
            }
            self.choices.truncate(MAX_CHOICES);
        }
    }

    pub(super) fn has_choices(&self) -> bool {
        !self.choices.is_empty()
    }

    pub(super) fn rule_out(&mut self, index: usize) {
        self.choices.remove(index);
    }

    /// Forms every set of the choices that `mana` could pay for.
    pub(super) fn combine(&mut self, mana: ManaCounts) {
        self.bundles.clear();
        self.bundles.push(Bundle::default());
        for (index, choice) in self.choices.iter().enumerate() {
            let mut cards = 0;
            for (other, it) in self.choices.iter().enumerate() {
                cards |= Members::from(it.position == choice.position) << other;
            }
            let gross = choice.cost.total();
            let net_cost =
                choice.cost.with_total(gross.saturating_sub(choice.used.benefit.refund.into()));
            for earlier in 0..self.bundles.len().min(MAX_BUNDLES.saturating_sub(self.bundles.len()))
            {
                let earlier = self.bundles[earlier];
                if earlier.cards & cards == 0 && mana.beyond(earlier.net_cost).covers(net_cost) {
                    let net_cost = earlier.net_cost.plus(net_cost);
                    self.bundles.push(Bundle {
                        net_cost,
                        needs: net_cost
                            .with_total(net_cost.total().max(earlier.needs.total()).max(gross)),
                        worth: earlier.worth + choice.worth,
                        members: earlier.members | 1 << index,
                        cards: earlier.cards | cards,
                    });
                }
            }
        }
    }

    /// The set worth most that `mana` pays for, without any of the `used_up` choices.
    pub(super) fn best(&self, mana: ManaCounts, used_up: Members) -> &Bundle {
        let mut best = &self.bundles[0];
        for bundle in &self.bundles {
            // `&` rather than `&&`, since these tests are too irregular to predict.
            let is_better = (bundle.worth > best.worth) & (bundle.members & used_up == 0);
            best = if is_better & mana.covers(bundle.needs) { bundle } else { best };
        }
        best
    }

    pub(super) fn members(&self, bundle: &Bundle) -> impl Iterator<Item = (usize, &Choice<'a>)> {
        self.choices.iter().enumerate().filter(|(index, _)| bundle.members >> index & 1 == 1)
    }

    /// A bit for each choice that `mana` would pay for by itself.
    pub(super) fn affordable(&self, mana: ManaCounts) -> Members {
        let mut affordable = 0;
        for (index, choice) in self.choices.iter().enumerate() {
            affordable |= Members::from(mana.covers(choice.cost)) << index;
        }
        affordable
    }
}
