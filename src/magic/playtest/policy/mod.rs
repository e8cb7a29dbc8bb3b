//! How the simulated player decides. `docs/playtest.md` states it in words.
//!
//! Every decision is a function of the [`GameState`], which it only reads.

mod bundles;
mod choosing;
mod land_drop;
mod mulligan;
mod prices;
#[cfg(test)]
mod tests;
mod worth;

use self::{bundles::Bundles, worth::Situation};
pub(crate) use self::{
    choosing::{rank, rank_hand},
    mulligan::{bottoms, keeps},
    prices::{
        accepts, card_to_delve, land_to_discard, land_to_return, land_to_sacrifice, to_sacrifice,
    },
};
use super::{
    action::GameAction,
    deck::{CardUse, GameDeck},
    mana::ManaCounts,
    state::{GameState, Lands},
};

/// It holds nothing but scratch space.
pub(crate) struct Policy<'a> {
    bundles: Bundles<'a>,
    /// The lands in play, with one that is being considered.
    lands: Lands<'a>,
    choices: Vec<land_drop::LandChoice<'a>>,
}

impl<'a> Policy<'a> {
    pub(crate) fn new(deck: &'a GameDeck) -> Self {
        Self { bundles: Bundles::default(), lands: Lands::new(deck), choices: Vec::new() }
    }

    /// `None` ends the turn.
    pub(crate) fn next_action(&mut self, state: &GameState<'a>) -> Option<GameAction<'a>> {
        match self.land_to_play(state) {
            Some((index, drop)) => Some(GameAction::PlayLand(index, drop)),
            None => self.card_to_use(state),
        }
    }

    /// The first of the cards that together are worth the most.
    fn card_to_use(&mut self, state: &GameState<'a>) -> Option<GameAction<'a>> {
        let mana = state.mana.counts;
        let one_shot_mana =
            if state.deck.as_played { state.one_shot_mana() } else { <_>::default() };
        self.bundles.list_choices(state, mana + one_shot_mana, &Situation::of(state, 0));
        while self.bundles.has_choices() {
            let (index, spends) = self.first_of_the_best(mana, mana + one_shot_mana)?;
            let choice = &self.bundles.choices[index];
            let (position, used) = (choice.position, choice.used);
            let one_shots = state.one_shots_for(state.card_at(position), state.reduced(&used.cost));
            match one_shots.filter(|sources| spends || sources.is_empty()) {
                Some(one_shots) => return Some(GameAction::Use { position, used, one_shots }),
                // The counts overlooked a restriction or a fee.
                None => self.bundles.rule_out(index),
            }
        }
        None
    }

    /// The index of the choice to make first, and whether the plan spends one-shot mana.
    fn first_of_the_best(
        &mut self,
        mana: ManaCounts,
        with_one_shots: ManaCounts,
    ) -> Option<(usize, bool)> {
        if matches!(self.bundles.choices[..], [only] if mana.covers(only.cost)) {
            return Some((0, false));
        }
        self.bundles.combine(with_one_shots);
        let thrifty = self.bundles.best(mana, 0);
        let lavish = (with_one_shots != mana).then(|| self.bundles.best(with_one_shots, 0));
        let lavish = lavish.filter(|lavish| lavish.worth >= thrifty.worth + worth::ONE_MANA);
        let members = self.bundles.members(lavish.unwrap_or(thrifty));
        let (index, _) = members.min_by_key(|(_, choice)| casting_order(choice.used))?;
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
