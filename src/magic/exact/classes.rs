//! Sorting a mana base's lands into classes, for one cost.

use std::{cmp::Reverse, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    compile::CompiledCost,
    id::Id,
    interner::Interner,
    land_class::{LandClass, LandKind, LandUse},
    payments::Pips,
    prerequisites::Prerequisites,
};
use crate::magic::cards::land::EntryRule;

/// Each class with its copies, from the top of the pile down.
pub(crate) type Classes = Vec<(Id<LandClass>, u32)>;

/// Where a class goes in the pile.
type Rank = (Reverse<u8>, Pips);

/// Reads lands for one cost, and each kind of land only once.
pub(crate) struct Classifier {
    pub cost: CompiledCost,
    uses: Vec<LandUse>,
    /// For each kind of land, its part of `uses`, and all that those and the cost ask for.
    of_kind: Vec<(Range<usize>, Prerequisites)>,
    /// Keyed by the kind of land and by all that the mana base asks for.
    known: FxHashMap<(usize, Prerequisites), (Rank, Id<LandClass>)>,
}

/// The lands of one mana base.
#[derive(Clone, Copy)]
pub(crate) struct KindsOfLands<'a> {
    /// A classifier must always be given the same list, though it may have grown.
    pub kinds: &'a [LandKind],
    /// For each land, its index in `kinds`.
    pub of_land: &'a [usize],
}

impl Classifier {
    pub(crate) fn new(cost: CompiledCost) -> Self {
        let (uses, of_kind, known) = <_>::default();
        Self { cost, uses, of_kind, known }
    }

    /// The class of each land.
    pub(crate) fn each_land(
        &mut self,
        lands: KindsOfLands,
        classes: &mut Interner<LandClass>,
    ) -> Vec<(Rank, Id<LandClass>)> {
        for kind in &lands.kinds[self.of_kind.len()..] {
            let first = self.uses.len();
            self.cost.add_uses(kind, &mut self.uses);
            self.of_kind.push((first..self.uses.len(), self.cost.required(&self.uses[first..])));
        }
        let asked = lands.of_land.iter().map(|&kind| self.of_kind[kind].1);
        let required = asked.fold(Prerequisites::NONE, |all, it| all | it);
        // Most classes are known already, so one is reused to look them up.
        let mut class = LandClass::default();
        self.known.reserve(lands.of_land.len().saturating_sub(self.known.len()));
        let each = lands.of_land.iter().map(|&kind| {
            *self.known.entry((kind, required)).or_insert_with(|| {
                let uses = &self.uses[self.of_kind[kind].0.clone()];
                class.describe(&lands.kinds[kind], uses, required);
                (rank(&class, &self.cost), classes.id(&class))
            })
        });
        each.collect()
    }
}

/// Adds up the copies of each class, given each land's class and its copies. Classes of one rank go
/// by what they are and not by their ids, so that the work does not depend on earlier queries.
pub(crate) fn by_class(
    lands: &[(Rank, Id<LandClass>)],
    copies: &[u32],
    classes: &Interner<LandClass>,
) -> Classes {
    let mut ranks = Vec::<Rank>::with_capacity(lands.len());
    let mut all = Classes::with_capacity(lands.len());
    for (&(rank, class), &copies) in lands.iter().zip(copies).filter(|(_, copies)| **copies > 0) {
        let mut place = ranks.partition_point(|&other| other < rank);
        let is_tied = |place: usize| ranks.get(place) == Some(&rank);
        while is_tied(place) && all[place].0 != class && classes[all[place].0] < classes[class] {
            place += 1;
        }
        if is_tied(place) && all[place].0 == class {
            all[place].1 += copies;
        } else {
            ranks.insert(place, rank);
            all.insert(place, (class, copies));
        }
    }
    all
}

/// The order changes no figure, but there are few plans only once their open questions are settled.
/// So the lands that settle them come first.
fn rank(class: &LandClass, cost: &CompiledCost) -> Rank {
    let any = |is_so: &dyn Fn(&LandUse) -> bool| class.uses.iter().any(is_so);
    let provides = class.uses.iter().fold(class.provides_in_hand, |all, it| all | it.provides);
    let roles = [
        class.is_manaless() || any(&LandUse::is_uneven),
        class.pays() & cost.filter_pips != 0,
        !provides.is_empty(),
        !provides.is_empty() && class.uses.len() == 1,
        provides.covers(Prerequisites::for_entry(EntryRule::WithTwoBasics)),
        any(&|it| it.on_entering || !(it.activation | it.untapped.prerequisites()).is_empty()),
    ];
    let roles = roles.into_iter().fold(0, |rank, has_it| rank << 1 | u8::from(has_it));
    // Among the rest, finishing one symbol's sources at a time drops plans early.
    (Reverse(roles), class.pays().reverse_bits())
}
