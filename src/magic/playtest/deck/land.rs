//! A land, ready to be played.

use std::cmp::Reverse;

use crate::magic::{
    cards::{
        Cost, Face, Mana, ManaType, SpellKinds, Symbol,
        land::{ActivationCondition, Amount, EntryRule, Subtypes, TwoMana},
    },
    playtest::mana::{ColourSets, ManaConverter, ManaCounts, ManaUnit, PayableCost},
    rules::{DeckLand, LandMode, ManaRequirement, X},
};
use crate::sorting::sort_by_key;

pub(crate) struct LandCard {
    pub in_hand: Subtypes,
    /// Every type of mana that it could make, or fetch a source of.
    pub colours: Mana,
    /// The most that it could add, in any mode and with every condition met.
    pub at_best: ManaCounts,
    /// The entry of its mode that is likeliest to be untapped.
    pub best_entry: EntryRule,
    /// Never empty, since a land can be played even if it has nothing to make or to find.
    pub drops: Vec<LandDrop>,
}

/// One of a land's modes.
pub(crate) struct LandDrop {
    pub mode: LandMode,
    /// An ability that costs mana, as a filter land's does.
    pub filter: Option<ManaConverter>,
    /// Its mana, with every condition met.
    pub units: Vec<ManaUnit>,
    /// The same, with its filter.
    pub counts: ManaCounts,
}

impl LandCard {
    pub(super) fn new(land: &DeckLand, sets: &ColourSets) -> Self {
        let may_find_nothing = land.modes.iter().all(|mode| mode.fetches.is_some());
        let modes = land.modes.iter().cloned().chain(may_find_nothing.then(LandMode::default));
        let drops: Vec<_> = LandDrop::all(modes, sets);
        Self {
            in_hand: land.front_subtypes(),
            colours: land.mana(SpellKinds::all()),
            at_best: drops
                .iter()
                .map(|drop| drop.counts)
                .fold(ManaCounts::default(), ManaCounts::max),
            best_entry: best_entry(&drops),
            drops,
        }
    }
}

fn best_entry(drops: &[LandDrop]) -> EntryRule {
    let entries = drops.iter().filter(|drop| drop.mode.makes_mana()).map(|drop| drop.mode.entry);
    let best =
        entries.min_by_key(|&entry| (entry != EntryRule::Untapped, entry == EntryRule::Tapped));
    best.unwrap_or(EntryRule::Tapped)
}

impl LandDrop {
    /// Those with the most colours come first, so that the policy can pass over the others.
    pub(super) fn all(modes: impl Iterator<Item = LandMode>, sets: &ColourSets) -> Vec<Self> {
        let mut drops: Vec<_> = modes.map(|mode| Self::new(mode, sets)).collect();
        sort_by_key(&mut drops, |drop| Reverse(drop.mode.makes.len()));
        drops
    }

    fn new(mut mode: LandMode, sets: &ColourSets) -> Self {
        let filters: Vec<_> =
            mode.abilities.extract_if(.., |ability| ability.amount == Amount::Filtered).collect();
        let filter = filter(&mode, filters.first().map(|ability| ability.makes), sets);
        let mut drop = Self { mode, filter, units: Vec::new(), counts: ManaCounts::default() };
        drop.units = drop.units_with(Mana::empty(), &|_| true).collect();
        drop.counts = drop.counts_of(drop.units.iter().copied(), sets);
        drop
    }

    /// Its mana, beside a land such as Urborg that lets it make `granted` too.
    pub(crate) fn units_with(
        &self,
        granted: Mana,
        is_met: &dyn Fn(ActivationCondition) -> bool,
    ) -> impl Iterator<Item = ManaUnit> + use<> {
        let mode = &self.mode;
        let [first, second] = match mode.two_mana {
            None => [mode.makes | granted, Mana::empty()],
            Some(TwoMana::Filter) => [granted | ManaType::Colourless, Mana::empty()],
            Some(TwoMana::Signet) => [Mana::empty(); 2],
            Some(bounce @ TwoMana::Bounce) => bounce.output(mode.makes),
        };
        let mut units = [first, second, Mana::empty()].map(ManaUnit::plain);
        for ability in mode.abilities.iter().filter(|it| it.condition.is_none_or(is_met)) {
            for unit in &mut units[..ability.amount.gross().into()] {
                match ability.only_for {
                    None => unit.for_any |= ability.makes,
                    Some(kind) => {
                        unit.restricted |= ability.makes;
                        unit.only_for |= kind;
                    }
                }
            }
        }
        units.into_iter().filter(|unit| *unit != ManaUnit::default())
    }

    pub(crate) fn counts_of(
        &self,
        units: impl Iterator<Item = ManaUnit>,
        sets: &ColourSets,
    ) -> ManaCounts {
        units.map(|unit| unit.counts(sets)).chain(self.filter.iter().map(|it| it.net)).sum()
    }

    /// Whether this mode gives a plain land that is as good as the other's in every way.
    #[inline]
    pub(crate) fn is_as_good_as(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.mode, &other.mode);
        ours.two_mana.is_none()
            && self.counts.covers(other.counts)
            && ours.entry == theirs.entry
            && ours.subtypes.types.is_superset(theirs.subtypes.types)
            && theirs.abilities.is_empty()
            && ours.abilities.is_empty()
            && self.filter.is_none()
    }

    pub(crate) fn returns_a_land(&self) -> bool {
        self.mode.two_mana == Some(TwoMana::Bounce)
    }
}

/// Its fee includes the mana that the land would otherwise have made.
fn filter(mode: &LandMode, filtered: Option<Mana>, sets: &ColourSets) -> Option<ManaConverter> {
    let (fee, makes) = match mode.two_mana {
        Some(kind @ TwoMana::Filter) => {
            let [colours, _] = kind.output(mode.makes);
            let either = Symbol::Hybrid(colours.iter().next()?, colours.iter().next_back()?);
            (Cost::of([either, Symbol::Typed(ManaType::Colourless)]), vec![colours; 2])
        }
        Some(kind @ TwoMana::Signet) => (Cost::generic(1), kind.output(mode.makes).into()),
        Some(TwoMana::Bounce) | None => (Cost::generic(2), vec![filtered?]),
    };
    let makes = makes.into_iter().map(ManaUnit::plain).collect();
    Some(ManaConverter::new(ability_cost(&fee, sets), makes, sets))
}

/// Mana that is restricted to some spells cannot pay for an ability.
pub(super) fn ability_cost(cost: &Cost, sets: &ColourSets) -> PayableCost {
    let face = Face { name: String::new(), cost: cost.with_x(1), traits: Some(<_>::default()) };
    PayableCost::new(&ManaRequirement::new(&face, X::default()), sets)
}
