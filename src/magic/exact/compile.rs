//! A query in the form that the sweep takes: the ways to pay, and how to read a land for them.

use super::{
    classes::{Classifier, KindsOfLands, by_class},
    hands::Deal,
    interner::Interner,
    land_class::{LandClass, LandKind, LandUse, UntappedWhen},
    payments::{Payment, Payments, PipGroups, Pips},
    prerequisites::Prerequisites,
    query::{Query, TappedLands},
};
use crate::{
    magic::{
        cards::land::{Amount, EntryRule, LandTypes},
        rules::{DeckLand, ManaBase, ManaRequirement},
    },
    sorting::{distinct, index_in, sort_by_key},
};

/// The work charged for compiling a query, for each land of the mana base.
pub(super) const WORK_PER_LAND: u64 = 500;

/// A query's ways to pay, and how to read any land for it.
#[derive(Debug)]
pub(crate) struct CompiledCost {
    /// No hand with fewer ordinary lands can pay.
    pub fewest_lands: u32,
    pub groups: PipGroups,
    /// The pips that stand for tapping a filter land.
    pub filter_pips: Pips,
    /// Each distinct set of the payments' options that is open to some hand, apart from option 0.
    pub option_sets: Vec<Vec<u16>>,
    /// For each schedule of the deal, its index in `option_sets`.
    pub set_of_schedule: Vec<usize>,
    /// The ways to pay that take no more lands than there are turns.
    payments: Payments,
    query: Query,
    /// All that the payments ask for.
    needs: Prerequisites,
    each_land_is: LandTypes,
    /// The fewest lands in play that can pay, with bounce lands.
    fewest_in_play: u32,
    has_spare_drop: bool,
}

/// A query with the deck's lands sorted into classes, for dealing hands of them.
#[derive(Debug)]
pub(crate) struct CompiledQuery {
    pub cost: CompiledCost,
    /// Each class with its copies, in the order that the sweep takes them.
    pub classes: Vec<(LandClass, u32)>,
    /// For each land of the mana base, its index in `classes` and the copies that count.
    pub class_of_land: Vec<(usize, u32)>,
}

impl CompiledCost {
    /// It depends on no land but those that [`shapes_the_cost`].
    pub(crate) fn new(base: &ManaBase, query: &Query, deal: &Deal) -> Self {
        let Query { ref requirement, turn, tapped, .. } = *query;
        let surplus = surplus(base, requirement, turn.get().into());
        let plays = deal
            .plays
            .iter()
            .map(|it| Some(it).filter(|_| tapped == TappedLands::Ignored || !it.is_last_drop));
        let payments =
            Payments::new(requirement, base, (turn.get(), surplus), &Vec::from_iter(plays));
        let lands_for = |payment: &Payment| payment.mana.saturating_sub(surplus);
        let in_play =
            payments.all.iter().map(|it| lands_for(it) + u32::from(it.drops.bounce_lands));
        let (option_sets, set_of_schedule) = option_sets(deal, &payments);
        Self {
            fewest_lands: payments.all.iter().map(lands_for).min().unwrap_or(turn.get().into()),
            groups: payments.pip_groups(),
            filter_pips: payments.tapping_any(),
            needs: payments.all.iter().fold(Prerequisites::NONE, |all, it| all | it.needs),
            option_sets,
            set_of_schedule,
            query: query.clone(),
            each_land_is: base.types_for_each_land(),
            fewest_in_play: in_play.min().unwrap_or(turn.get().into()),
            has_spare_drop: payments.all.iter().any(|it| lands_for(it) < it.drops.lands.into()),
            payments,
        }
    }

    pub(crate) fn turn(&self) -> u32 {
        self.query.turn.get().into()
    }

    pub(crate) fn payments(&self) -> &[Payment] {
        &self.payments.all
    }

    /// The indices of the payments that are open to a hand with this one of the `option_sets`.
    pub(crate) fn payments_for(&self, set: usize) -> impl Iterator<Item = usize> {
        let (all, options) = (self.payments(), &self.option_sets[set]);
        (0..all.len()).filter(move |&index| all[index].drops.is_among(options))
    }

    pub(crate) fn add_uses(&self, land: &LandKind, all: &mut Vec<LandUse>) {
        let Query { ref requirement, turn, tapped, conditions, .. } = self.query;
        for mode in &land.modes {
            let counted = requirement.counts_land_types.then(|| mode.counting_types());
            let mode = counted.as_ref().unwrap_or(mode);
            let entries = match (tapped, mode.entry) {
                (TappedLands::Ignored, _) => [Some(UntappedWhen::Always), None],
                // With Urborg in play, any three lands are three Swamps.
                (_, entry @ EntryRule::WithThree(land)) if self.each_land_is.contains(land) => {
                    let granted = Prerequisites::THREE_LANDS | Prerequisites::each_land_is(land);
                    [Prerequisites::for_entry(entry), granted].map(|it| Some(UntappedWhen::If(it)))
                }
                (_, entry) => [
                    Some(UntappedWhen::on_turn(entry, turn.get().into(), self.fewest_in_play)),
                    None,
                ],
            };
            for untapped in entries.into_iter().flatten() {
                let payer = (&self.payments, requirement.spell_kinds);
                LandUse::each_of(mode, payer, untapped, self.each_land_is, &mut |usage| {
                    if usage.amount != Amount::Filtered || self.has_spare_drop {
                        all.extend(usage.under(conditions));
                    }
                });
            }
        }
    }

    /// All that the payments and these uses of lands ask for.
    pub(crate) fn required(&self, uses: &[LandUse]) -> Prerequisites {
        uses.iter().fold(self.needs, |all, it| all | it.activation | it.untapped.prerequisites())
    }
}

impl CompiledQuery {
    pub(crate) fn new(base: &ManaBase, query: &Query, deal: &Deal) -> Self {
        let kinds = Vec::from_iter(base.lands.iter().map(LandKind::of));
        let lands = KindsOfLands { kinds: &kinds, of_land: &Vec::from_iter(0..kinds.len()) };
        let (mut classifier, mut all) =
            (Classifier::new(CompiledCost::new(base, query, deal)), Interner::default());
        let (of_land, copies) = (classifier.each_land(lands, &mut all), query.copies(base, deal));
        let classes = by_class(&of_land, &copies, &all);
        let index = |&(_, wanted): &(_, _)| classes.iter().take_while(|it| it.0 != wanted).count();
        Self {
            cost: classifier.cost,
            class_of_land: of_land.iter().map(index).zip(copies).collect(),
            classes: classes.iter().map(|&(class, copies)| (all[class].clone(), copies)).collect(),
        }
    }
}

/// Whether a land changes the ways to pay, or what other lands can do.
pub(super) fn shapes_the_cost(land: &DeckLand) -> bool {
    land.modes.iter().any(|mode| {
        let makes_several = mode.abilities.iter().any(|ability| ability.amount > Amount::One);
        makes_several || mode.two_mana.is_some() || !mode.each_land_is.is_empty()
    })
}

/// The most that lands with several mana could add to one payment beyond one mana each.
fn surplus(base: &ManaBase, requirement: &ManaRequirement, turn: u32) -> u32 {
    let (mut lands, mut each) = (0, 0);
    for land in &base.lands {
        let abilities =
            land.modes.iter().flat_map(|mode| mode.abilities_for(requirement.spell_kinds));
        if let Some(most @ 2..) = abilities.map(|ability| ability.amount.gross()).max() {
            (lands, each) = (turn.min(lands + land.copies), each.max(u32::from(most) - 1));
        }
    }
    lands * each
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
