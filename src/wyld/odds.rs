//! The distributions that a sheet needs, counted in chunks that can arrive in any order.

use std::{ops::RangeInclusive, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Counting, Distribution, Pile, Score, Sheet, count};

/// How many hand sizes a chunk covers. Counting one size also counts every smaller one, so smaller
/// chunks would repeat more work.
const SIZES: u32 = 21;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chunk {
    /// Has passed [`Pile::check`], and has enough cards for the largest of `sizes`.
    pile: Pile,
    score: Score,
    counting: Counting,
    sizes: RangeInclusive<u32>,
}

/// A sheet with the distributions that have been counted for it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    pub(crate) sheet: Rc<Sheet>,
    pub(crate) counted: Vec<(Chunk, Rc<[Distribution]>)>,
}

impl Chunk {
    /// The chunks that a sheet needs, starting with those for the first screen. Empty if the pile
    /// is invalid.
    pub(crate) fn all(sheet: &Sheet) -> Vec<Self> {
        let (pile, reach) = (&sheet.pile, sheet.reach());
        if pile.check().is_err() {
            return Vec::new();
        }
        let mut chunks = Vec::new();
        for first in (0..=reach).step_by(SIZES as usize) {
            let sizes = first..=reach.min(first + SIZES - 1);
            let published = (sheet.as_published && sizes.contains(&sheet.hand))
                .then_some(Counting::AsPublished);
            for counting in [Counting::True].into_iter().chain(published) {
                chunks.extend(Score::ALL.map(|score| Self {
                    pile: pile.clone(),
                    score,
                    counting,
                    sizes: sizes.clone(),
                }));
            }
        }
        chunks.sort_by_key(|chunk| *chunk.sizes.start() > 0 && !chunk.sizes.contains(&sheet.hand));
        chunks
    }

    pub(crate) fn count(&self) -> Rc<[Distribution]> {
        count::distributions(&self.pile, self.score, self.counting, self.sizes.clone()).into()
    }
}

impl Odds {
    /// Counts everything that the sheet asks about.
    pub fn of(sheet: Sheet) -> Self {
        let counted =
            Chunk::all(&sheet).into_iter().map(|chunk| (chunk.clone(), chunk.count())).collect();
        Self { sheet: Rc::new(sheet), counted }
    }

    /// The distribution for `drawn` cards, or `None` until its chunk has arrived.
    pub(crate) fn get(
        &self,
        score: Score,
        counting: Counting,
        drawn: u32,
    ) -> Option<&Distribution> {
        let is_it = |chunk: &Chunk| {
            (chunk.score, chunk.counting) == (score, counting) && chunk.sizes.contains(&drawn)
        };
        let (chunk, distributions) = self.counted.iter().find(|(chunk, _)| is_it(chunk))?;
        distributions.get((drawn - chunk.sizes.start()) as usize)
    }

    /// The chance of scoring at least `target` with `drawn` cards, always by [`Counting::True`].
    pub(crate) fn chance(&self, score: Score, drawn: u32, target: u32) -> Option<f64> {
        let hands = self.get(score, Counting::True, drawn)?;
        Some(hands.share(&hands.at_least(target)))
    }
}
