//! Numbering values, so that they are quick to compare and to look up.

use std::{
    hash::{BuildHasher, Hash},
    ops::Index,
};

use rustc_hash::FxBuildHasher;

use super::{id::Id, id_map::IdMap};

/// Equal values get equal ids.
pub(crate) struct Interner<T> {
    values: Vec<T>,
    /// Keyed by a value's hash, or by the next key that was free.
    ids: IdMap<(), T>,
}

impl<T: Hash + Eq + Clone> Interner<T> {
    pub(crate) fn id(&mut self, value: &T) -> Id<T> {
        let mut key = FxBuildHasher.hash_one(value) as u32 as usize >> 1;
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

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }
}

impl<T> Index<Id<T>> for Interner<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id<T>) -> &T {
        &self.values.as_slice()[id.index()]
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: Vec::new(), ids: IdMap::default() }
    }
}
