//! One turn's mana.
//!
//! Paying never settles which land is tapped for what. Each symbol claims a unit of mana, and a
//! later symbol may move earlier claims to other units, so no colour is ever wasted by a bad guess.

use crate::magic::{
    cards::{Mana, Purposes},
    mana::Price,
};

/// A bit for each unit of a pool.
type Units = u32;
/// More than the costliest spell that is rated. Any further mana is dropped.
const MOST_UNITS: usize = Units::BITS as usize;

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
    units: Vec<Unit>,
    claims: Claims,
}

#[derive(Clone, Copy, Debug, Default)]
struct Claims {
    taken: Units,
    /// For each unit taken, all that its symbol could have had.
    accepts: [Units; MOST_UNITS],
}

impl Unit {
    pub fn plain(for_any: Mana) -> Self {
        Self { for_any, ..Self::default() }
    }

    fn mana(self, purposes: Purposes) -> Mana {
        if self.only_for.is_disjoint(purposes) {
            self.for_any
        } else {
            self.for_any | self.restricted
        }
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
        self.units.clear();
        self.claims.taken = 0;
    }

    pub fn add(&mut self, unit: Unit) {
        if self.units.len() < MOST_UNITS {
            self.units.push(unit);
        }
    }

    /// The mana that nothing has claimed.
    pub fn spare(&self) -> u32 {
        self.units.len() as u32 - self.claims.taken.count_ones()
    }

    /// As [`Pool::pay`], but nothing is spent.
    pub fn can_pay(&mut self, bill: &Bill, converters: &[&Converter]) -> bool {
        if converters.is_empty() {
            return self.spare() >= bill.least && self.covers(bill);
        }
        let (claims, units) = (self.claims, self.units.len());
        let pays = self.pay(bill, converters).is_some();
        self.claims = claims;
        self.units.truncate(units);
        pays
    }

    /// Uses any of the converters that it needs, in their order, and returns a bit for each used.
    pub fn pay(&mut self, bill: &Bill, converters: &[&Converter]) -> Option<u32> {
        if let Some(claims) = self.claims_with(bill) {
            self.claims = claims;
            return Some(0);
        }
        if self.spare() + converters.iter().map(|one| one.surplus()).sum::<u32>() < bill.least {
            return None;
        }
        for (place, converter) in converters.iter().enumerate() {
            let Some(with_fee) = self.claims_with(&converter.fee) else { continue };
            let (claims, units) = (std::mem::replace(&mut self.claims, with_fee), self.units.len());
            converter.makes.iter().for_each(|&unit| self.add(unit));
            if let Some(used) = self.pay(bill, &converters[place + 1..]) {
                return Some((used << 1 | 1) << place);
            }
            self.claims = claims;
            self.units.truncate(units);
        }
        None
    }

    /// How many of a bill's typed symbols the pool has no unit for.
    pub fn shortfall(&self, bill: &Bill) -> u32 {
        let symbols = &bill.ways[0].0;
        if let [(mana, count)] = symbols[..] {
            return count.saturating_sub(self.making(mana, bill).count_ones());
        }
        let (mut claims, mut missing) = (Claims::default(), 0);
        for &(mana, count) in symbols {
            let accepts = self.making(mana, bill);
            missing += (0..count).filter(|_| !claims.claim(accepts, &mut 0)).count() as u32;
        }
        missing
    }

    /// Most bills have one colour and meet an untouched pool, which takes only counting.
    fn covers(&self, bill: &Bill) -> bool {
        match &bill.ways[..] {
            [(symbols, mana)] if symbols.len() <= 1 && self.claims.taken == 0 => {
                self.shortfall(bill) == 0 && self.making(Mana::all(), bill).count_ones() >= *mana
            }
            _ => self.claims_with(bill).is_some(),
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
        let fits = |unit: &Unit| Units::from(!unit.mana(bill.purposes).is_disjoint(mana));
        self.units.iter().rev().fold(0, |units, unit| units << 1 | fits(unit))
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
