//! Stable sorts that share one copy of their code, and short lists without repeats.
//!
//! The standard sorts are compiled afresh for every call, at about a kilobyte of download each.
//! Use these wherever the sort is not in a hot loop.

use std::cmp::Ordering;

pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|one, other| compare(&items[one], &items[other]));
    for (index, other) in swaps.into_iter().enumerate() {
        items.swap(index, other);
    }
}

/// Collects into a `BTreeMap` or a `BTreeSet`, whose own `collect` compiles a sort.
pub(crate) fn in_order<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

/// The index of an item in a short list, to which it is added if it is new.
pub(crate) fn index_in<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

/// The items in order, without any that repeats an earlier one.
pub(crate) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        index_in(&mut kept, item);
    }
    kept
}

/// For each index in turn, the index to swap it with to bring the right item there.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for index in 0..length {
        // An earlier swap has moved the item, so follow it.
        while sources[index] < index {
            sources[index] = sources[sources[index]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(200))]

        #[test]
        fn sorts_as_the_standard_library_does(mut items: Vec<(bool, bool, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| (item.0, item.1));
            super::sort_by_key(&mut items, |item| (item.0, item.1));
            assert_eq!(items, expected);
        }
    }
}
