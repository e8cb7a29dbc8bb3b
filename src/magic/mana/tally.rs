//! How many hands of each size share some prospects.

/// A row for each size from `smallest` up.
///
/// A row starts with the number of hands. Then comes, for each sort of draw swept so far, the sum
/// over those hands of such lands left in the library, which is the weight of drawing one next.
pub struct Tally {
    smallest: u32,
    width: usize,
    rows: Vec<f64>,
}

/// Some copies of one kind of land going into each hand.
#[derive(Clone, Copy)]
pub struct Taking {
    pub taken: u32,
    /// To choose them.
    pub ways: f64,
    /// The copies that stay in the library, and the column that counts those.
    pub left: f64,
    pub column: usize,
}

impl Taking {
    pub const NOTHING: Self = Self { taken: 0, ways: 1.0, left: 0.0, column: 0 };
}

impl Tally {
    pub fn new(width: usize) -> Self {
        Self { smallest: 0, width, rows: Vec::new() }
    }

    pub fn of_empty_hand() -> Self {
        Self { rows: vec![1.0], ..Self::new(1) }
    }

    pub fn smallest(&self) -> u32 {
        self.smallest
    }

    pub fn figures(&self) -> usize {
        self.rows.len()
    }

    /// Each size below `too_large`, with its figure.
    pub fn column(&self, column: usize, too_large: u32) -> impl Iterator<Item = (u32, &f64)> {
        (self.smallest..too_large).zip(self.rows[column..].iter().step_by(self.width))
    }

    /// Adds those of the hands that stay below `too_large` once they have taken the lands.
    pub fn add(&mut self, hands: &Self, taking: Taking, too_large: u32) {
        let Taking { taken, ways, left, column } = taking;
        let (from, width) = (hands.smallest + taken, self.width);
        let sizes = (hands.rows.len() / hands.width).min((too_large - from) as usize);
        let sums = self.rows_mut(from, sizes);
        // Plain indices, since a build for size leaves iterators' adapters as calls.
        for size in 0..sizes {
            let row = &hands.rows[size * hands.width..(size + 1) * hands.width];
            let sums = &mut sums[size * width..];
            for place in 0..row.len() {
                sums[place] += ways * row[place];
            }
            sums[column] += ways * left * row[0];
        }
    }

    /// As [`Self::add`] for all of the hands and no copy taken, which needs no new rows.
    pub fn absorb(&mut self, mut hands: Self, taking: Taking) {
        if !self.rows.is_empty() || self.width != hands.width {
            return self.add(&hands, taking, u32::MAX);
        }
        for row in hands.rows.chunks_exact_mut(self.width) {
            row[taking.column] += taking.left * row[0];
        }
        *self = hands;
    }

    /// The rows of so many sizes from `from` on, with any that are missing added.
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
