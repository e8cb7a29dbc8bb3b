//! A query with the limits that the oracle's pruning needs.

use itertools::Itertools;

use crate::magic::{
    cards::land::Amount,
    exact::{
        compile::CompiledQuery,
        land_class::{LandClass, LandUse, UntappedWhen},
        payments::{Payment, PipGroups, Pips},
        prerequisites::Prerequisites,
    },
    rules::ManaBase,
};

pub(super) struct Limits {
    pub payments: Vec<Payment>,
    pub option_sets: Vec<Vec<u16>>,
    pub groups: PipGroups,
    /// Finishing one symbol's sources at a time lets the sweep drop plans early.
    pub classes: Vec<(LandClass, u32)>,
    /// The pips that some land pays only if a condition is met, as a verge does.
    pub conditional_pips: Pips,
    /// The distinct conditions on which lands enter untapped, apart from revealing a card.
    pub entries: Vec<Prerequisites>,
    /// For each set of pips that a last drop can pay, what such a land asks for to enter untapped.
    pub last_drops: Vec<(Pips, Prerequisites)>,
    /// The lowest cap on lands in play that a fast land sets, or `u32::MAX`.
    pub tightest_limit: u32,
    /// How many lands such as Urborg may be asked for by a land that pays no pip.
    pub granting_lands: u32,
    pub surplus: Surplus,
    /// Some land can filter, which takes one more land than the cost has mana.
    pub filters: bool,
}

/// What the lands that make several mana could add to one payment.
#[derive(Clone, Copy)]
pub(super) struct Surplus {
    pub lands: u32,
    /// The most that one of them makes beyond its first mana.
    pub each: u32,
    /// One of them makes its extra mana only if a condition is met, as Tron does.
    pub is_conditional: bool,
}

/// The pips that a set of lands could pay, and the conditions that they could meet.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Capabilities {
    pub pays: Pips,
    pub provides: Prerequisites,
}

impl Limits {
    pub(super) fn new(base: &ManaBase, query: &CompiledQuery) -> Self {
        let uses = || query.classes.iter().flat_map(|(class, _)| &class.uses);
        let makes_several = |usage: &LandUse| usage.amount > Amount::One;
        let with_surplus = query.classes.iter().filter(|(it, _)| it.uses.iter().any(makes_several));
        let limit = |usage: &LandUse| match usage.untapped {
            UntappedWhen::WithAtMost(others) => others + 1,
            _ => u32::MAX,
        };
        let entries = uses().map(|usage| usage.untapped.prerequisites());
        let last_drops = uses().filter(|usage| usage.untapped != UntappedWhen::Never);
        let conditional = uses().filter(|usage| !usage.activation.is_empty());
        Self {
            payments: query.cost.payments().to_vec(),
            option_sets: query.cost.option_sets.clone(),
            groups: query.cost.groups,
            classes: query.classes.iter().cloned().sorted_by_key(|(it, _)| !it.pays()).collect(),
            conditional_pips: conditional.fold(0, |pips, usage| pips | usage.pays),
            entries: entries.filter(|&it| !Prerequisites::REVEALS.covers(it)).unique().collect(),
            last_drops: last_drops
                .map(|it| (it.pays, it.untapped.prerequisites()))
                .unique()
                .collect(),
            tightest_limit: uses().map(limit).min().unwrap_or(u32::MAX),
            granting_lands: base.types_for_each_land().len() as u32,
            surplus: Surplus {
                lands: with_surplus.map(|(_, copies)| copies).sum(),
                each: uses().map(|usage| u32::from(usage.amount.gross()) - 1).max().unwrap_or(0),
                is_conditional: uses().any(|it| makes_several(it) && !it.activation.is_empty()),
            },
            filters: uses().any(|usage| usage.amount == Amount::Filtered),
        }
    }

    pub(super) fn land_count(&self) -> u32 {
        self.classes.iter().map(|(_, copies)| copies).sum()
    }
}

impl Surplus {
    pub(super) fn total(self) -> u32 {
        self.lands * self.each
    }
}

impl Capabilities {
    pub(super) fn of<'a>(classes: impl IntoIterator<Item = &'a LandClass>) -> Self {
        let uses = classes.into_iter().flat_map(|class| &class.uses);
        uses.fold(Self::default(), |all, usage| Self {
            pays: all.pays | usage.pays,
            provides: all.provides | usage.provides,
        })
    }
}

/// The class of a land when it is drawn on the turn, too late to help another land enter untapped.
pub(super) fn just_drawn(class: &LandClass) -> LandClass {
    let late = |&usage: &LandUse| match usage.untapped {
        UntappedWhen::Never => {
            LandUse { pays: 0, amount: Amount::One, activation: Prerequisites::NONE, ..usage }
        }
        _ => usage,
    };
    let uses = class.uses.iter().map(|usage| LandUse { on_entering: false, ..late(usage) });
    let required = Prerequisites::ACTIVATION | Prerequisites::REVEALS;
    let uses = uses.map(|usage| LandUse { provides: usage.provides & required, ..usage });
    let mut late = LandClass { uses: uses.collect(), ..*class };
    late.tidy();
    late
}
