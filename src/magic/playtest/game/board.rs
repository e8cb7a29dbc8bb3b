//! The battlefield, and the mana that it gives at the start of a turn.

use enumset::EnumSet;

use crate::magic::{
    cards::{
        Mana,
        land::{Entry, Gate, Kin, Subtypes, TronPiece},
        ramp::Supply,
    },
    playtest::{
        lands::Play,
        pool::{Converter, Pool, Unit},
    },
};

/// Paying tries every subset of them.
const MOST_CONVERTERS: usize = 8;

#[derive(Default)]
pub struct Board<'a> {
    pub lands: Vec<&'a Play>,
    pub sources: Vec<(Supply, &'a Converter)>,
}

/// What can still be spent this turn.
#[derive(Default)]
pub struct Means<'a> {
    pub pool: Pool,
    /// Signets and filters that have not been used, cheapest first.
    pub converters: Vec<&'a Converter>,
    /// Mana that can be had only once, and is kept for the spell being measured.
    pub reserves: Vec<&'a Converter>,
}

impl<'a> Board<'a> {
    /// With everything untapped but the newest so many lands.
    pub fn untap(&self, means: &mut Means<'a>, tapped: usize) {
        means.pool.clear();
        means.converters.clear();
        means.reserves.clear();
        self.lands[..self.lands.len() - tapped].iter().for_each(|land| self.tap(land, means));
        self.sources.iter().for_each(|&(supply, source)| means.add(supply, source));
    }

    pub fn tap(&self, land: &'a Play, means: &mut Means<'a>) {
        if let Some(filter) = &land.filter {
            means.add(Supply::EachTurn, filter);
        }
        if land.abilities.is_empty() && !land.makes.is_empty() {
            return means.pool.add(Unit::plain(land.makes));
        }
        let mut units = [Unit::plain(land.makes), Unit::default(), Unit::default()];
        for ability in
            land.abilities.iter().filter(|it| it.with.is_none_or(|gate| self.opens(gate)))
        {
            for unit in &mut units[..ability.amount.gross().into()] {
                match ability.only_for {
                    None => unit.for_any |= ability.makes,
                    Some(purpose) => {
                        unit.restricted |= ability.makes;
                        unit.only_for |= purpose;
                    }
                }
            }
        }
        units.into_iter().filter(|unit| *unit != Unit::default()).for_each(|it| means.pool.add(it));
    }

    /// `can_reveal` says whether another land in the hand is of some kin.
    pub fn enters_untapped(
        &self,
        entry: Entry,
        turn: u8,
        can_reveal: impl Fn(Kin) -> bool,
    ) -> bool {
        let count = |kin: Kin| self.subtypes().filter(|&land| kin.includes(land)).count();
        match entry {
            Entry::Untapped => true,
            Entry::Tapped | Entry::InMultiplayer => false,
            Entry::With(kin) => count(kin) > 0,
            Entry::WithTwoBasics => count(Kin::Basic) >= 2,
            Entry::WithThree(land) => count(Kin::AnyOf(land.into())) >= 3,
            Entry::Revealing(types) => can_reveal(Kin::AnyOf(types)),
            Entry::OthersAtMost(most) => self.lands.len() <= most.into(),
            Entry::OthersAtLeast(least) => self.lands.len() >= least.into(),
            Entry::UntilTurn(last) => turn <= last,
        }
    }

    pub fn colours(&self) -> Mana {
        self.lands.iter().map(|land| land.makes).collect()
    }

    /// The one whose colours the others make most often.
    pub fn sacrifice_a_land(&mut self) {
        let rivals =
            |land: &Play| self.lands.iter().filter(|it| land.makes.is_subset(it.makes)).count();
        if let Some(place) = (0..self.lands.len()).max_by_key(|&place| rivals(self.lands[place])) {
            self.lands.remove(place);
        }
    }

    fn opens(&self, gate: Gate) -> bool {
        match gate {
            Gate::Kin(kin) => self.subtypes().any(|land| kin.includes(land)),
            Gate::Tron => self
                .subtypes()
                .map(|land| land.tron)
                .collect::<EnumSet<TronPiece>>()
                .complement()
                .is_empty(),
        }
    }

    fn subtypes(&self) -> impl Iterator<Item = Subtypes> {
        self.lands.iter().map(|land| land.subtypes)
    }
}

impl<'a> Means<'a> {
    pub fn add(&mut self, supply: Supply, source: &'a Converter) {
        match supply {
            Supply::EachTurn if source.fee.least == 0 => {
                source.makes.iter().for_each(|&unit| self.pool.add(unit));
            }
            Supply::EachTurn => enlist(&mut self.converters, source),
            Supply::Stored | Supply::Burst => self.reserves.push(source),
        }
    }

    /// Without the reserves.
    pub fn amount(&self) -> u32 {
        let spare = self.pool.spare();
        let usable = self.converters.iter().filter(|converter| converter.fee.least <= spare);
        spare + usable.map(|converter| converter.surplus()).sum::<u32>()
    }
}

/// Keeps them cheapest first, and few.
pub fn enlist<'a>(converters: &mut Vec<&'a Converter>, new: &'a Converter) {
    converters.insert(converters.partition_point(|it| it.fee.least <= new.fee.least), new);
    converters.truncate(MOST_CONVERTERS);
}
