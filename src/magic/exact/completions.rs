//! The ways to complete a hand from a pile so that it pays, for each number of lands taken.

use super::id::Id;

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
    /// The pairs of a hand and one of its own lands that would be drawn
    /// [in time](super::land_class::LateDraw).
    InTime,
    /// The pairs of a hand and a land outside it that would be drawn too late.
    TooLate,
}

/// Where a table starts in [`Tables`].
pub(crate) type Completions = Id<f64>;

/// A table's size, with a row for each number of lands from 0 up.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub rows: usize,
    pub columns: Columns,
}

/// Some copies of one class of land that are added to each hand.
#[derive(Clone, Copy)]
pub(crate) struct CopiesTaken {
    pub taken: usize,
    /// The number of ways to choose them.
    pub ways: f64,
    /// The lands that they add to [`Column::InTime`] and to [`Column::TooLate`].
    pub in_time: f64,
    pub too_late: f64,
}

/// Every table of completions, end to end.
#[derive(Default)]
pub(crate) struct Tables {
    /// All zeros past `used`.
    counts: Vec<f64>,
    used: usize,
}

/// Room is made for so many counts at a time.
const ROOM: usize = 4096;

impl Tables {
    pub(crate) fn bytes(&self) -> usize {
        self.used * size_of::<f64>()
    }

    pub(crate) fn clear(&mut self) {
        self.counts.clear();
        self.used = 0;
    }

    #[inline(always)]
    pub(crate) fn zeros(&mut self, shape: Shape) -> Completions {
        let start = self.used;
        self.used += shape.rows * shape.columns as usize;
        if self.used > self.counts.len() {
            self.counts.resize(self.used + ROOM, 0.0);
        }
        Id::at(start)
    }

    /// The one way to complete a hand that has paid, with no land left to take.
    pub(crate) fn paid(&mut self, shape: Shape) -> Completions {
        let table = self.zeros(shape);
        self.counts[table.index()] = 1.0;
        table
    }

    pub(crate) fn get(
        &self,
        table: Completions,
        shape: Shape,
        lands: usize,
        column: Column,
    ) -> f64 {
        self.counts[table.index() + lands * shape.columns as usize + column as usize]
    }

    /// Adds `part` to `sum`, with the copies taken added to each of its hands.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        sum: Completions,
        part: Completions,
        shape: Shape,
        copies: CopiesTaken,
    ) {
        let CopiesTaken { taken, ways, in_time, too_late } = copies;
        let width = shape.columns as usize;
        let (to, from, length) =
            (sum.index() + taken * width, part.index(), (shape.rows - taken) * width);
        let (low, high) = self.counts.as_mut_slice().split_at_mut(to.max(from));
        let (to, from) = match to < from {
            true => (low.split_at_mut(to).1, &*high),
            false => (high, low.split_at(from).1),
        };
        assert!(length <= to.len() && length <= from.len());
        // Plain loops, since a build for size leaves iterators as calls.
        let mut index = 0;
        if shape.columns == Columns::Hands {
            while index < length {
                to[index] += ways * from[index];
                index += 1;
            }
        }
        while index + 2 < length {
            let hands = from[index];
            to[index] += ways * hands;
            to[index + 1] += ways * (from[index + 1] + in_time * hands);
            to[index + 2] += ways * (from[index + 2] + too_late * hands);
            index += 3;
        }
    }
}
