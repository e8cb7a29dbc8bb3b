//! The battlefield, and the mana that it gives at the start of a turn.

use crate::magic::{
    cards::{
        Mana,
        land::{LandTypes, Subtypes},
        ramp::Recurrence,
    },
    playtest::{
        lands::LandDrop,
        pool::{ManaConverter, ManaPool, ManaUnit},
    },
};

/// The most converters that one payment considers, since it may try every subset of them.
const MAX_CONVERTERS: usize = 8;

#[derive(Default)]
pub(crate) struct Battlefield<'a> {
    pub lands: Vec<&'a LandDrop>,
    pub sources: Vec<(Recurrence, &'a ManaConverter)>,
    /// False spares most decks a search for Urborg whenever a land is tapped.
    pub may_grant_types: bool,
}

/// What can still be spent this turn.
#[derive(Default)]
pub(crate) struct AvailableMana<'a> {
    pub pool: ManaPool,
    /// Signets and filters that have not been used, cheapest first.
    pub converters: Vec<&'a ManaConverter>,
    /// One-shot mana, such as Lotus Petal's. It is saved for testing whether a spell can be cast.
    pub reserves: Vec<&'a ManaConverter>,
}

impl<'a> Battlefield<'a> {
    /// Resets `available` to the mana that the battlefield gives at the start of a turn.
    pub(crate) fn untap(&self, available: &mut AvailableMana<'a>) {
        self.gather(&self.lands, None, available);
    }

    /// Recomputes `available` right after a land drop, which may have met the activation conditions
    /// of other lands.
    pub(crate) fn recount(&self, available: &mut AvailableMana<'a>, is_untapped: bool) {
        let (newest, older) = self.lands.split_last().expect("a land has just been played");
        self.gather(older, is_untapped.then_some(newest), available);
    }

    /// Adds the mana of a land that has entered this turn.
    pub(crate) fn tap(&self, land: &'a LandDrop, available: &mut AvailableMana<'a>) {
        self.add_mana(land, true, available);
    }

    fn gather(
        &self,
        older: &[&'a LandDrop],
        newest: Option<&'a LandDrop>,
        available: &mut AvailableMana<'a>,
    ) {
        available.pool.clear();
        available.converters.clear();
        available.reserves.clear();
        older.iter().for_each(|land| self.add_mana(land, false, available));
        newest.into_iter().for_each(|land| self.tap(land, available));
        self.sources.iter().for_each(|&(recurrence, source)| available.add(recurrence, source));
    }

    fn add_mana(&self, land: &'a LandDrop, is_new: bool, available: &mut AvailableMana<'a>) {
        if let Some(filter) = &land.filter {
            available.add(Recurrence::EachTurn, filter);
        }
        let makes = self.each_land_is().iter().fold(land.mode.makes, |all, it| all | it.mana());
        if land.mode.abilities.is_empty() && !makes.is_empty() {
            return available.pool.add(ManaUnit::plain(makes));
        }
        let mut units = [ManaUnit::plain(makes), ManaUnit::default(), ManaUnit::default()];
        for ability in land.mode.abilities.iter().filter(|it| {
            it.condition.is_none_or(|condition| condition.is_met(self.subtypes(), is_new))
        }) {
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
        units
            .into_iter()
            .filter(|unit| *unit != ManaUnit::default())
            .for_each(|it| available.pool.add(it));
    }

    pub(crate) fn colours(&self) -> Mana {
        self.lands.iter().map(|land| land.mode.makes).collect()
    }

    /// Sacrifices the most redundant land: the one whose colours the most other lands also make.
    pub(crate) fn sacrifice_a_land(&mut self) {
        let rivals = |land: &LandDrop| {
            self.lands.iter().filter(|it| land.mode.makes.is_subset(it.mode.makes)).count()
        };
        if let Some(index) = (0..self.lands.len()).max_by_key(|&index| rivals(self.lands[index])) {
            self.lands.remove(index);
        }
    }

    /// The basic land types of each land, with those that a land such as Urborg gives it.
    pub(crate) fn land_types(&self) -> impl Iterator<Item = LandTypes> {
        let granted = self.each_land_is();
        self.subtypes().map(move |land| land.types | granted)
    }

    fn each_land_is(&self) -> LandTypes {
        let lands = if self.may_grant_types { &self.lands[..] } else { &[] };
        lands.iter().map(|land| land.mode.each_land_is).collect()
    }

    pub(crate) fn subtypes(&self) -> impl ExactSizeIterator<Item = Subtypes> {
        self.lands.iter().map(|land| land.mode.subtypes)
    }
}

impl<'a> AvailableMana<'a> {
    pub(crate) fn add(&mut self, recurrence: Recurrence, source: &'a ManaConverter) {
        match recurrence {
            Recurrence::EachTurn if source.fee.least == 0 => {
                source.makes.iter().for_each(|&unit| self.pool.add(unit));
            }
            Recurrence::EachTurn => insert_converter(&mut self.converters, source),
            Recurrence::OneUse | Recurrence::Ritual => self.reserves.push(source),
        }
    }

    /// How much mana can still be spent, not counting the reserves.
    pub(crate) fn amount(&self) -> u32 {
        let spare = self.pool.spare();
        let usable = self.converters.iter().filter(|converter| converter.fee.least <= spare);
        spare + usable.map(|converter| converter.surplus()).sum::<u32>()
    }
}

/// Inserts a converter, keeping the list cheapest first and no longer than [`MAX_CONVERTERS`].
pub(crate) fn insert_converter<'a>(
    converters: &mut Vec<&'a ManaConverter>,
    new: &'a ManaConverter,
) {
    converters.insert(converters.partition_point(|it| it.fee.least <= new.fee.least), new);
    converters.truncate(MAX_CONVERTERS);
}
