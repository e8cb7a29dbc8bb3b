//! How many hands of each size are in one state.

/// A row for each size from `smallest` up.
///
/// A row starts with the number of hands. Then comes a column for each class of land that could be
/// drawn on the turn. It counts the pairs of one of those hands and one such land outside it.
pub(super) struct HandCounts {
    smallest: u32,
    width: usize,
    rows: Vec<f64>,
}

/// Some copies of one class of land that are added to each hand.
#[derive(Clone, Copy)]
pub(super) struct CopiesTaken {
    pub taken: u32,
    /// The number of ways to choose those copies.
    pub ways: f64,
    /// The copies that stay in the library, and the column that counts those.
    pub left: f64,
    pub column: usize,
}

impl CopiesTaken {
    pub(super) const NOTHING: Self = Self { taken: 0, ways: 1.0, left: 0.0, column: 0 };
}

impl HandCounts {
    pub(super) fn new(width: usize) -> Self {
        Self { smallest: 0, width, rows: Vec::new() }
    }

    pub(super) fn of_empty_hand() -> Self {
        Self { rows: vec![1.0], ..Self::new(1) }
    }

    pub(super) fn smallest(&self) -> u32 {
        self.smallest
    }

    /// Each hand size below `too_large`, with its count in that column.
    pub(super) fn column(
        &self,
        column: usize,
        too_large: u32,
    ) -> impl Iterator<Item = (u32, &f64)> {
        (self.smallest..too_large).zip(self.rows[column..].iter().step_by(self.width))
    }

    /// Adds `hands`, each extended by the copies taken, except those that reach `too_large` lands.
    pub(super) fn add(&mut self, hands: &Self, copies_taken: CopiesTaken, too_large: u32) {
        let CopiesTaken { taken, ways, left, column } = copies_taken;
        let (from, width) = (hands.smallest + taken, self.width);
        let sizes = (hands.rows.len() / hands.width).min((too_large - from) as usize);
        let sums = self.rows_mut(from, sizes);
        for size in 0..sizes {
            let row = &hands.rows[size * hands.width..(size + 1) * hands.width];
            let sums = &mut sums[size * width..];
            for index in 0..row.len() {
                sums[index] += ways * row[index];
            }
            sums[column] += ways * left * row[0];
        }
    }

    /// As [`Self::add`] for all of the hands and no copy taken, which needs no new rows.
    pub(super) fn absorb(&mut self, mut hands: Self, copies_taken: CopiesTaken) {
        if !self.rows.is_empty() || self.width != hands.width {
            return self.add(&hands, copies_taken, u32::MAX);
        }
        for row in hands.rows.chunks_exact_mut(self.width) {
            row[copies_taken.column] += copies_taken.left * row[0];
        }
        *self = hands;
    }

    /// The rows for `sizes` hand sizes starting at `from`. Missing rows are added as zeros.
    fn rows_mut(&mut self, from: u32, sizes: usize) -> &mut [f64] {
        if self.rows.is_empty() {
            (self.smallest, self.rows) = (from, vec![0.0; sizes * self.width]);
        }
        let start = from.saturating_sub(self.smallest) as usize * self.width;
        let shift = self.smallest.saturating_sub(from) as usize * self.width;
        let end = start + sizes * self.width;
        if shift > 0 || end > self.rows.len() {
            let mut rows = vec![0.0; end.max(shift + self.rows.len())];
            rows[shift..shift + self.rows.len()].copy_from_slice(&self.rows);
            (self.smallest, self.rows) = (self.smallest.min(from), rows);
        }
        &mut self.rows[start..end]
    }
}
