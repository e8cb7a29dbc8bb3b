//! One turn's mana.
//!
//! Paying never settles which land is tapped for what. Each symbol claims a unit of mana, and a
//! later symbol may move earlier claims to other units, so no colour is ever wasted by a bad guess.

use crate::magic::{
    cards::{Mana, ManaType, Purposes},
    mana::Price,
};

/// A bit for each unit of a pool.
type Units = u32;
/// More than the costliest spell that is rated. Any further mana is dropped.
const MOST_UNITS: u32 = Units::BITS - 1;
/// For more kinds of symbol than this, matching beats trying every subset of them.
const FEW_KINDS: usize = 3;

/// One mana, of a type that is yet to be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unit {
    pub for_any: Mana,
    pub restricted: Mana,
    pub only_for: Purposes,
}

/// A price, ready to be paid.
#[derive(Clone, Debug)]
pub struct Bill {
    purposes: Purposes,
    /// Each way to pay, cheapest first: the typed symbols with their counts, and the mana in all.
    ways: Vec<(Vec<(Mana, u32)>, u32)>,
    pub least: u32,
}

/// Mana that takes mana, such as a Signet's or a ritual's.
#[derive(Clone, Debug)]
pub struct Converter {
    pub fee: Bill,
    pub makes: Vec<Unit>,
}

#[derive(Clone, Debug, Default)]
pub struct Pool {
    size: u32,
    /// For each type of mana, the units that make it for any spell.
    makers: [Units; ManaType::Snow as usize + 1],
    /// Those that make anything for any spell.
    unrestricted: Units,
    /// Each with its place, in order.
    restricted: Vec<(u32, Unit)>,
    claims: Claims,
}

#[derive(Clone, Copy, Debug, Default)]
struct Claims {
    taken: Units,
    /// For each unit taken, all that its symbol could have had.
    accepts: [Units; MOST_UNITS as usize],
}

impl Unit {
    pub fn plain(for_any: Mana) -> Self {
        Self { for_any, ..Self::default() }
    }
}

impl Bill {
    pub fn new(price: &Price) -> Self {
        let ways = price.ways_to_pay();
        Self { purposes: price.purposes, least: ways[0].1, ways }
    }
}

impl Converter {
    pub fn surplus(&self) -> u32 {
        (self.makes.len() as u32).saturating_sub(self.fee.least)
    }
}

impl Pool {
    pub fn clear(&mut self) {
        self.truncate(0);
        self.claims.taken = 0;
    }

    pub fn size(&self) -> u32 {
        self.size
    }

    /// Takes back the newest units, which must be unclaimed.
    pub fn truncate(&mut self, size: u32) {
        let kept = (1 << size) - 1;
        self.makers.iter_mut().for_each(|units| *units &= kept);
        self.unrestricted &= kept;
        while self.restricted.pop_if(|(place, _)| *place >= size).is_some() {}
        self.size = size;
    }

    pub fn add(&mut self, unit: Unit) {
        if self.size == MOST_UNITS {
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
    pub fn spare(&self) -> u32 {
        self.size - self.claims.taken.count_ones()
    }

    /// As [`Pool::pay`], but nothing is spent.
    pub fn can_pay(&mut self, bill: &Bill, converters: &[&Converter]) -> bool {
        if self.covers(bill) {
            return true;
        } else if converters.is_empty() || self.is_short_even_with(converters, bill) {
            return false;
        }
        let (claims, units) = (self.claims, self.size);
        let pays = self.pay(bill, converters).is_some();
        self.claims = claims;
        self.truncate(units);
        pays
    }

    /// Uses any of the converters that it needs, in their order, and returns a bit for each used.
    pub fn pay(&mut self, bill: &Bill, converters: &[&Converter]) -> Option<u32> {
        if self.spare() >= bill.least
            && let Some(claims) = self.claims_with(bill)
        {
            self.claims = claims;
            return Some(0);
        }
        if self.is_short_even_with(converters, bill) {
            return None;
        }
        for (place, converter) in converters.iter().enumerate() {
            let Some(with_fee) = self.claims_with(&converter.fee) else { continue };
            let (claims, units) = (std::mem::replace(&mut self.claims, with_fee), self.size);
            converter.makes.iter().for_each(|&unit| self.add(unit));
            if let Some(used) = self.pay(bill, &converters[place + 1..]) {
                return Some((used << 1 | 1) << place);
            }
            self.claims = claims;
            self.truncate(units);
        }
        None
    }

    /// How many of a bill's typed symbols the pool has no unit for.
    pub fn shortfall(&self, bill: &Bill) -> u32 {
        let symbols = &bill.ways[0].0;
        if symbols.len() <= FEW_KINDS {
            // By Hall's theorem, it is the most by which some of the kinds outnumber their makers.
            let mut subsets = [(0, 0); 1 << FEW_KINDS];
            let mut missing = 0;
            for (kind, &(mana, count)) in symbols.iter().enumerate() {
                let accepts = self.making(mana, bill);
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
            let accepts = self.making(mana, bill);
            missing += (0..count).filter(|_| !claims.claim(accepts, &mut 0)).count() as u32;
        }
        missing
    }

    fn is_short_even_with(&self, converters: &[&Converter], bill: &Bill) -> bool {
        self.spare() + converters.iter().map(|one| one.surplus()).sum::<u32>() < bill.least
    }

    /// Most bills have one way to be paid and meet an untouched pool, which takes only counting.
    fn covers(&self, bill: &Bill) -> bool {
        if self.spare() < bill.least {
            false
        } else if bill.ways.len() == 1 && self.claims.taken == 0 {
            self.making(Mana::all(), bill).count_ones() >= bill.least && self.shortfall(bill) == 0
        } else {
            self.claims_with(bill).is_some()
        }
    }

    #[inline]
    fn claims_with(&self, bill: &Bill) -> Option<Claims> {
        let spare = self.spare();
        bill.ways.iter().filter(|(_, mana)| *mana <= spare).find_map(|(symbols, mana)| {
            let (mut claims, mut generic) = (self.claims, *mana);
            let mut claim = |mana, count| {
                let accepts = self.making(mana, bill);
                (0..count).all(|_| claims.claim(accepts, &mut 0))
            };
            for &(mana, count) in symbols {
                claim(mana, count).then_some(())?;
                generic -= count;
            }
            (generic == 0 || claim(Mana::all(), generic)).then_some(claims)
        })
    }

    fn making(&self, mana: Mana, bill: &Bill) -> Units {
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
        for (place, unit) in &self.restricted {
            let fits =
                !unit.only_for.is_disjoint(bill.purposes) && !unit.restricted.is_disjoint(mana);
            units |= Units::from(fits) << place;
        }
        units
    }
}

impl Claims {
    /// Kuhn's step: take a free unit, or one whose claim can move elsewhere.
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
