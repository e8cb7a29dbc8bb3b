//! The question "do these lands pay this cost on this turn?", and its form for one mana base.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    land_class::{LandClass, LandConditions, LandUse, UntappedWhen},
    prerequisites::Prerequisites,
};
use crate::magic::{
    cards::land::Amount,
    rules::{DeckLand, GameRules, LandMode, ManaBase, ManaRequirement, Payment, Pips, Turn},
};

/// The work charged for compiling a query, for each land of the mana base.
pub(super) const WORK_PER_LAND: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TappedLands {
    Honoured,
    Ignored,
}

/// A cost, a turn and how lands are treated. Spells with equal queries share one count.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Query {
    pub requirement: ManaRequirement,
    pub turn: Turn,
    pub tapped: TappedLands,
    pub conditions: LandConditions,
}

/// A query with the deck's lands sorted into classes, and the limits that pruning needs.
#[derive(Debug)]
pub(crate) struct CompiledQuery {
    pub turn: u32,
    /// No hand with fewer lands can pay.
    pub fewest_lands: u32,
    /// The ways to pay that take no more lands than there are turns.
    pub payments: Vec<Payment>,
    /// The pips of each distinct symbol.
    pub groups: Vec<Pips>,
    /// Each class with its copies, in the order that the sweep takes them.
    pub classes: Vec<(LandClass, u32)>,
    /// For each land of the mana base, its index in `classes`.
    pub class_of_land: Vec<usize>,
    /// The pips that some land pays only if a condition is met, as a verge does.
    pub conditional_pips: Pips,
    /// The distinct conditions on which lands enter untapped, apart from revealing a card.
    pub entries: Vec<Prerequisites>,
    /// For each set of pips that a last drop can pay, what such lands ask for to enter untapped.
    pub last_drops: Vec<(Pips, Prerequisites)>,
    /// The lowest cap on lands in play: the turn, or less if there is a fast land.
    pub tightest_limit: u32,
    pub surplus: Surplus,
    /// Some land can filter, which takes one more land than the cost has mana.
    pub filters: bool,
}

/// What the lands that make several mana could add to one payment. All 0 for most decks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surplus {
    /// How many such lands could be played.
    pub lands: u32,
    /// The most that one of them makes beyond its first mana.
    pub each: u32,
    /// One of them makes its extra mana only if a condition is met, as Tron does.
    pub is_conditional: bool,
}

impl Surplus {
    fn of(base: &ManaBase, requirement: &ManaRequirement, turn: u32) -> Self {
        let mut surplus = Self::default();
        for land in &base.lands {
            let abilities =
                land.modes.iter().flat_map(|mode| mode.abilities_for(requirement.spell_kinds));
            let several = abilities.filter(|ability| ability.amount > Amount::One);
            if let Some(most) = several.clone().map(|ability| ability.amount.gross()).max() {
                surplus.lands = turn.min(surplus.lands + land.copies);
                surplus.each = surplus.each.max(u32::from(most) - 1);
                surplus.is_conditional |=
                    several.clone().any(|ability| ability.condition.is_some());
            }
        }
        surplus
    }

    pub(crate) fn total(self) -> u32 {
        self.lands * self.each
    }
}

impl Query {
    pub(crate) fn new(requirement: &ManaRequirement, turn: Turn, tapped: TappedLands) -> Self {
        Self { requirement: requirement.clone(), turn, tapped, conditions: LandConditions::Checked }
    }

    /// Whether this deck's lands pay, under its rules.
    pub(crate) fn in_deck(
        requirement: &ManaRequirement,
        turn: Turn,
        base: &ManaBase,
        rules: GameRules,
    ) -> Self {
        let tapped = if rules.ignore_tapped { TappedLands::Ignored } else { TappedLands::Honoured };
        Self::new(&requirement.with_kinds_among(base.restrictions()), turn, tapped)
    }
}

impl CompiledQuery {
    pub(crate) fn new(base: &ManaBase, query: &Query) -> Self {
        let Query { ref requirement, turn, tapped, conditions } = *query;
        let turn = u32::from(turn.get());
        let surplus = Surplus::of(base, requirement, turn);
        let fewest_lands_for = |payment: &Payment| payment.mana.saturating_sub(surplus.total());
        let mut payments = requirement.payments();
        payments.retain(|payment| fewest_lands_for(payment) <= turn);
        let fewest_lands = payments.iter().map(fewest_lands_for).min().unwrap_or(turn);

        let uses_of = |mode: &LandMode| {
            let untapped = match tapped {
                TappedLands::Honoured => UntappedWhen::on_turn(mode.entry, turn, fewest_lands),
                TappedLands::Ignored => UntappedWhen::Always,
            };
            let uses = LandUse::all_of(mode, requirement, untapped).into_iter();
            uses.filter(|usage| usage.amount != Amount::Filtered || fewest_lands < turn)
                .filter_map(|usage| usage.under(conditions))
        };
        let uses: Vec<Vec<LandUse>> =
            base.lands.iter().map(|land| land.modes.iter().flat_map(uses_of).collect()).collect();

        let (mut required, mut conditional_pips, mut entries, mut tightest_limit) =
            (Prerequisites::NONE, 0, Vec::new(), turn);
        for usage in uses.iter().flatten() {
            required |= usage.activation;
            if !usage.activation.is_empty() {
                conditional_pips |= usage.pays;
            }
            match usage.untapped {
                UntappedWhen::If(prerequisites) => {
                    required |= prerequisites;
                    if !entries.contains(&prerequisites)
                        && !Prerequisites::REVEALS.covers(prerequisites)
                    {
                        entries.push(prerequisites);
                    }
                }
                UntappedWhen::WithAtMost(others) => tightest_limit = tightest_limit.min(others + 1),
                UntappedWhen::Always | UntappedWhen::Never | UntappedWhen::WithAtLeast(_) => {}
            }
        }

        let filters = uses.iter().flatten().any(|usage| usage.amount == Amount::Filtered);
        let class = |(land, uses): (&DeckLand, _)| {
            LandClass::new(uses, Prerequisites::provided_in_hand(land.front_subtypes()), required)
        };
        let land_classes: Vec<_> = base.lands.iter().zip(uses).map(class).collect();
        let mut copies = BTreeMap::new();
        for (land, class) in base.lands.iter().zip(&land_classes) {
            *copies.entry(class).or_insert(0) += land.copies;
        }
        let mut classes: Vec<_> =
            copies.into_iter().map(|(class, copies)| (class.clone(), copies)).collect();
        // Finishing one symbol's sources at a time lets the sweep drop plans early.
        let mut groups = requirement.groups();
        groups.sort_by_cached_key(|group| {
            classes.iter().filter(|(class, _)| class.capabilities().pays & group != 0).count()
        });
        classes.sort_by_cached_key(|(class, _)| {
            let pays = class.capabilities().pays;
            Reverse(groups.iter().fold(0, |rank, group| rank << 1 | Pips::from(pays & group != 0)))
        });
        let mut last_drops = BTreeMap::new();
        for usage in classes.iter().flat_map(|(class, _)| &class.uses) {
            if usage.untapped != UntappedWhen::Never {
                *last_drops.entry(usage.pays).or_default() |= usage.untapped.prerequisites();
            }
        }
        let index = |wanted| classes.iter().take_while(|(class, _)| class != wanted).count();
        let class_of_land = land_classes.iter().map(index).collect();
        Self {
            turn,
            fewest_lands,
            payments,
            groups,
            classes,
            class_of_land,
            conditional_pips,
            entries,
            last_drops: last_drops.into_iter().collect(),
            tightest_limit,
            surplus,
            filters,
        }
    }

    pub(crate) fn land_count(&self) -> u32 {
        self.classes.iter().map(|(_, copies)| copies).sum()
    }
}
