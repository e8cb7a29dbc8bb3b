//! The question "do these lands pay this cost on this turn?", and its form for one mana base.

use std::{cmp::Reverse, collections::BTreeMap};

use rustc_hash::FxHashMap;

use super::{
    hands::{Deal, HeldBack, Holding},
    land_class::{LandClass, LandConditions, LandUse, UntappedWhen},
    payments::{Payment, Payments, Pips},
    prerequisites::Prerequisites,
};
use crate::magic::{
    cards::{
        SpellKinds,
        land::{Amount, EntryRule, TwoMana},
    },
    rules::{Cast, DeckLand, GameRules, LandMode, ManaBase, ManaRequirement, Turn},
};
use crate::sorting::{distinct, index_in, sort_by_key};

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
    pub held_back: Option<HeldBack>,
}

/// A query with the deck's lands sorted into classes, and the limits that pruning needs.
#[derive(Debug)]
pub(crate) struct CompiledQuery {
    /// No hand with fewer ordinary lands can pay.
    pub fewest_lands: u32,
    /// The ways to pay that take no more lands than there are turns.
    pub payments: Vec<Payment>,
    /// Each distinct set of the payments' options that is open to some hand, apart from option 0.
    pub option_sets: Vec<Vec<u16>>,
    /// For each schedule of the deal, its index in `option_sets`.
    pub set_of_schedule: Vec<usize>,
    /// The pips of each distinct symbol.
    pub groups: Vec<Pips>,
    /// Each class with its copies, in the order that the sweep takes them.
    pub classes: Vec<(LandClass, u32)>,
    /// For each land of the mana base, its index in `classes` and the copies that count.
    pub class_of_land: Vec<(usize, u32)>,
    /// The pips that some land pays only if a condition is met, as a verge does.
    pub conditional_pips: Pips,
    /// The distinct conditions on which lands enter untapped, apart from revealing a card.
    pub entries: Vec<Prerequisites>,
    /// For each set of pips that a last drop can pay, what such lands ask for to enter untapped.
    pub last_drops: Vec<(Pips, Prerequisites)>,
    /// The lowest cap on lands in play that a fast land sets, or `u32::MAX`.
    pub tightest_limit: u32,
    /// How many lands such as Urborg may be asked for by a land that pays no pip.
    pub granting_lands: u32,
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
        let (requirement, conditions) = (requirement.clone(), LandConditions::Checked);
        Self { requirement, turn, tapped, conditions, held_back: None }
    }

    /// The same question with every land untapped, and perhaps another cost.
    pub(crate) fn untapped(&self, requirement: &ManaRequirement) -> Self {
        Self {
            held_back: self.held_back,
            ..Self::new(requirement, self.turn, TappedLands::Ignored)
        }
    }

    /// The copies of each land that count as ordinary lands.
    fn copies(&self, base: &ManaBase, deal: &Deal) -> Vec<u32> {
        let is_followed =
            |land: &DeckLand| deal.follows_bounce && land.two_mana() == Some(TwoMana::Bounce);
        let mut copies =
            Vec::from_iter(base.lands.iter().map(|it| if is_followed(it) { 0 } else { it.copies }));
        if let Some(held) = self.held_back {
            let mut spell_lands =
                (0..copies.len()).filter(|&it| base.lands[it].card.is_spell_land());
            if let Some(land) = spell_lands.nth(held.position.into()) {
                copies[land] -= held.copies;
            }
        }
        copies
    }

    /// Whether a deck's lands pay, under its rules. `restrictions` are those of its mana base.
    pub(crate) fn in_deck(
        cast: &Cast,
        hands: &Holding,
        restrictions: SpellKinds,
        rules: GameRules,
    ) -> Self {
        let tapped = if rules.ignore_tapped { TappedLands::Ignored } else { TappedLands::Honoured };
        let requirement = cast.requirement.with_kinds_among(restrictions);
        Self { held_back: hands.held_back, ..Self::new(&requirement, cast.turn, tapped) }
    }
}

impl CompiledQuery {
    pub(crate) fn new(base: &ManaBase, query: &Query, deal: &Deal) -> Self {
        let Query { ref requirement, turn, tapped, conditions, .. } = *query;
        let surplus = Surplus::of(base, requirement, turn.get().into());
        let plays = deal
            .plays
            .iter()
            .map(|it| Some(it).filter(|_| tapped == TappedLands::Ignored || !it.is_last_drop));
        let payments =
            Payments::new(requirement, base, (turn.get(), surplus.total()), &Vec::from_iter(plays));
        let turn = u32::from(turn.get());
        let lands_for = |payment: &Payment| payment.mana.saturating_sub(surplus.total());
        let fewest_lands = payments.all.iter().map(lands_for).min().unwrap_or(turn);
        let in_play =
            payments.all.iter().map(|it| lands_for(it) + u32::from(it.drops.bounce_lands));
        let fewest_in_play = in_play.min().unwrap_or(turn);
        let has_spare_drop = payments.all.iter().any(|it| lands_for(it) < it.drops.lands.into());

        let each_land_is = base.types_for_each_land();
        let uses_of = |mode: &LandMode| {
            let counted = requirement.counts_land_types.then(|| mode.counting_types());
            let mode = counted.as_ref().unwrap_or(mode);
            let entries = match (tapped, mode.entry) {
                (TappedLands::Ignored, _) => [Some(UntappedWhen::Always), None],
                // With Urborg in play, any three lands are three Swamps.
                (_, entry @ EntryRule::WithThree(land)) if each_land_is.contains(land) => {
                    let granted = Prerequisites::THREE_LANDS | Prerequisites::each_land_is(land);
                    [Prerequisites::for_entry(entry), granted].map(|it| Some(UntappedWhen::If(it)))
                }
                (_, entry) => [Some(UntappedWhen::on_turn(entry, turn, fewest_in_play)), None],
            };
            let payer = (&payments, requirement.spell_kinds);
            let uses = entries
                .into_iter()
                .flatten()
                .flat_map(|it| LandUse::all_of(mode, payer, it, each_land_is));
            let uses = uses.filter(|usage| usage.amount != Amount::Filtered || has_spare_drop);
            Vec::from_iter(uses.filter_map(|usage| usage.under(conditions)))
        };
        let uses: Vec<Vec<LandUse>> =
            base.lands.iter().map(|land| land.modes.iter().flat_map(uses_of).collect()).collect();

        let mut required = payments.all.iter().fold(Prerequisites::NONE, |all, it| all | it.needs);
        let (mut conditional_pips, mut entries, mut tightest_limit) = (0, Vec::new(), u32::MAX);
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
        let (land_copies, mut copies) = (query.copies(base, deal), BTreeMap::new());
        for (class, count) in land_classes.iter().zip(&land_copies).filter(|(_, count)| **count > 0)
        {
            *copies.entry(class).or_insert(0) += count;
        }
        let mut classes =
            Vec::from_iter(copies.into_iter().map(|it| (it.0.capabilities().pays, it)));
        // Finishing one symbol's sources at a time lets the sweep drop plans early.
        let mut groups = payments.groups();
        sort_by_key(&mut groups, |group| {
            classes.iter().filter(|(pays, _)| pays & group != 0).count()
        });
        sort_by_key(&mut classes, |(pays, _)| {
            Reverse(groups.iter().fold(0, |rank, group| rank << 1 | Pips::from(pays & group != 0)))
        });
        let classes =
            Vec::from_iter(classes.into_iter().map(|(_, (class, copies))| (class.clone(), copies)));
        let mut last_drops = FxHashMap::default();
        for usage in classes.iter().flat_map(|(class, _)| &class.uses) {
            if usage.untapped != UntappedWhen::Never {
                *last_drops.entry(usage.pays).or_default() |= usage.untapped.prerequisites();
            }
        }
        let index = |wanted| classes.iter().take_while(|(class, _)| class != wanted).count();
        let class_of_land = land_classes.iter().map(index).zip(land_copies).collect();
        let (option_sets, set_of_schedule) = option_sets(deal, &payments);
        Self {
            fewest_lands,
            payments: payments.all,
            option_sets,
            set_of_schedule,
            granting_lands: each_land_is.len() as u32,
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

/// Many schedules differ only in plays that cannot pay this cost, and so share a set.
fn option_sets(deal: &Deal, payments: &Payments) -> (Vec<Vec<u16>>, Vec<usize>) {
    let mut sets = vec![Vec::new()];
    let set_of = |schedule: &Vec<usize>| {
        let options = schedule.iter().map(|&play| payments.option_of_play[play]);
        let mut options = distinct(options.filter(|&option| option > 0));
        sort_by_key(&mut options, |&option| option);
        index_in(&mut sets, options)
    };
    let mut set_of_schedule: Vec<_> = deal.schedules.iter().map(set_of).collect();
    set_of_schedule.resize(set_of_schedule.len().max(1), 0);
    (sets, set_of_schedule)
}
