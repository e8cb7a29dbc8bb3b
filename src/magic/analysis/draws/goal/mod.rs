//! The best London mulligans for a goal of "at least" groups, counted exactly. For hands of k cards:
//!
//! ```text
//! keep(hand, k) = the best, over what goes to the bottom, of the chance of drawing the rest
//! V(k)          = the mean, over sevens, of max(keep(hand, k), V(k − 1))
//! ```
//!
//! The smallest hand is always kept, a free mulligan repeats a size, and cards on the bottom are
//! not drawn.

mod counter;
mod hand;
mod keep_rule;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::hand::GoalVerdict;
use self::{counter::Counter, keep_rule::KeepRule};
use super::{Comparison, DrawQuery, Unanswerable};
use crate::{
    magic::rules::{GameRules, Library, OPENING_HAND},
    words::counted,
};

/// Chances that differ by less than this are equal but for rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GoalPolicy {
    /// One for each number of mulligans taken, from none.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub size: u32,
    /// The chance of the goal, before these seven cards are seen.
    pub chance: f64,
    /// The share of sevens that are kept.
    pub kept: f64,
    /// Whether the next mulligan keeps as many cards.
    is_free: bool,
    /// Which hands to keep, in words.
    pub rule: String,
}

/// All the sevens that have the same number of cards from each class.
struct Sevens {
    chance: f64,
    /// The cards that they have of each group, up to the number that the goal asks for.
    held: Vec<u32>,
    /// keep(hand, k), by k.
    if_kept: [f64; OPENING_HAND as usize + 1],
}

impl DrawQuery {
    /// Whether every condition is "at least", so that a mulligan can aim for it.
    pub(crate) fn is_goal(&self) -> bool {
        self.conditions.iter().all(|condition| condition.bound == Comparison::AtLeast)
    }

    pub(crate) fn best_mulligans(
        &self,
        deck: &Library,
        rules: GameRules,
    ) -> Result<GoalPolicy, Unanswerable> {
        let smallest = u32::from(self.smallest_hand.get());
        let sevens = Counter::new(self, deck, rules)?.every_seven(smallest)?;
        let sizes = (0..=rules.most_mulligans()).map(|taken| rules.hand_size(taken));
        let mut steps = Vec::<Step>::new();
        for size in sizes.filter(|size| *size >= smallest).rev() {
            let mulligan = steps.last().map_or(0.0, |step| step.chance);
            let keep = |seven: &Sevens| seven.if_kept[size as usize];
            let is_kept = |seven: &Sevens| keep(seven) > mulligan - ROUNDING;
            let chance: f64 = sevens.iter().map(|it| it.chance * keep(it).max(mulligan)).sum();
            steps.push(Step {
                size,
                chance: chance.min(1.0),
                kept: sevens.iter().filter(|it| is_kept(it)).map(|it| it.chance).sum(),
                is_free: steps.last().is_some_and(|next| next.size == size),
                rule: KeepRule::new(&sevens, &is_kept, self).sentence(self),
            });
        }
        steps.reverse();
        Ok(GoalPolicy { steps })
    }
}

impl GoalPolicy {
    pub(crate) fn chance(&self) -> f64 {
        self.steps[0].chance
    }
}

impl Step {
    pub(crate) fn hand_words(&self) -> String {
        match self.is_free {
            true => "7 cards, with a free mulligan".to_owned(),
            false => counted(self.size, "card"),
        }
    }
}
