//! Noticing that the numbers before the names are ids or row numbers, and not counts.

use rustc_hash::FxHashSet;

use super::formats::Item;
use crate::magic::refusal::{MAX_CARDS, Refusal};

pub(crate) fn check(items: &[(usize, Item)]) -> Result<(), Refusal> {
    let (mut first_line, mut counts) = (None, Vec::new());
    for &(line, ref item) in items {
        match *item {
            Item::IdRow => return Err(Refusal::IdsForCounts { line }),
            Item::Card { count: Some(count), .. } => {
                first_line.get_or_insert(line);
                counts.push(count);
            }
            _ => {}
        }
    }
    first_line
        .filter(|_| are_ids(&counts))
        .map_or(Ok(()), |line| Err(Refusal::IdsForCounts { line }))
}

fn are_ids(counts: &[u32]) -> bool {
    let most_pass =
        |least| 2 * counts.iter().filter(|&&count| count > least).count() > counts.len();
    let distinct = FxHashSet::from_iter(counts).len();
    let total: u64 = counts.iter().copied().map(u64::from).sum();

    let are_row_numbers =
        counts.len() >= 8 && counts.is_sorted_by(|one, next| next.checked_sub(*one) == Some(1));
    let are_collector_numbers = distinct >= 6 && 5 * distinct >= 4 * counts.len() && most_pass(20);
    let are_catalogue_numbers = distinct >= 2 && most_pass(99) && total > MAX_CARDS.into();
    are_row_numbers || are_collector_numbers || are_catalogue_numbers
}
