//! Dropping the plans that cannot win, and erasing the details that cannot matter.

use super::Plan;
use crate::magic::exact::{
    prerequisites::Prerequisites,
    tests::oracle::limits::{Capabilities, Limits},
};

impl Plan {
    /// The plan without the details that can no longer matter, or `None` if it cannot finish in time.
    pub(super) fn simplified(mut self, query: &Limits) -> Option<Self> {
        if self.is_out_of_land_drops(query) {
            return None;
        }
        self.settle_spare_land_drop(query);
        self.forget_payers(query);
        self.forget_useless_prerequisites(query);
        self.forget_lands_played(query);
        Some(self)
    }

    /// One land is played a turn. The unpaid pips need more lands, and so does an unmet entry
    /// condition. The same lands may do both jobs, so only the larger need is certain.
    fn is_out_of_land_drops(&self, query: &Limits) -> bool {
        let fewest_to_come = self.fewest_payers_to_come(query).max(self.unmet.entry_only().lands());
        u32::from(self.played) + fewest_to_come > self.turns()
    }

    /// If even the costliest way to finish takes fewer lands than there are turns, all of them can
    /// be played on earlier turns. Then it does not matter whether any enters untapped.
    fn settle_spare_land_drop(&mut self, query: &Limits) {
        // At worst a filter land pays each pip, and takes one more mana for it.
        let most_mana = u32::from(self.mana) + u32::from(query.filters) * self.unpaid.count_ones();
        let most_payers = u32::from(self.payers) + self.most_payers_to_come(query);
        self.has_last_drop |= most_mana.max(most_payers) < self.turns();
    }

    /// A payment takes `mana` or `payers` lands, whichever is more. Only a land that makes several
    /// mana can bring `mana` below `payers`, so unless that can still happen `payers` says nothing.
    fn forget_payers(&mut self, query: &Limits) {
        let most_payers = u32::from(self.payers) + self.most_payers_to_come(query);
        if query.surplus.lands == 0 || most_payers + query.surplus.total() <= self.mana.into() {
            self.payers = 0;
        }
    }

    /// `met` is read only when a later land asks for something, so what none can ask for is erased.
    fn forget_useless_prerequisites(&mut self, query: &Limits) {
        // No pip that is left would be paid by a conditional ability, such as a verge's.
        if self.most_activations_to_come(query) == 0 {
            self.met = self.met - Prerequisites::ACTIVATION;
        }
        // The last drop is chosen, so no other land's entry will be checked. Only the progress
        // towards that land's own count, such as one basic of two, is still needed.
        if self.ends_on_condition {
            self.met = self.met & (Prerequisites::ACTIVATION | self.unmet.whole_runs());
        }
        // Every land drop is used, so there is no later land.
        if self.played == self.drops.lands {
            self.met = Prerequisites::NONE;
        }
    }

    /// `played` is only ever compared with a limit: the turn, or a fast land's count of other lands.
    /// If the plan stays within the tightest however it finishes, the count says nothing.
    fn forget_lands_played(&mut self, query: &Limits) {
        let enablers =
            (self.unmet & Prerequisites::ACTIVATION).lands() + self.most_activations_to_come(query);
        let most_to_come =
            self.most_payers_to_come(query) + enablers + self.most_lands_for_last_drop(query);
        let limit = query.tightest_limit.saturating_sub(self.drops.bounce_lands.into());
        if u32::from(self.played) + most_to_come <= limit.min(self.turns()) {
            self.played = 0;
        }
    }

    /// A land for each unpaid pip, and every land that makes several mana.
    fn most_payers_to_come(&self, query: &Limits) -> u32 {
        self.unpaid.count_ones() + query.surplus.lands
    }

    /// The most lands that conditional abilities could still ask for.
    fn most_activations_to_come(&self, query: &Limits) -> u32 {
        let surplus = query.surplus;
        let for_surplus =
            u32::from(surplus.is_conditional) * (surplus.lands + Prerequisites::TRON.lands());
        (self.unpaid & query.conditional_pips).count_ones() + for_surplus + query.granting_lands
    }

    /// The most lands that the last drop could still take: that land, and those that it asks for.
    fn most_lands_for_last_drop(&self, query: &Limits) -> u32 {
        if self.ends_on_condition {
            return self.unmet.entry_only().lands();
        }
        let still_asked = query.entries.iter().map(|&asked| (asked - self.met).lands());
        1 + still_asked.max().unwrap_or(0)
    }

    /// The plan as it stands when only lands with these capabilities remain to be added.
    /// `None` if those lands, and then the turn's draw, cannot finish it.
    pub(in super::super) fn narrowed(self, to_come: Capabilities, query: &Limits) -> Option<Self> {
        let left_to_draw = self.unpaid & !to_come.pays;
        let enters_tapped = !to_come.provides.covers(self.unmet.entry_only());
        let most_drawn_pips = if self.ends_on_condition { 0 } else { query.surplus.each + 1 };
        if enters_tapped || left_to_draw.count_ones() > most_drawn_pips {
            return None;
        }
        if left_to_draw == 0 {
            return Some(self);
        }
        // Only the turn's draw can pay that pip. It will be the last drop, so only the entry
        // conditions of the lands that it could be still matter.
        let last_drops = query.last_drops.iter().filter(|(pays, _)| pays & left_to_draw != 0);
        let required = last_drops
            .map(|&(_, prerequisites)| prerequisites)
            .reduce(|all, prerequisites| all | prerequisites)?;
        Self { has_last_drop: true, met: self.met & (required | Prerequisites::ACTIVATION), ..self }
            .simplified(query)
    }

    /// Whether it succeeds with any further lands that `other` succeeds with.
    pub(in super::super) fn dominates(&self, other: &Self) -> bool {
        self.unpaid & !other.unpaid == 0
            && self.drops.option == other.drops.option
            && self.granted >= other.granted
            && self.played <= other.played
            && self.mana <= other.mana
            && self.payers <= other.payers
            && self.has_last_drop >= other.has_last_drop
            && self.ends_on_condition <= other.ends_on_condition
            && other.reveals.covers(self.reveals)
            && self.met.covers(other.met)
            && other.unmet.covers(self.unmet)
    }
}

/// Adds `plan` unless one of `plans` dominates it, and removes those that it dominates.
pub(in super::super) fn insert_undominated(plans: &mut Vec<Plan>, plan: Plan) {
    // The newest plans are the likeliest to dominate it.
    if !plans.iter().rev().any(|known| known.dominates(&plan)) {
        plans.retain(|known| !plan.dominates(known));
        plans.push(plan);
    }
}
