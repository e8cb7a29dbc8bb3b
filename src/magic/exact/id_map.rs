//! A hash table from ids to ids, with linear probing.
//!
//! The sweep's innermost loops are look-ups in these. In the page, which is built for size, the
//! standard table took a quarter of a rating's time.

use std::{marker::PhantomData, mem};

use super::id::Id;

pub(crate) struct IdMap<K: ?Sized, V: ?Sized>(Table, PhantomData<fn(&K, &V)>);

/// All maps share this one copy of the code.
#[derive(Default)]
struct Table {
    /// None at first, and then a power of two, of which at most half are used.
    slots: Box<[Slot]>,
    used: usize,
}

#[derive(Clone, Copy)]
struct Slot {
    key: u32,
    value: u32,
}

/// Roughly the memory that an entry takes, with the table's spare room.
pub(crate) const BYTES_PER_ENTRY: usize = 24;
const FREE: u32 = u32::MAX;
const FEWEST_SLOTS: usize = 32;
/// A smaller table grows faster, as copying it costs more than its room.
const MANY_SLOTS: usize = 512;
/// 2³² divided by the golden ratio, for Fibonacci hashing.
const MULTIPLIER: u32 = 0x9E37_79B9;

impl<K: ?Sized, V: ?Sized> IdMap<K, V> {
    #[inline(always)]
    pub(crate) fn get(&self, key: Id<K>) -> Option<Id<V>> {
        if self.0.used == 0 {
            return None;
        }
        let slot = self.0.slots[self.0.position(key.index() as u32)];
        if slot.key == FREE { None } else { Some(Id::at(slot.value as usize)) }
    }

    /// The key must be new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, key: Id<K>, value: Id<V>) {
        self.0.insert(Slot { key: key.index() as u32, value: value.index() as u32 });
    }
}

impl<K: ?Sized, V: ?Sized> Default for IdMap<K, V> {
    fn default() -> Self {
        Self(Table::default(), PhantomData)
    }
}

impl Table {
    /// The key's slot, or the free one that it would take.
    #[inline(always)]
    fn position(&self, key: u32) -> usize {
        let slots = &*self.slots;
        let hash = u64::from(key.wrapping_mul(MULTIPLIER));
        let mut position = ((hash * slots.len() as u64) >> 32) as usize;
        while slots[position].key != key && slots[position].key != FREE {
            position = (position + 1) & (slots.len() - 1);
        }
        position
    }

    fn insert(&mut self, slot: Slot) {
        if 2 * self.used == self.slots.len() {
            self.grow();
        }
        self.used += 1;
        self.slots[self.position(slot.key)] = slot;
    }

    #[cold]
    fn grow(&mut self) {
        let growth = if self.slots.len() < MANY_SLOTS { 4 } else { 2 };
        let room =
            vec![Slot { key: FREE, value: FREE }; FEWEST_SLOTS.max(growth * self.slots.len())];
        let (old, mut index) = (mem::replace(&mut self.slots, room.into()), 0);
        while index < old.len() {
            if old[index].key != FREE {
                self.slots[self.position(old[index].key)] = old[index];
            }
            index += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::hash_map;

    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(100))]

        #[test]
        fn equals_the_standard_table(pairs in hash_map(0..2000_usize, 0..2000_usize, 0..500)) {
            let mut map = IdMap::<(), ()>::default();
            pairs.iter().for_each(|(&key, &value)| map.insert(Id::at(key), Id::at(value)));
            for key in 0..2000 {
                assert_eq!(map.get(Id::at(key)).map(Id::index), pairs.get(&key).copied());
            }
        }
    }
}
