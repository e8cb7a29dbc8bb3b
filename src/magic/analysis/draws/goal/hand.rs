//! Judging one hand by a goal.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{GoalPolicy, ROUNDING, counter::Counter};
use crate::{
    magic::{
        analysis::draws::{CardGroup, DrawQuery, Unanswerable},
        playtest::mulligans::Decision,
        rules::{GameRules, Hand, Library, OPENING_HAND, SCREW_LANDS},
    },
    words::counted,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GoalVerdict {
    /// The chance of the goal after each choice. The smallest hand has no mulligan.
    pub keep: f64,
    pub mulligan: Option<f64>,
    /// The full names of the cards that go to the bottom.
    pub bottom: Vec<String>,
    /// What is still to draw, as in "1 land, with 17 outs".
    pub missing: Vec<String>,
}

impl GoalVerdict {
    pub(crate) fn decision(&self) -> Decision {
        match self.mulligan {
            Some(mulligan) if self.keep <= mulligan - ROUNDING => Decision::Mulligan,
            _ => Decision::Keep,
        }
    }
}

impl DrawQuery {
    /// `policy` is this goal's own.
    pub(crate) fn judge(
        &self,
        hand: &Hand,
        policy: &GoalPolicy,
        deck: &Library,
        rules: GameRules,
    ) -> Result<GoalVerdict, Unanswerable> {
        let is_typed = self.conditions.iter().any(|it| matches!(it.of, CardGroup::Custom(_)));
        if is_typed || self.deck_size.is_some_and(|size| size != deck.size()) {
            return Err(Unanswerable::NotOfThisDeck);
        }
        let mut counter = Counter::new(self, deck, rules)?;
        let groups = |name: &str| deck.card(name).map_or(0, |card| self.groups_of(card));
        let classes = counter.classes.clone();
        let by_class = |names: &[&String]| -> Vec<u32> {
            let of = |class: u32| names.iter().filter(|name| groups(name) == class).count() as u32;
            classes.iter().map(|class| of(class.groups)).collect()
        };
        let names = least_wanted_first(hand, deck);
        let seven = by_class(&names);
        let mut best = (f64::MIN, Vec::new());
        for bottom in names.iter().copied().combinations((OPENING_HAND - hand.size()) as usize) {
            let kept = seven.iter().zip(by_class(&bottom)).map(|(all, gone)| all - gone);
            let chance = counter.chance(&seven, &kept.collect_vec())?;
            if chance > best.0 + ROUNDING {
                best = (chance, bottom);
            }
        }
        let (keep, bottom) = best;
        let missing = self.conditions.iter().enumerate().filter_map(|(index, condition)| {
            let count =
                |names: &[&String]| names.iter().map(|it| groups(it) >> index & 1).sum::<u32>();
            let short = condition.count.saturating_sub(count(&names) - count(&bottom));
            let outs = counted(condition.of.size(deck) - count(&names), "out");
            (short > 0).then(|| format!("{}, with {outs}", self.group_words(index, short)))
        });
        Ok(GoalVerdict {
            keep,
            mulligan: policy.steps.get(hand.mulligans() as usize + 1).map(|step| step.chance),
            missing: missing.collect(),
            bottom: bottom.into_iter().cloned().collect(),
        })
    }
}

/// The order for cards that the goal cannot tell apart: spare lands, then spells from the costliest.
fn least_wanted_first<'a>(hand: &'a Hand, deck: &Library) -> Vec<&'a String> {
    let mut names = hand.names().iter().collect_vec();
    deck.sort_hand(&mut names);
    let is_land = |name: &&&String| deck.card(name).is_some_and(|card| card.makes.is_some());
    let spare = names.iter().filter(is_land).count().saturating_sub(SCREW_LANDS as usize);
    names[spare..].reverse();
    names
}
