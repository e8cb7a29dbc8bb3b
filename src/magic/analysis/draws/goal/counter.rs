//! The chance of a goal from each opening hand. A hand is its number of cards from each class.

use std::iter::zip;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Sevens;
use crate::{
    magic::{
        analysis::draws::{
            Comparison, DrawQuery, Unanswerable,
            count::{self, Class, Steps},
        },
        rules::{GameRules, Library, OPENING_HAND},
    },
    odds::choose,
};

/// The work limit, which takes about a second.
const MAX_STEPS: usize = 4_000_000;

pub(super) struct Counter {
    pub classes: Vec<Class>,
    wanted: Vec<u32>,
    deck_size: u32,
    draws: u32,
    /// The chance of drawing so many more of each group from these classes.
    known: FxHashMap<(Vec<u32>, Vec<Class>), f64>,
    steps: Steps,
}

impl Counter {
    pub(super) fn new(
        goal: &DrawQuery,
        deck: &Library,
        rules: GameRules,
    ) -> Result<Self, Unanswerable> {
        if !goal.is_goal() {
            return Err(Unanswerable::NotAGoal);
        }
        let (deck_size, classes) = goal.classes(deck)?;
        Ok(Self {
            classes,
            wanted: goal.conditions.iter().map(|condition| condition.count).collect(),
            deck_size,
            draws: rules.draws_by(goal.turn.get().into()).min(deck_size - OPENING_HAND),
            known: FxHashMap::default(),
            steps: Steps(MAX_STEPS),
        })
    }

    /// With their chances if at least `smallest` of the cards are kept.
    pub(super) fn every_seven(&mut self, smallest: u32) -> Result<Vec<Sevens>, Unanswerable> {
        let cards: Vec<_> = self.classes.iter().map(|class| class.cards).collect();
        let mut all = Vec::new();
        for seven in self.parts_of(&cards, OPENING_HAND)? {
            let mut if_kept = [0.0_f64; _];
            for size in smallest..=OPENING_HAND {
                for kept in self.parts_of(&seven, size)? {
                    let best = &mut if_kept[size as usize];
                    *best = best.max(self.chance(&seven, &kept)?);
                }
            }
            let ways: f64 = zip(&cards, &seven).map(|(&all, &dealt)| choose(all, dealt)).product();
            let chance = ways / choose(self.deck_size, OPENING_HAND);
            all.push(Sevens { chance, held: self.held(&seven), if_kept });
        }
        Ok(all)
    }

    /// The chance that the draws complete the goal, when `kept` is what stays of `seven`.
    pub(super) fn chance(&mut self, seven: &[u32], kept: &[u32]) -> Result<f64, Unanswerable> {
        let short = zip(&self.wanted, self.held(kept)).map(|(all, held)| all - held).collect_vec();
        if short.iter().any(|cards| *cards > self.draws) {
            return Ok(0.0);
        }
        // Groups that are complete no longer tell classes apart, so many hands share one count.
        let open: u32 = short.iter().positions(|cards| *cards > 0).map(|group| 1 << group).sum();
        let left =
            zip(&self.classes, seven).map(|(it, dealt)| (it.groups & open, it.cards - dealt));
        let key = (short, Class::merged(left));
        if let Some(&chance) = self.known.get(&key) {
            return Ok(chance);
        }
        let conditions = key.0.iter().map(|&cards| (Comparison::AtLeast, cards)).collect_vec();
        let hands = count::hands(&key.1, &conditions, self.draws, &mut self.steps)
            .ok_or(Unanswerable::TooManyHands)?;
        let all = choose(self.deck_size - OPENING_HAND, self.draws);
        Ok(*self.known.entry(key).or_insert((hands[self.draws as usize] / all).min(1.0)))
    }

    fn held(&self, hand: &[u32]) -> Vec<u32> {
        let of_group = |group: usize| -> u32 {
            zip(&self.classes, hand).map(|(class, cards)| cards * (class.groups >> group & 1)).sum()
        };
        self.wanted.iter().enumerate().map(|(group, &all)| of_group(group).min(all)).collect()
    }

    /// Every way to take `size` cards from so many of each class.
    fn parts_of(&mut self, whole: &[u32], size: u32) -> Result<Vec<Vec<u32>>, Unanswerable> {
        let mut parts = vec![(Vec::new(), size)];
        let mut later: u32 = whole.iter().sum();
        for &cards in whole {
            later -= cards;
            for (part, left) in std::mem::take(&mut parts) {
                for taken in left.saturating_sub(later)..=left.min(cards) {
                    self.steps.take().ok_or(Unanswerable::TooManyHands)?;
                    parts.push(([&part[..], &[taken]].concat(), left - taken));
                }
            }
        }
        Ok(parts.into_iter().map(|(part, _)| part).collect())
    }
}
