//! A second engine, which checks the first on decks too large for brute force.
//!
//! It reads lands into the same classes, and shares nothing after that. It follows all of a hand's
//! plans at once, counts the hands that fail, and takes the land drawn on the turn last.

mod bit_set;
mod hand_counts;
mod hand_state;
mod limits;
mod plan;
mod sweep;

use crate::magic::{
    exact::{compile::CompiledQuery, hands::LandWeights},
    rules::ManaBase,
};

/// The chance to pay for each key of `weights`, in order.
pub(super) fn chances(base: &ManaBase, query: &CompiledQuery, weights: &LandWeights) -> Vec<f64> {
    let most_lands = weights.keys().map(|lands| lands.earlier).max().unwrap_or(0);
    let tables = sweep::count(&limits::Limits::new(base, query), most_lands);
    let each = weights.keys().map(|lands| {
        let table = &tables[query.cost.set_of_schedule[lands.schedule]];
        table[lands.earlier as usize][usize::from(lands.just_drew_one)]
    });
    each.collect()
}
