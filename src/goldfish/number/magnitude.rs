//! The size of a number: a float under layers of "10 arrows …".

use std::cmp::Ordering;

/// The largest "plain" number: one that is stored as a float with no layers. A float holds every
/// whole number up to this exactly.
pub(crate) const PLAIN: f64 = 1e15;
/// The relative difference in `top` within which two sizes tie. Rounding errors are much smaller.
const TIE: f64 = 1e-12;

/// An absolute value in canonical form, so that two can be compared from the outermost layer in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Magnitude {
    /// From 0 to [`PLAIN`]. Under a layer it is at least 15, as anything less would be plain.
    top: f64,
    /// From the inside out, with more arrows each time. Only one arrow applies to `top` itself.
    layers: Vec<Layer>,
}

/// The operation "10 ↑…↑" with `arrows` arrows, applied `times` times (from 1 to [`PLAIN`]).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Layer {
    pub arrows: u32,
    pub times: u64,
}

impl Magnitude {
    /// The magnitude of a finite float.
    pub(crate) fn new(number: f64) -> Self {
        match number.abs() {
            size if size > PLAIN => Self::ten_to(size.log10()),
            top => Self { top, layers: Vec::new() },
        }
    }

    /// 10^`exponent`, for an exponent of at least 15.
    pub(crate) fn ten_to(exponent: f64) -> Self {
        Self::new(exponent).stacked(1, 1)
    }

    pub(crate) fn top(&self) -> f64 {
        self.top
    }

    pub(crate) fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The outermost layer. For a plain number, both of its fields are zero.
    pub(crate) fn outermost(&self) -> Layer {
        self.layers.last().copied().unwrap_or(Layer { arrows: 0, times: 0 })
    }

    /// The size as a float, if it is at most 1e300. That limit leaves room to add two of them.
    pub(crate) fn to_f64(&self) -> Option<f64> {
        match self.layers[..] {
            [] => Some(self.top),
            [Layer { arrows: 1, times: 1 }] if self.top <= 300.0 => Some(10_f64.powf(self.top)),
            _ => None,
        }
    }

    /// Applies "10 ↑…↑" `times` more times. With fewer arrows than the outermost layer has, the
    /// change is too small to represent, and the size stays the same.
    pub(crate) fn stacked(mut self, arrows: u32, times: u64) -> Self {
        match self.layers.last_mut() {
            _ if times == 0 => {}
            Some(last) if last.arrows > arrows => {}
            Some(last) if last.arrows == arrows => last.times += times,
            _ => self.layers.push(Layer { arrows, times }),
        }
        match self.outermost() {
            Layer { arrows, times } if times as f64 > PLAIN => {
                Self::new(times as f64).stacked(arrows + 1, 1)
            }
            _ => self,
        }
    }

    /// Undoes [`Magnitude::stacked`], for no more times than the outermost layer has.
    pub(crate) fn peeled(mut self, arrows: u32, times: u64) -> Self {
        if let Some(last) = self.layers.last_mut().filter(|last| last.arrows == arrows) {
            last.times -= times;
            self.layers.pop_if(|last| last.times == 0);
        }
        self
    }

    /// Drops the layers that have over `depth` fewer arrows than the outermost, except the
    /// one-arrow layer next to `top`.
    pub(crate) fn outer_part(mut self, depth: u32) -> Self {
        let least = self.outermost().arrows.saturating_sub(depth);
        self.layers.retain(|layer| layer.arrows == 1 || layer.arrows >= least);
        self
    }

    /// Whether rounding could account for any difference.
    pub(crate) fn ties(&self, other: &Self) -> bool {
        let are_close = |one: f64, other: f64| (one - other).abs() <= TIE * one.max(other);
        if self.layers == other.layers {
            return are_close(self.top, other.top);
        }
        // Two close sizes can have different forms: one a top just under 1e15, the other a top of
        // 15 under one more ten.
        let (low, high) = if self.order(other).is_lt() { (self, other) } else { (other, self) };
        let tens = |size: &Self| size.layers.first().map_or(0, |first| first.times);
        low.layers.iter().skip(1).eq(high.layers.iter().skip(1))
            && tens(low) + 1 == tens(high)
            && are_close(low.top.log10(), high.top)
    }

    pub(crate) fn order(&self, other: &Self) -> Ordering {
        self.layers.iter().rev().cmp(other.layers.iter().rev()).then(self.top.total_cmp(&other.top))
    }
}
