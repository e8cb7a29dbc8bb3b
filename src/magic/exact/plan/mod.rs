//! One way for a hand of lands to pay a cost, as far as it has got.
//!
//! A [`Plan`] gives a job to a few lands: pay a pip, make several mana, be the turn's untapped land
//! drop, or meet another land's condition. Any land can pay generic mana, so that needs only a
//! count. Lands played on earlier turns have untapped, so only the last drop's entry matters.

mod pruning;

pub(crate) use self::pruning::insert_undominated;
use super::{
    land_class::{LandClass, LandUse, UntappedWhen},
    prerequisites::Prerequisites,
    query::CompiledQuery,
};
use crate::magic::rules::{Payment, Pips, without_one};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    unpaid: Pips,
    /// The total mana to pay, pips and filter costs included, less what lands make beyond one each.
    mana: u8,
    /// How many lands pay a pip or make several mana. Reset to 0 once it cannot matter.
    payers: u8,
    /// How many lands have a job on the battlefield. Reset to 0 once it cannot matter.
    played: u8,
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
    pub(crate) fn of_empty_hand(query: &CompiledQuery) -> impl Iterator<Item = Self> {
        query.payments.iter().filter_map(|&payment| Self::new(payment).simplified(query))
    }

    /// Visits each plan that this can become with one more land, held before the turn's draw.
    pub(crate) fn each_successor(
        self,
        class: &LandClass,
        query: &CompiledQuery,
        visit: &mut impl FnMut(Self),
    ) {
        let mut visit = |plan: Self| plan.simplified(query).into_iter().for_each(&mut *visit);
        if !class.provides_in_hand.is_empty() {
            visit(self.with_provided(class.provides_in_hand));
        }
        if u32::from(self.played) == query.turn {
            return;
        }
        for usage in &class.uses {
            self.each_way_to_pay(usage, query, &mut |paid| {
                let played = Self { played: paid.played + 1, ..paid };
                if usage.on_entering {
                    if !self.ends_on_condition {
                        visit(played.ending_with(usage, usage.untapped.prerequisites()));
                    }
                    return;
                }
                let has_last_drop = played.has_last_drop || usage.untapped.after_every_drop();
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
    pub(crate) fn lands_to_pay(self, manaless: u32, query: &CompiledQuery) -> Option<u32> {
        (self.is_paid() && self.is_in_time(query)).then(|| self.lands() + manaless)
    }

    /// As [`Self::lands_to_pay`], when `drawn` is drawn on the turn itself and may be played.
    pub(crate) fn lands_to_pay_after_drawing(
        self,
        drawn: &LandClass,
        manaless: u32,
        query: &CompiledQuery,
    ) -> Option<u32> {
        let reveals = self.reveals - drawn.provides_in_hand;
        let revealing = Self { reveals, ..self.with_provided(drawn.provides_in_hand) };
        let mut fewest = revealing.lands_to_pay(manaless, query);
        let has_no_drop = self.ends_on_condition || u32::from(self.played) == query.turn;
        if has_no_drop || self.fewest_payers_to_come(query) > 1 {
            return fewest;
        }
        let mut offer = |lands: Option<u32>| fewest = fewest.into_iter().chain(lands).min();
        for usage in &drawn.uses {
            let enabled = usage.provides & Prerequisites::ACTIVATION;
            // With a drop to spare, even a tapped land can meet another land's condition.
            if self.drops() < query.turn && self.with_provided(enabled).is_paid() {
                offer(Some(self.lands() + manaless));
            }
            self.each_way_to_pay(usage, query, &mut |paid| {
                if paid.with_provided(enabled).is_paid() && paid.drops() <= query.turn {
                    offer(paid.lands_to_untap(usage.untapped, manaless));
                }
            });
        }
        fewest
    }

    fn new(Payment { pips, mana }: Payment) -> Self {
        Self {
            unpaid: pips,
            mana: mana as u8,
            payers: 0,
            played: 0,
            has_last_drop: false,
            ends_on_condition: false,
            reveals: Prerequisites::NONE,
            met: Prerequisites::NONE,
            unmet: Prerequisites::NONE,
        }
    }

    /// Visits the plan after each payment that the land could make: generic mana, or some pips.
    fn each_way_to_pay(self, usage: &LandUse, query: &CompiledQuery, visit: &mut impl FnMut(Self)) {
        visit(self);
        let tapped = Self {
            mana: self.mana.saturating_add_signed(-usage.amount.surplus()),
            payers: self.payers + 1,
            unmet: self.unmet | (usage.activation - self.met),
            ..self
        };
        if tapped.mana < self.mana {
            visit(tapped);
        }
        tapped.each_choice_of_pips(usage.pays, usage.amount.gross(), &query.groups, visit);
    }

    fn each_choice_of_pips(
        self,
        pays: Pips,
        most: u8,
        groups: &[Pips],
        visit: &mut impl FnMut(Self),
    ) {
        for (index, group) in groups.iter().enumerate() {
            let Some(unpaid) = without_one(self.unpaid, group & pays) else { continue };
            let paid = Self { unpaid, ..self };
            visit(paid);
            if most > 1 {
                paid.each_choice_of_pips(pays, most - 1, &groups[index..], visit);
            }
        }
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

    pub(crate) fn is_paid(&self) -> bool {
        self.unpaid == 0 && self.unmet.is_empty()
    }

    /// The fewest lands that could pay the pips that are left.
    fn fewest_payers_to_come(self, query: &CompiledQuery) -> u32 {
        match query.surplus.each {
            // Spares most decks a division in the innermost loop.
            0 => self.unpaid.count_ones(),
            each => self.unpaid.count_ones().div_ceil(each + 1),
        }
    }

    /// How many lands are tapped for the payment, generic mana included.
    fn drops(self) -> u32 {
        self.mana.max(self.payers).into()
    }

    fn is_in_time(self, query: &CompiledQuery) -> bool {
        self.drops() < query.turn + u32::from(self.has_last_drop)
    }

    /// How many mana-producing lands the hand must hold: those tapped, and one to reveal.
    fn lands(self) -> u32 {
        self.drops() + u32::from(!self.reveals.is_empty())
    }

    /// The lands that the hand must hold for a land just drawn to enter untapped and pay the rest.
    fn lands_to_untap(self, untapped: UntappedWhen, manaless: u32) -> Option<u32> {
        let lands = self.lands().saturating_sub(1) + manaless;
        match untapped {
            UntappedWhen::Always => Some(lands),
            UntappedWhen::Never => None,
            UntappedWhen::If(prerequisites) => self
                .met
                .covers(prerequisites)
                .then(|| lands + u32::from(Prerequisites::REVEALS.covers(prerequisites))),
            UntappedWhen::WithAtMost(limit) => {
                (self.drops().saturating_sub(1).max(self.played.into()) <= limit).then_some(lands)
            }
            UntappedWhen::WithAtLeast(limit) => Some(lands.max(limit)),
        }
    }
}
