//! Numbering values, so that they are quick to compare and to look up.

use std::{
    hash::{BuildHasher, Hash, Hasher},
    ops::Index,
};

use rustc_hash::{FxBuildHasher, FxHasher};

use super::{id::Id, id_map::IdMap};

/// Equal values get equal ids.
pub(crate) struct Interner<T> {
    values: Vec<T>,
    ids: Hashes<T>,
}

/// The same for lists of ids, which it keeps end to end.
pub(crate) struct ListInterner<T> {
    items: Vec<Id<T>>,
    /// Where each list starts in `items`, and lastly where they end.
    starts: Vec<u32>,
    ids: Hashes<[Id<T>]>,
}

/// Keyed by a value's hash, or by the next key that was free.
type Hashes<T> = IdMap<(), T>;

impl<T: Hash + Eq + Clone> Interner<T> {
    pub(crate) fn id(&mut self, value: &T) -> Id<T> {
        let mut key = key_for(FxBuildHasher.hash_one(value));
        while let Some(id) = self.ids.get(Id::at(key)) {
            if self[id] == *value {
                return id;
            }
            key += 1;
        }
        let id = Id::at(self.values.len());
        self.ids.insert(Id::at(key), id);
        self.values.push(value.clone());
        id
    }
}

impl<T> ListInterner<T> {
    pub(crate) fn id(&mut self, list: &[Id<T>]) -> Id<[Id<T>]> {
        let (mut hasher, mut index) = (FxHasher::default(), 0);
        while index < list.len() {
            hasher.write_usize(list[index].index() + 1);
            index += 1;
        }
        let mut key = key_for(hasher.finish());
        while let Some(id) = self.ids.get(Id::at(key)) {
            if self[id] == *list {
                return id;
            }
            key += 1;
        }
        let id = Id::at(self.starts.len() - 1);
        self.ids.insert(Id::at(key), id);
        self.items.extend_from_slice(list);
        self.starts.push(self.items.len() as u32);
        id
    }

    /// Roughly the memory that it takes, with its lists' spare room.
    pub(crate) fn bytes(&self) -> usize {
        6 * self.items.len() + 32 * self.starts.len()
    }
}

#[inline(always)]
fn key_for(hash: u64) -> usize {
    hash as u32 as usize >> 1
}

impl<T> Index<Id<T>> for Interner<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id<T>) -> &T {
        &self.values.as_slice()[id.index()]
    }
}

impl<T> Index<Id<[Id<T>]>> for ListInterner<T> {
    type Output = [Id<T>];

    #[inline(always)]
    fn index(&self, id: Id<[Id<T>]>) -> &[Id<T>] {
        let starts = self.starts.as_slice();
        &self.items.as_slice()[starts[id.index()] as usize..starts[id.index() + 1] as usize]
    }
}

impl<T> Default for ListInterner<T> {
    fn default() -> Self {
        Self { items: Vec::new(), starts: vec![0], ids: IdMap::default() }
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: Vec::new(), ids: IdMap::default() }
    }
}
