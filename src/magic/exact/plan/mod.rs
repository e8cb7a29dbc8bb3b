//! One way for a hand of lands to pay a cost, as far as it has got.
//!
//! A [`Plan`] gives a job to a few lands: pay a pip, make several mana, be the turn's untapped land
//! drop, or meet another land's condition. Any land can pay generic mana, so that needs only a
//! count. Lands played on earlier turns have untapped, so only the last drop's entry matters.

mod pruning;

use std::hash::{Hash, Hasher};

pub(crate) use self::pruning::Undominated;
use super::{
    land_class::{LandClass, LandUse, UntappedWhen},
    lands_to_come::LandsToCome,
    payments::{Payment, Pips},
    prerequisites::Prerequisites,
};
use crate::magic::cards::land::Amount;

/// Stands for any number of drops or lands that is enough, however the plan finishes.
const AMPLE: i16 = i16::MAX;

/// When a land joins the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Arrival {
    /// On the turn itself, so it is the last drop or is not played.
    JustDrawn,
    Earlier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    unpaid: Pips,
    /// The generic mana that no land with several mana has paid. Below 0 if mana is left over.
    generic: i16,
    /// How many more lands can be given a job on the battlefield.
    drops_left: i16,
    /// The land drops less the lands that are tapped. Each pip and generic mana left takes a land.
    spare_drops: i16,
    /// The lands in the whole hand less those that are tapped, revealed or of no use.
    spare_lands: i16,
    /// The lands in play before the last drop, if no drop is missed. `None` if no land will ask.
    others: Option<u8>,
    /// A land with a job can enter untapped on the turn itself, or there is a land drop to spare.
    has_last_drop: bool,
    /// No other land can be the last drop instead.
    pub is_last_drop_taken: bool,
    /// What the plan's lands provide for other lands' conditions.
    met: Prerequisites,
    /// What the plan's lands ask for, and no land provides yet.
    unmet: Prerequisites,
}

impl Plan {
    /// The plan before any land is added to a hand that will have `hand_size` of these lands.
    /// `None` if that is too few.
    pub(crate) fn new(payment: Payment, hand_size: u32, lands: &LandsToCome) -> Option<Self> {
        let Payment { pips, mana, needs, drops } = payment;
        let bounce_lands = 0..drops.bounce_lands;
        // Drops beyond the hand's lands only mean that all can be played on earlier turns.
        let turns = drops.lands.min(hand_size as u8);
        let mut plan = Self {
            unpaid: pips,
            generic: (mana - pips.count_ones()) as i16,
            drops_left: turns.into(),
            spare_drops: i16::from(turns) - mana as i16,
            spare_lands: hand_size as i16 - mana as i16,
            others: Some((turns + drops.bounce_lands).saturating_sub(1)),
            has_last_drop: drops.is_last_taken || turns < drops.lands,
            is_last_drop_taken: drops.is_last_taken,
            met: bounce_lands
                .fold(Prerequisites::NONE, |met, _| met.advanced_by(Prerequisites::THREE_LANDS)),
            unmet: needs,
        };
        plan.simplify(lands).then_some(plan)
    }

    /// Offers each plan that this can become with one more land.
    pub(crate) fn offer_successors(
        &self,
        class: &LandClass,
        arrival: Arrival,
        next: &mut Undominated,
    ) {
        // A land with no job still pays generic mana, if it makes any and came in time to be played.
        next.offer(self.holding((arrival == Arrival::JustDrawn || class.is_manaless()).into()));
        if !self.met.covers(class.provides_in_hand) {
            // Only one land is ever revealed.
            let met = self.met - Prerequisites::REVEALS;
            next.offer(Self { met, ..self.holding(1) }.with_provided(class.provides_in_hand));
        }
        if self.drops_left == 0 || arrival == Arrival::JustDrawn && self.is_last_drop_taken {
            return;
        }
        let groups = next.to_come.groups;
        for usage in &class.uses {
            let played = match arrival {
                Arrival::Earlier => self.using_drops(1),
                Arrival::JustDrawn => {
                    // With a drop to spare, even a tapped land can meet another land's condition.
                    let tapped = Self { spare_drops: self.spare_drops - 1, ..self.holding(1) };
                    next.offer(tapped.using_drops(1).ending_with(usage, Prerequisites::NONE));
                    let Some(played) = self.entering_last(usage.untapped) else { continue };
                    played
                }
            };
            let activated = Self { unmet: self.unmet | (usage.activation - self.met), ..played };
            let mut offer = |paid: Self| self.offer_as_played(paid, usage, arrival, next);
            // It pays generic mana, or some pips.
            offer(if usage.is_granted { activated } else { played });
            if usage.amount > Amount::One {
                offer(activated.tapping(usage.amount, self.unpaid));
            }
            if self.unpaid & usage.pays != 0 {
                groups.each_choice(self.unpaid, usage.pays, usage.amount.gross(), &mut |unpaid| {
                    offer(activated.tapping(usage.amount, unpaid))
                });
            }
        }
    }

    /// Offers `paid` with the land that it has just tapped played on an earlier turn, or played last.
    fn offer_as_played(
        &self,
        paid: Self,
        usage: &LandUse,
        arrival: Arrival,
        next: &mut Undominated,
    ) {
        if arrival == Arrival::JustDrawn || usage.on_entering {
            if !self.is_last_drop_taken {
                next.offer(paid.ending_with(usage, usage.untapped.prerequisites()));
            }
            return;
        }
        let has_last_drop = self.has_last_drop || usage.untapped.beside(self.others());
        let earlier = Self { has_last_drop, ..paid }.with_provided(usage.provides);
        // Most often the land has done nothing for this plan.
        if usage.is_granted || !self.dominates(&earlier) {
            next.offer(earlier);
        }
        if let (false, UntappedWhen::If(prerequisites)) = (has_last_drop, usage.untapped) {
            next.offer(paid.ending_with(usage, prerequisites));
        }
    }

    /// Uses the last drop, with the right number of lands in play for it to enter untapped.
    fn entering_last(&self, untapped: UntappedWhen) -> Option<Self> {
        let played = self.using_drops(1);
        match untapped {
            UntappedWhen::If(_) => Some(played),
            UntappedWhen::WithAtMost(limit) => {
                let missed = self.others().saturating_sub(limit) as i16;
                Some(Self { spare_drops: self.spare_drops - missed, ..played.using_drops(missed) })
            }
            _ => untapped.beside(self.others()).then_some(played),
        }
    }

    /// Taps one land, which leaves these pips unpaid. The rest of its mana pays generic mana.
    #[inline(always)]
    fn tapping(self, amount: Amount, unpaid: Pips) -> Self {
        let pips = (self.unpaid ^ unpaid).count_ones() as i16;
        let generic = self.generic - (1 + i16::from(amount.surplus()) - pips);
        let more = 1 - pips + generic.max(0) - self.generic.max(0);
        Self { unpaid, generic, spare_drops: self.spare_drops - more, ..self.holding(more) }
    }

    /// Needs this many more lands in hand.
    #[inline(always)]
    fn holding(self, more: i16) -> Self {
        Self { spare_lands: less(self.spare_lands, more), ..self }
    }

    #[inline(always)]
    fn others(self) -> u32 {
        self.others.unwrap_or(0).into()
    }

    #[inline(always)]
    fn using_drops(self, drops: i16) -> Self {
        Self { drops_left: less(self.drops_left, drops), ..self }
    }

    #[inline(always)]
    fn with_provided(self, provides: Prerequisites) -> Self {
        let met = self.met.advanced_by(provides);
        Self { met, unmet: self.unmet - met, ..self }
    }

    /// Makes `last` the last drop. It counts for mana abilities' conditions, but not for its own
    /// entry condition, which is checked before it is on the battlefield.
    #[inline(always)]
    fn ending_with(self, last: &LandUse, prerequisites: Prerequisites) -> Self {
        let unmet = self.unmet | (prerequisites - self.met);
        Self { has_last_drop: true, is_last_drop_taken: true, unmet, ..self }
            .with_provided(last.provides & Prerequisites::ACTIVATION)
    }
}

/// Quicker than hashing each field in turn.
impl Hash for Plan {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (drops, lands) =
            (self.drops_left ^ self.spare_drops << 8, self.spare_lands ^ self.generic << 8);
        hasher.write_u64(self.unpaid);
        hasher.write_u64(u64::from((!self.met).folded()) << 32 | u64::from(self.unmet.folded()));
        hasher
            .write_u64((drops as u64) << 32 ^ (lands as u64) << 1 ^ u64::from(self.has_last_drop));
    }
}

#[inline(always)]
fn less(spare: i16, used: i16) -> i16 {
    if spare == AMPLE { AMPLE } else { spare - used }
}
