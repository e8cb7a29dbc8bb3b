//! Mana, and paying with it.

mod counts;
mod pool;
#[cfg(test)]
mod tests;

use self::pool::ManaPool;
pub(crate) use self::{
    counts::{ColourSets, ManaCounts},
    pool::{ManaConverter, ManaUnit, PayableCost, Reduced},
};

/// The most converters that one payment considers, since it may try every subset of them.
const MAX_CONVERTERS: usize = 8;

/// What can still be spent this turn, not counting one-shot mana such as a Treasure's.
pub(crate) struct AvailableMana<'a> {
    sets: &'a ColourSets,
    pool: ManaPool,
    /// Signets and filters that have not been used, cheapest first.
    converters: Vec<&'a ManaConverter>,
    /// The pool and the converters together.
    pub counts: ManaCounts,
    /// The mana paid for spells and abilities this turn.
    pub paid: u32,
    /// The mana that one-shot sources have added this turn.
    pub from_one_shots: u32,
}

impl<'a> AvailableMana<'a> {
    pub(crate) fn new(sets: &'a ColourSets) -> Self {
        let (pool, converters, counts, paid, from_one_shots) = Default::default();
        Self { sets, pool, converters, counts, paid, from_one_shots }
    }

    pub(crate) fn clear(&mut self) {
        self.pool.clear();
        self.converters.clear();
        (self.counts, self.paid, self.from_one_shots) = Default::default();
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.converters.clone_from(&other.converters);
        *self = Self { converters: std::mem::take(&mut self.converters), ..*other };
    }

    /// Whether the turn's mana is still just what the battlefield gives.
    pub(crate) fn is_untouched(&self) -> bool {
        self.paid + self.from_one_shots == 0
    }

    #[inline]
    pub(crate) fn add_unit(&mut self, unit: ManaUnit) {
        self.pool.add(unit);
        self.counts += unit.counts(self.sets);
    }

    pub(crate) fn add_source(&mut self, source: &'a ManaConverter) {
        if source.fee.least == 0 {
            source.makes.iter().for_each(|&unit| self.pool.add(unit));
        } else {
            let place = self.converters.partition_point(|it| it.fee.least <= source.fee.least);
            self.converters.insert(place, source);
            self.converters.truncate(MAX_CONVERTERS);
        }
        self.counts += source.net;
    }

    /// How much mana can still be spent.
    pub(crate) fn amount(&self) -> u32 {
        let spare = self.pool.spare();
        let usable = self.converters.iter().filter(|converter| converter.fee.least <= spare);
        spare + usable.map(|converter| converter.surplus()).sum::<u32>()
    }

    #[inline]
    pub(crate) fn can_pay(&self, cost: Reduced) -> bool {
        self.counts.covers(cost.counts())
            && (self.pool.plainly_pays(cost) || { self.pool }.pay(cost, &self.converters).is_some())
    }

    /// The one-shot sources that would make up what is missing for a cost, as few as will do.
    /// `None` if they cannot.
    pub(crate) fn one_shots_for<T: Copy>(
        &self,
        cost: Reduced,
        mut offered: Vec<(T, &'a ManaConverter)>,
    ) -> Option<Vec<(T, &'a ManaConverter)>> {
        offered.truncate(MAX_CONVERTERS);
        let pays = |offered: &[(T, &'a ManaConverter)]| {
            let sources = self.with(offered.iter().map(|(_, source)| *source));
            { self.pool }.pay(cost, &sources).is_some()
        };
        let most = self.counts + offered.iter().map(|(_, source)| source.net).sum();
        (most.covers(cost.counts()) && pays(&offered)).then_some(())?;
        for index in (0..offered.len()).rev() {
            let left_out = offered.remove(index);
            if !pays(&offered) {
                offered.insert(index, left_out);
            }
        }
        Some(offered)
    }

    /// Pays a cost, which [`Self::can_pay`] or [`Self::one_shots_for`] has allowed.
    pub(crate) fn pay(&mut self, cost: Reduced, one_shots: &[&'a ManaConverter]) {
        if !one_shots.is_empty() {
            self.converters = self.with(one_shots.iter().copied());
            let net: ManaCounts = one_shots.iter().map(|source| source.net).sum();
            self.from_one_shots += net.total();
            self.counts += net;
        }
        let mut used = self.pool.pay(cost, &self.converters).expect("the payment was checked");
        if used != 0 {
            self.converters.retain(|_| {
                let is_used = used & 1 == 1;
                used >>= 1;
                !is_used
            });
        }
        self.counts = self.counts.after_paying(cost.counts());
        self.paid += cost.least();
    }

    /// The converters and these sources, cheapest first, so that a Treasure can pay for a Signet.
    fn with(&self, more: impl Iterator<Item = &'a ManaConverter>) -> Vec<&'a ManaConverter> {
        let mut all = self.converters.clone();
        for source in more {
            all.insert(all.partition_point(|it| it.fee.least <= source.fee.least), source);
        }
        all
    }
}
