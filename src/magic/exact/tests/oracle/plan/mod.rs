//! One way for a hand of lands to pay a cost, for a sweep that takes the land drawn on the turn last.

mod pruning;

pub(super) use self::pruning::insert_undominated;
use super::limits::Limits;
use crate::magic::exact::{
    land_class::{LandClass, LandUse, UntappedWhen},
    payments::{Drops, Payment, Pips},
    prerequisites::Prerequisites,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Plan {
    pub drops: Drops,
    unpaid: Pips,
    /// The total mana to pay, pips and filter costs included, less what lands make beyond one each.
    mana: u8,
    /// How many lands pay a pip or make several mana. Reset to 0 once it cannot matter.
    payers: u8,
    /// How many lands have a job on the battlefield. Reset to 0 once it cannot matter.
    played: u8,
    /// How many of those make no mana of their own, and are tapped all the same thanks to Urborg.
    granted: u8,
    /// One of them can enter untapped on the turn itself, or there is a land drop to spare.
    has_last_drop: bool,
    /// The last drop is a land with an entry condition, or one whose mana works only as it enters.
    /// A land drawn on the turn then cannot be played.
    ends_on_condition: bool,
    /// What the last drop must reveal, if anything. The revealed land is not played.
    reveals: Prerequisites,
    /// What the plan's lands provide for other lands' conditions.
    met: Prerequisites,
    /// What the plan's lands ask for, and no land provides yet.
    unmet: Prerequisites,
}

impl Plan {
    pub(super) fn of_empty_hand(query: &Limits) -> impl Iterator<Item = Self> {
        query.payments.iter().filter_map(|&payment| Self::new(payment).simplified(query))
    }

    /// Visits each plan that this can become with one more land, held before the turn's draw.
    pub(super) fn each_successor(
        self,
        class: &LandClass,
        query: &Limits,
        visit: &mut impl FnMut(Self),
    ) {
        let mut visit = |plan: Self| plan.simplified(query).into_iter().for_each(&mut *visit);
        if !class.provides_in_hand.is_empty() {
            visit(self.with_provided(class.provides_in_hand));
        }
        if self.played == self.drops.lands {
            return;
        }
        let others = u32::from(self.drops.lands - 1 + self.drops.bounce_lands);
        for usage in &class.uses {
            self.each_way_to_pay(usage, query, &mut |paid| {
                let granted = paid.granted + u8::from(usage.is_granted && class.is_manaless());
                let played = Self { played: paid.played + 1, granted, ..paid };
                if usage.on_entering {
                    if !self.ends_on_condition {
                        visit(played.ending_with(usage, usage.untapped.prerequisites()));
                    }
                    return;
                }
                let has_last_drop = played.has_last_drop || usage.untapped.beside(others);
                let earlier = Self { has_last_drop, ..played }.with_provided(usage.provides);
                // Most often the land has done nothing for this plan.
                if !self.dominates(&earlier) {
                    visit(earlier);
                }
                if let (false, UntappedWhen::If(prerequisites)) = (has_last_drop, usage.untapped) {
                    visit(played.ending_with(usage, prerequisites));
                }
            });
        }
    }

    /// How many lands the hand must hold to pay, counting its `manaless` lands that make no mana.
    /// `None` if the plan is unfinished or too slow.
    pub(super) fn lands_to_pay(self, manaless: u32) -> Option<u32> {
        (self.is_paid() && self.is_in_time()).then(|| self.lands(manaless))
    }

    /// As [`Self::lands_to_pay`], when `drawn` is drawn on the turn itself and may be played.
    pub(super) fn lands_to_pay_after_drawing(
        self,
        drawn: &LandClass,
        manaless: u32,
        query: &Limits,
    ) -> Option<u32> {
        let reveals = self.reveals - drawn.provides_in_hand;
        let revealing = Self { reveals, ..self.with_provided(drawn.provides_in_hand) };
        let mut fewest = revealing.lands_to_pay(manaless);
        let has_no_drop = self.ends_on_condition || self.played == self.drops.lands;
        if has_no_drop || self.fewest_payers_to_come(query) > 1 {
            return fewest;
        }
        let mut offer = |lands: Option<u32>| fewest = fewest.into_iter().chain(lands).min();
        for usage in &drawn.uses {
            let enabled = usage.provides & Prerequisites::ACTIVATION;
            // With a drop to spare, even a tapped land can meet another land's condition.
            if self.tapped() < self.turns() && self.with_provided(enabled).is_paid() {
                offer(Some(self.lands(manaless)));
            }
            self.each_way_to_pay(usage, query, &mut |paid| {
                if paid.with_provided(enabled).is_paid() && paid.tapped() <= self.turns() {
                    offer(paid.lands_to_untap(usage.untapped, manaless));
                }
            });
        }
        fewest
    }

    fn new(Payment { pips, mana, needs, drops }: Payment) -> Self {
        let bounce_lands = 0..drops.bounce_lands;
        Self {
            drops,
            granted: 0,
            unpaid: pips,
            mana: mana as u8,
            payers: 0,
            played: 0,
            has_last_drop: drops.is_last_taken,
            ends_on_condition: drops.is_last_taken,
            reveals: Prerequisites::NONE,
            met: bounce_lands
                .fold(Prerequisites::NONE, |met, _| met.advanced_by(Prerequisites::THREE_LANDS)),
            unmet: needs,
        }
    }

    /// Visits the plan after each payment that the land could make: generic mana, or some pips.
    fn each_way_to_pay(self, usage: &LandUse, query: &Limits, visit: &mut impl FnMut(Self)) {
        let tapped = Self {
            mana: self.mana.saturating_add_signed(-usage.amount.surplus()),
            payers: self.payers + 1,
            unmet: self.unmet | (usage.activation - self.met),
            ..self
        };
        visit(if usage.is_granted { Self { unmet: tapped.unmet, ..self } } else { self });
        if tapped.mana < self.mana {
            visit(tapped);
        }
        query.groups.each_choice(self.unpaid, usage.pays, usage.amount.gross(), &mut |unpaid| {
            visit(Self { unpaid, ..tapped })
        });
    }

    fn with_provided(self, provides: Prerequisites) -> Self {
        let met = self.met.advanced_by(provides);
        Self { met, unmet: self.unmet - met, ..self }
    }

    /// Makes `last` the last drop. It counts for mana abilities' conditions, but not for its own
    /// entry condition, which is checked before it is on the battlefield.
    fn ending_with(self, last: &LandUse, prerequisites: Prerequisites) -> Self {
        let unmet = self.unmet | (prerequisites - self.met);
        let reveals = prerequisites & Prerequisites::REVEALS;
        Self { has_last_drop: true, ends_on_condition: true, reveals, unmet, ..self }
            .with_provided(last.provides & Prerequisites::ACTIVATION)
    }

    pub(super) fn is_paid(&self) -> bool {
        self.unpaid == 0 && self.unmet.is_empty()
    }

    /// The fewest lands that could pay the pips that are left.
    fn fewest_payers_to_come(self, query: &Limits) -> u32 {
        self.unpaid.count_ones().div_ceil(query.surplus.each + 1)
    }

    /// How many lands are tapped for the payment, generic mana included.
    fn tapped(self) -> u32 {
        self.mana.max(self.payers).into()
    }

    /// How many land drops its ordinary lands may take.
    fn turns(self) -> u32 {
        self.drops.lands.into()
    }

    fn is_in_time(self) -> bool {
        self.tapped() < self.turns() + u32::from(self.has_last_drop)
    }

    /// How many lands the hand must hold: those tapped, one to reveal, and those that make no mana.
    fn lands(self, manaless: u32) -> u32 {
        self.tapped()
            + u32::from(!self.reveals.is_empty())
            + manaless.saturating_sub(self.granted.into())
    }

    /// The lands that the hand must hold for a land just drawn to enter untapped and pay the rest.
    fn lands_to_untap(self, untapped: UntappedWhen, manaless: u32) -> Option<u32> {
        let lands = self.lands(manaless) - self.lands(0).min(1);
        let bounce_lands = u32::from(self.drops.bounce_lands);
        match untapped {
            UntappedWhen::Always => Some(lands),
            UntappedWhen::Never => None,
            UntappedWhen::If(prerequisites) => self
                .met
                .covers(prerequisites)
                .then(|| lands + u32::from(Prerequisites::REVEALS.covers(prerequisites))),
            UntappedWhen::WithAtMost(limit) => {
                let others = self.tapped().saturating_sub(1).max(self.played.into());
                (others + bounce_lands <= limit).then_some(lands)
            }
            UntappedWhen::WithAtLeast(limit) => {
                let others = limit.saturating_sub(bounce_lands);
                (others < self.turns()).then_some(lands.max(others))
            }
        }
    }
}
