//! Which hands to keep, as a rule that a player can remember.

use std::{cmp::Reverse, collections::BTreeMap, iter::zip};

use super::Sevens;
use crate::{
    magic::analysis::draws::DrawQuery,
    sorting::sort_by_key,
    words::{listed, percent, some},
};

/// The most kinds of hand that a rule lists.
const MAX_KINDS: usize = 6;
/// So many kinds are easier to remember as "at most so many cards short".
const KINDS_TO_REPLACE: usize = 3;

/// Every hand that it describes is a keep.
pub(super) struct KeepRule {
    /// A hand that lacks at most so many of the goal's cards.
    pub most_short: Option<u32>,
    /// A hand that has at least these numbers of each group.
    pub kinds: Vec<Vec<u32>>,
    /// The share of sevens that are keeps too, though the rule does not describe them.
    pub others: f64,
}

impl KeepRule {
    pub(super) fn new(
        sevens: &[Sevens],
        is_kept: &dyn Fn(&Sevens) -> bool,
        goal: &DrawQuery,
    ) -> Self {
        let mut all_kept = BTreeMap::<&[u32], bool>::new();
        sevens.iter().for_each(|it| *all_kept.entry(&it.held).or_insert(true) &= is_kept(it));
        let with = |verdict: bool| -> Vec<_> {
            all_kept.iter().filter(|(_, it)| **it == verdict).map(|(held, _)| *held).collect()
        };
        let doubtful = with(false);
        if doubtful.is_empty() {
            return Self { most_short: None, kinds: vec![Vec::new()], others: 0.0 };
        }
        // A kind sorts after every kind that it covers, so only the least ones are collected.
        let mut kinds = Vec::<Vec<u32>>::new();
        for held in with(true) {
            if !kinds.iter().any(|kind| covers(held, kind))
                && !doubtful.iter().any(|other| covers(other, held))
            {
                kinds.push(held.to_vec());
            }
        }
        let always =
            doubtful.iter().map(|held| short(held, goal)).min().unwrap_or(0).checked_sub(1);
        let is_within = |kind: &[u32], most: u32| short(kind, goal) <= most;
        let most_short = always.filter(|&most| {
            kinds.iter().filter(|kind| is_within(kind, most)).count() >= KINDS_TO_REPLACE
        });
        kinds.retain(|kind| most_short.is_none_or(|most| !is_within(kind, most)));
        sort_by_key(&mut kinds, |kind| Reverse((short(kind, goal), kind.clone())));
        kinds.truncate(MAX_KINDS);
        let mut rule = Self { most_short, kinds, others: 0.0 };
        let others = sevens.iter().filter(|it| is_kept(it) && !rule.describes(&it.held, goal));
        rule.others = others.map(|it| it.chance).sum();
        rule
    }

    pub(super) fn describes(&self, held: &[u32], goal: &DrawQuery) -> bool {
        self.most_short.is_some_and(|most| short(held, goal) <= most)
            || self.kinds.iter().any(|kind| covers(held, kind))
    }

    pub(super) fn sentence(&self, goal: &DrawQuery) -> String {
        let kind = |counts: &Vec<u32>| {
            let groups = counts.iter().enumerate().filter(|(_, count)| **count > 0);
            listed(
                &groups.map(|(index, &count)| goal.group_words(index, count)).collect::<Vec<_>>(),
            )
        };
        let Some(mut ways) = self.kinds.iter().map(kind).collect::<Option<Vec<_>>>() else {
            return "Keep any hand.".to_owned();
        };
        let all_but = |most| format!("all but {} of the goal", some(most as u8, "card"));
        ways.splice(0..0, self.most_short.map(all_but));
        let others = percent(self.others);
        match (ways.join("; or "), self.others > 0.0) {
            (ways, _) if ways.is_empty() => "No simple rule fits, so judge each hand.".to_owned(),
            (ways, false) => format!("Keep with {ways}."),
            (ways, true) => format!("Keep with {ways}. Another {others} of hands are keeps too."),
        }
    }
}

fn covers(held: &[u32], least: &[u32]) -> bool {
    zip(held, least).all(|(held, least)| held >= least)
}

/// How many of the goal's cards a hand lacks.
fn short(held: &[u32], goal: &DrawQuery) -> u32 {
    zip(&goal.conditions, held).map(|(it, held)| it.count - held).fold(0, u32::saturating_add)
}
