//! The lands that a hand has still to take from, as a stack of classes.
//!
//! A pile is its top class and the pile below it. So two mana bases that differ only near the top
//! share all their lower piles, with whatever has been counted for those.

use super::{
    automaton::{Automaton, Plans, Step},
    completions::Columns,
    id::Id,
    id_map::IdMap,
    interner::Interner,
    land_class::{LandClass, LateDraw},
    lands_to_come::LandsToCome,
    payments::PipGroups,
    plan::Arrival,
};

const WORK_PER_PILE: u64 = 60;
const WORK_PER_LAYER: u64 = 1000;
const BYTES_PER_PILE: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pile {
    Empty { groups: PipGroups, sizes: u8 },
    Topped { layer: Id<LayerKey>, copies: u32, rest: Id<Pile> },
}

/// A class, its copies if it makes no mana, and what the lands below it can do.
pub(crate) type LayerKey = (Id<LandClass>, u8, Id<LandsToCome>);

/// The steps by which a hand takes copies of a pile's top class.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub class: Id<LandClass>,
    pub late_draw: LateDraw,
    /// `None` if that changes no state.
    pub take_none: Option<Id<Step>>,
    pub take_last: Id<Step>,
    pub take_another: Id<Step>,
    to_come: Id<LandsToCome>,
}

#[derive(Clone, Copy)]
pub(crate) struct PileFacts {
    pub pile: Pile,
    pub to_come: Id<LandsToCome>,
    pub lands: u32,
    /// Hands take fewer lands than this.
    pub sizes: u8,
}

#[derive(Default)]
pub(crate) struct Piles {
    piles: Interner<Pile>,
    facts: Vec<PileFacts>,
    /// For each pile and each kind of [`Columns`], the tables of the states that have been counted.
    completions: Vec<[IdMap<Plans, f64>; 2]>,
    layer_keys: Interner<LayerKey>,
    layers: Vec<Layer>,
}

impl Piles {
    /// The pile with the first class on top, for hands of fewer than `sizes` lands.
    pub(crate) fn stack(
        &mut self,
        classes: &[(Id<LandClass>, u32)],
        (groups, sizes): (PipGroups, u8),
        automaton: &mut Automaton,
    ) -> Id<Pile> {
        let (pile, to_come) = (Pile::Empty { groups, sizes }, LandsToCome::none(groups));
        let to_come = automaton.to_come.id(&to_come);
        let known = self.facts.len();
        let mut rest = self.number(PileFacts { pile, to_come, lands: 0, sizes });
        for &(class, copies) in classes.iter().rev() {
            let manaless = if automaton.classes[class].is_manaless() {
                copies.min(sizes.into()) as u8
            } else {
                0
            };
            let layer = self.add_layer((class, manaless, self.facts(rest).to_come), automaton);
            rest = self.topped(layer, copies, rest);
        }
        automaton.bytes += BYTES_PER_PILE * (self.facts.len() - known);
        rest
    }

    /// For each class that `is_wanted`, its copies and the pile that is left once one of them is drawn.
    pub(crate) fn less_one_card(
        &mut self,
        mut pile: Id<Pile>,
        is_wanted: impl Fn(LateDraw) -> bool,
        automaton: &mut Automaton,
    ) -> Vec<(Id<LandClass>, u32, Id<Pile>)> {
        let (mut above, mut all, known) = (Vec::new(), Vec::new(), self.facts.len());
        while let Pile::Topped { layer, copies, rest } = self.facts(pile).pile {
            if is_wanted(self.layer(layer).late_draw) {
                // A layer with no copy left stays, so that those above it keep their transitions.
                let mut left = self.topped(layer, copies - 1, rest);
                for &(layer, copies) in above.iter().rev() {
                    left = self.topped(layer, copies, left);
                }
                all.push((self.layer(layer).class, copies, left));
                automaton.work += WORK_PER_PILE * above.len() as u64;
            }
            above.push((layer, copies));
            pile = rest;
        }
        automaton.bytes += BYTES_PER_PILE * (self.facts.len() - known);
        all
    }

    #[inline(always)]
    pub(crate) fn completions(
        &mut self,
        pile: Id<Pile>,
        columns: Columns,
    ) -> &mut IdMap<Plans, f64> {
        &mut self.completions.as_mut_slice()[pile.index()][usize::from(columns != Columns::Hands)]
    }

    pub(crate) fn forget_completions(&mut self) {
        self.completions.fill_with(<_>::default);
    }

    #[inline(always)]
    pub(crate) fn facts(&self, pile: Id<Pile>) -> &PileFacts {
        &self.facts.as_slice()[pile.index()]
    }

    #[inline(always)]
    pub(crate) fn layer(&self, layer: Id<LayerKey>) -> &Layer {
        &self.layers.as_slice()[layer.index()]
    }

    fn topped(&mut self, layer: Id<LayerKey>, copies: u32, rest: Id<Pile>) -> Id<Pile> {
        let PileFacts { lands, sizes, .. } = *self.facts(rest);
        let (pile, to_come) = (Pile::Topped { layer, copies, rest }, self.layer(layer).to_come);
        self.number(PileFacts { pile, to_come, lands: lands + copies, sizes })
    }

    fn number(&mut self, facts: PileFacts) -> Id<Pile> {
        let id = self.piles.id(&facts.pile);
        if id.index() == self.facts.len() {
            self.facts.push(facts);
            self.completions.push(<_>::default());
        }
        id
    }

    fn add_layer(
        &mut self,
        key @ (class, manaless, below): LayerKey,
        automaton: &mut Automaton,
    ) -> Id<LayerKey> {
        let id = self.layer_keys.id(&key);
        if id.index() == self.layers.len() {
            let to_come = automaton.to_come[below].and(&automaton.classes[class], manaless);
            let (to_come, land) = (automaton.to_come.id(&to_come), Some((class, Arrival::Earlier)));
            self.layers.push(Layer {
                class,
                late_draw: automaton.classes[class].late_draw(),
                take_none: (to_come != below)
                    .then(|| automaton.step(Step { land: None, to_come: below })),
                take_last: automaton.step(Step { land, to_come: below }),
                take_another: automaton.step(Step { land, to_come }),
                to_come,
            });
            automaton.work += WORK_PER_LAYER;
        }
        id
    }
}
