//! Dropping the plans that cannot win, and erasing the details that cannot matter.
//!
//! No rule here changes an answer. Each makes more plans equal or comparable, so that the sweep
//! has fewer to follow.

use super::{AMPLE, Plan};
use crate::magic::exact::{lands_to_come::LandsToCome, prerequisites::Prerequisites};

impl Plan {
    /// Erases the details that can no longer matter. Returns whether these lands could finish the
    /// plan, and so with no land to come whether it has paid.
    pub(crate) fn simplify(&mut self, to_come: &LandsToCome) -> bool {
        let is_in_reach = self.unpaid & !to_come.pays == 0 && to_come.provides.covers(self.unmet);
        if !is_in_reach || self.is_out_of_land_drops(to_come) {
            return false;
        }
        // Once every land to come makes one mana, it is known how many lands are tapped.
        if !to_come.is_uneven {
            // With a drop to spare all can be played on earlier turns, and none need enter untapped.
            self.has_last_drop |= self.spare_drops > 0;
            self.generic = 0;
            let can_finish =
                self.has_last_drop || to_come.can_enter_untapped && self.drops_left > 0;
            let to_reveal = !(self.unmet & Prerequisites::REVEALS).is_empty();
            if !can_finish || self.spare_drops < 0 || self.spare_lands < to_reveal.into() {
                return false;
            }
        } else if i32::from(self.spare_lands) < -self.most_mana_left(to_come) {
            // Not even lands with several mana could make up for the lands that the hand lacks.
            return false;
        }
        self.is_last_drop_taken &= to_come.works_on_entering || to_come.has_draw;
        let is_choosing = self.may_choose_last_drop(to_come);
        if !(is_choosing && to_come.counts_other_lands) {
            self.others = None;
        }
        let activations = to_come.activations_for(self.unpaid);
        let entries = if is_choosing { to_come.entries } else { Prerequisites::NONE };
        // What no land will ask for counts as met, so that the plan can dominate those that meet it.
        self.met |= !(activations | entries | self.unmet.whole_runs());
        // A fast land that is drawn on the turn may cost any number of drops.
        let may_lose_drops = to_come.has_draw && self.others.is_some();
        if !to_come.is_uneven && !may_lose_drops {
            self.spare_drops = self.spare_drops.min((to_come.has_draw && is_choosing).into());
            if self.drops_left != AMPLE && self.has_ample_drops(activations, to_come) {
                self.drops_left = AMPLE;
            }
        }
        if self.spare_lands != AMPLE && self.has_ample_lands(to_come) {
            self.spare_lands = AMPLE;
        }
        true
    }

    /// One land is played a turn. The unpaid pips need more lands, and so does an unmet condition.
    /// The same lands may do both jobs, so only the larger need is certain.
    #[inline(always)]
    fn is_out_of_land_drops(&self, to_come: &LandsToCome) -> bool {
        let drops = i32::from(self.drops_left);
        let for_activation = || u32::from(!(self.unmet & Prerequisites::ACTIVATION).is_empty());
        self.drops_left != AMPLE
            && (self.most_mana_left(to_come) < self.unpaid.count_ones() as i32
                || drops < 3
                    && drops < self.unmet.entry_only().lands().max(for_activation()) as i32)
    }

    #[inline(always)]
    fn most_mana_left(&self, to_come: &LandsToCome) -> i32 {
        i32::from(self.drops_left) * i32::from(to_come.most_mana)
    }

    #[inline(always)]
    fn may_choose_last_drop(&self, to_come: &LandsToCome) -> bool {
        !self.has_last_drop
            || !self.is_last_drop_taken && (to_come.works_on_entering || to_come.has_draw)
    }

    /// At most it takes a land for each pip and each condition, and the last drop with the lands
    /// that it asks for.
    #[inline(always)]
    fn has_ample_drops(&self, activations: Prerequisites, to_come: &LandsToCome) -> bool {
        let is_choosing = self.may_choose_last_drop(to_come);
        let mut left = i32::from(self.drops_left) - self.unpaid.count_ones() as i32;
        left -= i32::from(is_choosing);
        if left < 0 {
            return false;
        }
        if !activations.is_empty() {
            let conditional_pips = (self.unpaid & to_come.conditional_pips).count_ones();
            left -= conditional_pips.min((activations - self.met).lands()) as i32;
        }
        if is_choosing {
            let lacking = (to_come.entries - self.met).entry_only();
            left -= lacking.lands().min(to_come.most_for_entry) as i32;
        }
        left >= (self.unmet - Prerequisites::REVEALS).lands() as i32
    }

    /// No more lands are tapped than there are drops. Beyond those, one may be revealed, some make
    /// no mana, and the one drawn on the turn may be of no use.
    #[inline(always)]
    fn has_ample_lands(&self, to_come: &LandsToCome) -> bool {
        let to_reveal = (to_come.provides & Prerequisites::REVEALS) - self.met;
        let to_tap = if to_come.is_uneven { self.spare_drops } else { 0 };
        let others = i16::from(to_come.manaless) + i16::from(to_come.has_draw);
        self.spare_lands >= to_tap + i16::from(!to_reveal.is_empty()) + others
    }

    /// Whether it succeeds with any further lands that `other` succeeds with.
    #[inline(always)]
    pub(crate) fn dominates(&self, other: &Self) -> bool {
        self.unpaid & !other.unpaid == 0
            && self.spare_lands >= other.spare_lands
            && self.drops_left >= other.drops_left
            && self.has_last_drop >= other.has_last_drop
            && self.met.covers(other.met)
            && other.unmet.covers(self.unmet)
            && self.is_last_drop_taken <= other.is_last_drop_taken
            && self.generic == other.generic
            && self.spare_drops >= other.spare_drops
            && (self.others.is_none() || self.others == other.others)
    }
}

/// The plans that one hand can have, as some lands are still to come.
pub(crate) struct Undominated<'a> {
    pub plans: &'a mut Vec<Plan>,
    pub to_come: &'a LandsToCome,
    /// How many plans have been offered, as a measure of work.
    pub offered: u64,
}

impl Undominated<'_> {
    /// Adds `plan` unless it is hopeless or dominated, and removes those that it dominates.
    pub(crate) fn offer(&mut self, mut plan: Plan) {
        self.offered += 1;
        if !plan.simplify(self.to_come) {
            return;
        }
        let mut index = self.plans.len();
        while index > 0 {
            index -= 1;
            let known = &self.plans.as_slice()[index];
            if known.dominates(&plan) {
                return;
            } else if plan.dominates(known) {
                self.plans.swap_remove(index);
            }
        }
        self.plans.push(plan);
    }
}
