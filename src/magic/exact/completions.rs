//! Tables of the ways to complete a hand from a pile so that it pays, by the number of lands taken.

use super::{id::Id, land_class::LateDraw};

/// What is counted for each number of lands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Columns {
    Hands = 1,
    /// A column for each [`Column`].
    WithDraws = 3,
}

#[derive(Clone, Copy)]
pub(crate) enum Column {
    Hands,
    /// The pairs of a hand and one of its own lands that would be drawn [in time](LateDraw).
    InTime,
    /// The pairs of a hand and a land outside it that would be drawn too late.
    TooLate,
}

/// Where a table starts in [`Tables`].
pub(crate) type Completions = Id<f64>;

/// A table's size, with a row for each number of lands from 0 up.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// A multiple of [`ROWS_AT_A_TIME`].
    pub rows: usize,
    pub columns: Columns,
}

/// Every table of completions, end to end, and each a column at a time.
pub(crate) struct Tables {
    counts: Vec<f64>,
    used: usize,
}

/// Rows are added up in blocks of this many. It also lets nearby turns share their tables.
pub(crate) const ROWS_AT_A_TIME: usize = 4;
/// A one and then zeros, which are [`Completions::PAID`] and [`Completions::NONE`] in any shape.
const FIXED: usize = ROWS_AT_A_TIME + u8::MAX as usize * Columns::WithDraws as usize;
/// Room is made for so many counts at a time.
const ROOM: usize = 1024;

impl Completions {
    /// The one way to complete a hand that has paid, with no land left to take.
    pub(crate) const PAID: Self = Self::at(0);
    pub(crate) const NONE: Self = Self::at(1);
}

impl Default for Tables {
    fn default() -> Self {
        let mut counts = vec![0.0; FIXED];
        counts[Completions::PAID.index()] = 1.0;
        Self { counts, used: FIXED }
    }
}

impl Tables {
    pub(crate) fn bytes(&self) -> usize {
        (self.used - FIXED) * size_of::<f64>()
    }

    pub(crate) fn clear(&mut self) {
        self.used = FIXED;
    }

    pub(crate) fn column(&self, table: Completions, rows: usize, column: Column) -> &[f64] {
        &self.counts[table.index() + rows * column as usize..][..rows]
    }

    /// The table for a pile with these copies of a class on top. `parts` has the table for the rest
    /// of the pile after taking no copy, one copy and so on. Its last serves for all further copies.
    pub(crate) fn over_copies(
        &mut self,
        parts: &[Completions],
        (copies, late_draw): (u32, LateDraw),
        Shape { rows, columns }: Shape,
    ) -> Completions {
        let start = self.used;
        self.used += rows * columns as usize;
        if self.used + ROWS_AT_A_TIME > self.counts.len() {
            self.counts.resize(self.used + ROOM, 0.0);
        }
        let (known, sum) = self.counts.as_mut_slice().split_at_mut(start);
        let mut column = 0;
        // A column's last block may spill into the next, so they are filled in order.
        while column < columns as usize {
            let is_in_time = column == Column::InTime as usize && late_draw == LateDraw::InTime;
            let is_too_late = column == Column::TooLate as usize && late_draw == LateDraw::TooLate;
            let (offset, mut taken, mut ways) = (rows * column, 0, 1.0);
            loop {
                let part = parts[if taken < parts.len() { taken } else { parts.len() - 1 }].index();
                let (sum, left) = (&mut sum[offset + taken..], copies - taken as u32);
                if taken == 0 {
                    each_block(sum, &known[part + offset..], rows, |_, part| part);
                } else {
                    each_block(sum, &known[part + offset..], rows - taken, |sum, part| {
                        sum + ways * part
                    });
                }
                if is_in_time || is_too_late {
                    let pairs = ways * f64::from(if is_in_time { taken as u32 } else { left });
                    each_block(sum, &known[part..], rows - taken, |sum, hands| sum + pairs * hands);
                }
                taken += 1;
                if left == 0 || taken == rows {
                    break;
                }
                ways = ways * f64::from(left) / f64::from(taken as u32);
            }
            column += 1;
        }
        Id::at(start)
    }
}

/// Combines at least so many rows of `sum` with those of `part`. A plain loop, since a build for
/// size leaves iterators as calls.
#[inline(always)]
fn each_block(sum: &mut [f64], part: &[f64], rows: usize, combine: impl Fn(f64, f64) -> f64) {
    let (sum, part) =
        (sum.as_chunks_mut::<ROWS_AT_A_TIME>().0, part.as_chunks::<ROWS_AT_A_TIME>().0);
    let mut block = 0;
    while block * ROWS_AT_A_TIME < rows {
        let ([a, b, c, d], [w, x, y, z]) = (sum[block], part[block]);
        sum[block] = [combine(a, w), combine(b, x), combine(c, y), combine(d, z)];
        block += 1;
    }
}
