//! What the lands that a hand has still to take could do for a plan.
//!
//! It leaves out most numbers of copies, so that mana bases which differ in those share their steps.

use super::{
    land_class::{LandClass, UntappedWhen},
    payments::{PipGroups, Pips},
    prerequisites::Prerequisites,
};
use crate::sorting::sort_by_key;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LandsToCome {
    pub groups: PipGroups,
    pub pays: Pips,
    /// The most mana that one of them makes.
    pub most_mana: u8,
    /// From the battlefield or from the hand.
    pub provides: Prerequisites,
    /// One has a use that [is uneven](super::land_class::LandUse::is_uneven).
    pub is_uneven: bool,
    /// How many of them make no mana.
    pub manaless: u8,
    /// One of them may be drawn on the turn itself.
    pub has_draw: bool,
    pub can_enter_untapped: bool,
    /// One has mana that works only if it is the last drop.
    pub works_on_entering: bool,
    /// One is a fast land or a slow land that may enter either way.
    pub counts_other_lands: bool,
    /// All that they ask for to enter untapped.
    pub entries: Prerequisites,
    /// The most lands in play that one of them asks for to enter untapped.
    pub most_for_entry: u32,
    /// The pips that one pays only if a condition is met, as a verge does.
    pub conditional_pips: Pips,
    /// Those pips again, each with what is asked for it. Sorted.
    activations: Vec<(Pips, Prerequisites)>,
    /// What the uneven ones ask for, which may matter whatever pips are left.
    uneven_activations: Prerequisites,
}

impl LandsToCome {
    pub(crate) fn none(groups: PipGroups) -> Self {
        Self { groups, ..Self::default() }
    }

    pub(crate) fn before_the_draw(&self) -> Self {
        Self { has_draw: true, ..self.clone() }
    }

    /// With a class more, of which `manaless` copies make no mana.
    pub(crate) fn and(&self, class: &LandClass, manaless: u8) -> Self {
        let mut all = self.clone();
        all.provides |= class.provides_in_hand;
        all.manaless = all.manaless.saturating_add(manaless);
        for usage in &class.uses {
            all.pays |= usage.pays;
            all.most_mana = all.most_mana.max(usage.amount.gross());
            all.provides |= usage.provides;
            all.is_uneven |= usage.is_uneven();
            all.can_enter_untapped |= usage.untapped != UntappedWhen::Never;
            all.works_on_entering |= usage.on_entering;
            all.counts_other_lands |= matches!(
                usage.untapped,
                UntappedWhen::WithAtMost(_) | UntappedWhen::WithAtLeast(_)
            );
            let entry = usage.untapped.prerequisites();
            all.entries |= entry;
            all.most_for_entry = all.most_for_entry.max((entry - Prerequisites::REVEALS).lands());
            let activation = (usage.pays, usage.activation);
            if usage.is_uneven() {
                all.uneven_activations |= usage.activation;
            } else if !usage.activation.is_empty() && !all.activations.contains(&activation) {
                all.conditional_pips |= usage.pays;
                all.activations.push(activation);
                sort_by_key(&mut all.activations, |&it| it);
            }
        }
        all
    }

    /// All that their mana abilities could ask for while these pips are unpaid.
    #[inline(always)]
    pub(crate) fn activations_for(&self, unpaid: Pips) -> Prerequisites {
        let mut all = self.uneven_activations;
        if unpaid & self.conditional_pips != 0 {
            for (_, asked) in self.activations.iter().filter(|(pips, _)| pips & unpaid != 0) {
                all |= *asked;
            }
        }
        all
    }
}
