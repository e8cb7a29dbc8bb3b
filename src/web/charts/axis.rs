//! The axis that a chart's values are measured on.

use std::ops::Range;

use super::{Mark, Plot, Unit};

/// The value axis's range. It includes zero, and is long enough that no two labels round to the
/// same number.
pub(crate) fn axis(plot: &Plot) -> Range<f64> {
    let values = plot.series.iter().flat_map(|series| &series.points).map(|(value, _)| 1.1 * value);
    let (lowest, highest) =
        values.fold((0.0_f64, 0.0_f64), |(low, high), value| (low.min(value), high.max(value)));
    lowest..match (plot.unit, plot.mark) {
        (Unit::Count, _) => highest.max(4.0),
        (Unit::Ratio, _) => highest.max(0.001),
        (Unit::Share, _) | (Unit::Fraction, Mark::Bars | Mark::Rows) => highest.clamp(0.001, 1.0),
        (Unit::Fraction, Mark::Lines) => 1.0,
    }
}
