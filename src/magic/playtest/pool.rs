//! One turn's mana.
//!
//! Paying never fixes which land is tapped for what. It is a bipartite matching: each symbol claims
//! a unit of mana, and a later symbol may move earlier claims to other units. So no colour is ever
//! wasted by a bad guess.

use crate::magic::{
    cards::{Mana, ManaType, SpellKinds},
    rules::ManaRequirement,
};

/// A bit for each unit of a pool.
type Units = u32;
/// The size limit of a pool, which is more than any rated spell costs. Further mana is dropped.
const MAX_UNITS: u32 = Units::BITS - 1;
/// With more distinct symbols than this, matching is faster than trying every subset of them.
const FEW_KINDS: usize = 3;

/// One mana, of a type that is yet to be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ManaUnit {
    pub for_any: Mana,
    pub restricted: Mana,
    pub only_for: SpellKinds,
}

/// A mana requirement, in the form that a [`ManaPool`] pays.
#[derive(Clone, Debug)]
pub(crate) struct PayableCost {
    spell_kinds: SpellKinds,
    /// Each way to pay, cheapest first: the non-generic symbols with their counts, and the total
    /// mana.
    ways: Vec<(Vec<(Mana, u32)>, u32)>,
    pub least: u32,
}

/// A source that costs mana to make mana, such as a Signet or a ritual.
#[derive(Clone, Debug)]
pub(crate) struct ManaConverter {
    pub fee: PayableCost,
    pub makes: Vec<ManaUnit>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ManaPool {
    size: u32,
    /// For each type of mana, the units that make it for any spell.
    makers: [Units; ManaType::Snow as usize + 1],
    /// The units that make some type of mana for any spell.
    unrestricted: Units,
    /// The units that have restricted mana, each with its index, in ascending order.
    restricted: Vec<(u32, ManaUnit)>,
    claims: Claims,
}

#[derive(Clone, Copy, Debug, Default)]
struct Claims {
    taken: Units,
    /// For each claimed unit, all the units that could pay for the symbol that claimed it.
    accepts: [Units; MAX_UNITS as usize],
}

impl ManaUnit {
    pub(crate) fn plain(for_any: Mana) -> Self {
        Self { for_any, ..Self::default() }
    }
}

impl PayableCost {
    pub(crate) fn new(requirement: &ManaRequirement) -> Self {
        let ways = requirement.symbols_to_pay();
        Self { spell_kinds: requirement.spell_kinds, least: ways[0].1, ways }
    }
}

impl ManaConverter {
    pub(crate) fn surplus(&self) -> u32 {
        (self.makes.len() as u32).saturating_sub(self.fee.least)
    }
}

impl ManaPool {
    pub(crate) fn clear(&mut self) {
        self.truncate(0);
        self.claims.taken = 0;
    }

    pub(crate) fn size(&self) -> u32 {
        self.size
    }

    /// Takes back the newest units, which must be unclaimed.
    pub(crate) fn truncate(&mut self, size: u32) {
        let kept = (1 << size) - 1;
        self.makers.iter_mut().for_each(|units| *units &= kept);
        self.unrestricted &= kept;
        while self.restricted.pop_if(|(index, _)| *index >= size).is_some() {}
        self.size = size;
    }

    pub(crate) fn add(&mut self, unit: ManaUnit) {
        if self.size == MAX_UNITS {
            return;
        }
        for kind in unit.for_any {
            self.makers[kind as usize] |= 1 << self.size;
        }
        self.unrestricted |= Units::from(!unit.for_any.is_empty()) << self.size;
        if !unit.restricted.is_empty() {
            self.restricted.push((self.size, unit));
        }
        self.size += 1;
    }

    /// The mana that nothing has claimed.
    pub(crate) fn spare(&self) -> u32 {
        self.size - self.claims.taken.count_ones()
    }

    /// As [`ManaPool::pay`], but nothing is spent.
    pub(crate) fn can_pay(&mut self, cost: &PayableCost, converters: &[&ManaConverter]) -> bool {
        if self.covers(cost) {
            return true;
        } else if converters.is_empty() || self.is_short_even_with(converters, cost) {
            return false;
        }
        let (claims, units) = (self.claims, self.size);
        let pays = self.pay(cost, converters).is_some();
        self.claims = claims;
        self.truncate(units);
        pays
    }

    /// Pays a cost, using any converters that it needs, in their order. Returns a bit for each
    /// converter used, or `None` if the cost cannot be paid.
    pub(crate) fn pay(&mut self, cost: &PayableCost, converters: &[&ManaConverter]) -> Option<u32> {
        if self.spare() >= cost.least
            && let Some(claims) = self.claims_with(cost)
        {
            self.claims = claims;
            return Some(0);
        }
        if self.is_short_even_with(converters, cost) {
            return None;
        }
        for (index, converter) in converters.iter().enumerate() {
            let Some(with_fee) = self.claims_with(&converter.fee) else { continue };
            let (claims, units) = (std::mem::replace(&mut self.claims, with_fee), self.size);
            converter.makes.iter().for_each(|&unit| self.add(unit));
            if let Some(used) = self.pay(cost, &converters[index + 1..]) {
                return Some((used << 1 | 1) << index);
            }
            self.claims = claims;
            self.truncate(units);
        }
        None
    }

    /// How many of a cost's non-generic symbols the pool has no unit for.
    pub(crate) fn shortfall(&self, cost: &PayableCost) -> u32 {
        let symbols = &cost.ways[0].0;
        if symbols.len() <= FEW_KINDS {
            // By Hall's theorem, the shortfall is the most by which any subset of the symbols
            // outnumbers the units that can pay for them.
            let mut subsets = [(0, 0); 1 << FEW_KINDS];
            let mut missing = 0;
            for (kind, &(mana, count)) in symbols.iter().enumerate() {
                let accepts = self.making(mana, cost);
                for without in 0..1 << kind {
                    let (units, needed) =
                        (subsets[without].0 | accepts, subsets[without].1 + count);
                    subsets[without | 1 << kind] = (units, needed);
                    missing = missing.max(u32::saturating_sub(needed, Units::count_ones(units)));
                }
            }
            return missing;
        }
        let (mut claims, mut missing) = (Claims::default(), 0);
        for &(mana, count) in symbols {
            let accepts = self.making(mana, cost);
            missing += (0..count).filter(|_| !claims.claim(accepts, &mut 0)).count() as u32;
        }
        missing
    }

    fn is_short_even_with(&self, converters: &[&ManaConverter], cost: &PayableCost) -> bool {
        self.spare() + converters.iter().map(|one| one.surplus()).sum::<u32>() < cost.least
    }

    /// Whether the pool can pay without converters. Usually the cost has one way to be paid and
    /// nothing is claimed yet, and then counting is enough.
    fn covers(&self, cost: &PayableCost) -> bool {
        if self.spare() < cost.least {
            false
        } else if cost.ways.len() == 1 && self.claims.taken == 0 {
            self.making(Mana::all(), cost).count_ones() >= cost.least && self.shortfall(cost) == 0
        } else {
            self.claims_with(cost).is_some()
        }
    }

    #[inline]
    fn claims_with(&self, cost: &PayableCost) -> Option<Claims> {
        let spare = self.spare();
        cost.ways.iter().filter(|(_, mana)| *mana <= spare).find_map(|(symbols, mana)| {
            let (mut claims, mut generic) = (self.claims, *mana);
            let mut claim = |mana, count| {
                let accepts = self.making(mana, cost);
                (0..count).all(|_| claims.claim(accepts, &mut 0))
            };
            for &(mana, count) in symbols {
                claim(mana, count).then_some(())?;
                generic -= count;
            }
            (generic == 0 || claim(Mana::all(), generic)).then_some(claims)
        })
    }

    fn making(&self, mana: Mana, cost: &PayableCost) -> Units {
        let mut units = 0;
        if mana == Mana::all() {
            units = self.unrestricted;
        } else {
            let mut types = mana.as_repr();
            while types != 0 {
                units |= self.makers[types.trailing_zeros() as usize];
                types &= types - 1;
            }
        }
        for (index, unit) in &self.restricted {
            let fits =
                !unit.only_for.is_disjoint(cost.spell_kinds) && !unit.restricted.is_disjoint(mana);
            units |= Units::from(fits) << index;
        }
        units
    }
}

impl Claims {
    /// One augmenting step of Kuhn's matching algorithm: claims a free unit, or a unit whose claim
    /// can move to another.
    fn claim(&mut self, accepts: Units, tried: &mut Units) -> bool {
        if let free @ 1.. = accepts & !self.taken {
            self.taken |= 1 << free.trailing_zeros();
            self.accepts[free.trailing_zeros() as usize] = accepts;
            return true;
        }
        while let untried @ 1.. = accepts & !*tried {
            let unit = untried.trailing_zeros() as usize;
            *tried |= 1 << unit;
            if self.claim(self.accepts[unit], tried) {
                self.accepts[unit] = accepts;
                return true;
            }
        }
        false
    }
}
