//! Knuth's arrows and their inverses, with the source's linear rule for fractional heights.
//!
//! Each operation repeats the one with one arrow fewer. Once the number is large, a step in any
//! base only adds or removes a layer of tens, so all the remaining steps are taken at once.

use super::{Cause, Number, Outcome, magnitude::PLAIN};

pub(crate) const MAX_ARROWS: u32 = 1000;

/// The steps that one expression may still take.
pub(crate) struct StepBudget(u32);

impl Default for StepBudget {
    fn default() -> Self {
        Self(10_000)
    }
}

impl StepBudget {
    pub(crate) fn spend(&mut self, steps: u32) -> Result<(), Cause> {
        self.0 = self.0.checked_sub(steps).ok_or(Cause::TooSlow)?;
        Ok(())
    }
}

impl Number {
    /// `self ↑…↑ height`. A height from 0 to 1 gives `self^height`.
    pub fn arrow(&self, arrows: u32, height: &Self) -> Outcome {
        self.arrow_within(arrows, height.clone(), &mut StepBudget::default())
    }

    /// The height h for which `base ↑…↑ h` is this number: log for one arrow, log* for two.
    pub fn height(&self, arrows: u32, base: f64) -> Outcome {
        self.clone().height_within(arrows, base, &mut StepBudget::default(), &mut |_, _| {})
    }

    pub(in crate::goldfish) fn arrow_within(
        &self,
        arrows: u32,
        height: Self,
        budget: &mut StepBudget,
    ) -> Outcome {
        budget.spend(1)?;
        match height.plain() {
            _ if !(1..=MAX_ARROWS).contains(&arrows) => Err(Cause::TooManyArrows),
            _ if arrows == 1 => self.to_the(&height),
            _ if self.negative => {
                Err(Cause::Undefined("two or more arrows need a base of at least 0"))
            }
            Some(-1.0..0.0) => height.plus(&1.into()),
            _ if height.negative => {
                Err(Cause::Undefined("two or more arrows need a height of at least −1"))
            }
            Some(..=1.0) => self.to_the(&height),
            Some(2.0) if self.is(2.0) => self.times(&height),
            Some(plain) => {
                let steps = plain.ceil() - 1.0;
                let first = if height.is_whole() {
                    self.clone()
                } else {
                    self.to_the(&Self::real(plain - steps))?
                };
                let step = |value, budget: &mut _| self.arrow_within(arrows - 1, value, budget);
                Ok(first
                    .repeated(&Self::real(steps), arrows - 1, self, step, budget)?
                    .exact_if(height.exact.is_some()))
            }
            None if self.plain().is_some_and(|base| base >= 2.0) => {
                Ok(Self::sized(height.size.stacked(arrows, 1)))
            }
            None => {
                let step = |value, budget: &mut _| self.arrow_within(arrows - 1, value, budget);
                self.clone().repeated(&height, arrows - 1, self, step, budget)
            }
        }
    }

    /// Applies `step` to this number `steps` times. `step` must grow like `base ↑…↑ x` with
    /// `arrows` arrows, so that once the value is a tall tower the remaining steps can be taken at
    /// once.
    pub(in crate::goldfish) fn repeated(
        self,
        steps: &Self,
        arrows: u32,
        base: &Self,
        step: impl Fn(Self, &mut StepBudget) -> Outcome,
        budget: &mut StepBudget,
    ) -> Outcome {
        let mut left = steps.plain().unwrap_or(f64::INFINITY);
        let (mut value, mut earlier) = (self, [None; 2]);
        while left > 0.0 {
            let outer = value.size.outermost();
            let is_tall = outer.arrows > 1 || outer.arrows == 1 && (arrows > 1 || outer.times > 1);
            let base_grows = base.plain().is_none_or(|base| base > 1.0);
            if is_tall && base_grows && !value.negative && value.size.order(&base.size).is_ge() {
                return match left {
                    ..=PLAIN => Ok(Self::sized(value.size.stacked(arrows, left as u64))),
                    _ => {
                        let so_far =
                            value.height_within(arrows + 1, 10.0, budget, &mut |_, _| {})?;
                        Ok(Self::sized(steps.plus(&so_far)?.size.stacked(arrows + 1, 1)))
                    }
                };
            }
            // Small bases settle on one value, or swing between two.
            let now = value.plain();
            let is_back_at = |then: Option<f64>| {
                now.zip(then).is_some_and(|(now, then)| (now - then).abs() <= 1e-15 * now)
            };
            let swings = is_back_at(earlier[1]);
            let is_settled =
                now.zip(earlier[0]).is_some_and(|(now, last)| (now - last).abs() <= 1e-13 * now);
            if is_back_at(earlier[0]) || swings && (is_settled || left % 2.0 == 0.0) {
                return Ok(value);
            } else if swings && left.is_infinite() {
                return Err(Cause::Undefined(
                    "this swings between two values, and the height is too large to tell which",
                ));
            }
            earlier = [now, earlier[0]];
            budget.spend(1)?;
            value = step(value, budget)?;
            left -= 1.0;
        }
        Ok(value)
    }

    /// As [`Number::height`], within a budget of `effort`. `visit` is called on the way down with
    /// the number of logarithms taken so far and the value that is left.
    pub(in crate::goldfish) fn height_within(
        self,
        arrows: u32,
        base: f64,
        budget: &mut StepBudget,
        visit: &mut dyn FnMut(u64, &Self),
    ) -> Outcome {
        budget.spend(1)?;
        if !(1..=MAX_ARROWS + 1).contains(&arrows) {
            return Err(Cause::TooManyArrows);
        } else if !(base > 1.0 && base <= PLAIN) || arrows > 1 && base <= 1.45 {
            return Err(Cause::Undefined(
                "the base must be above 1, or for log* above 1.45, and at most 1e15",
            ));
        } else if arrows == 1 {
            return self.log10()?.over(&Self::real(base.log10()));
        } else if self.negative {
            return Err(Cause::Undefined("a negative number has no log*"));
        } else if self.arrows() >= arrows {
            return Ok(Self::sized(self.size.peeled(arrows, 1)));
        }

        // Each further arrow divides the effect of the layers below it by ln(base), so only the
        // outermost `depth` of them show in a float.
        let depth = if base > 3.0 { (38.0 / base.ln().ln()) as u32 + 3 } else { MAX_ARROWS + 1 };
        let arrows = if self.arrows() == 0 { arrows.min(depth) } else { arrows };
        let (mut value, mut steps) = (Self { size: self.size.outer_part(depth), ..self }, 0);
        loop {
            match value.plain() {
                Some(plain @ ..=1.0) => return Ok(Self::real(steps as f64 - 1.0 + plain)),
                // At or below the base, the last step is a plain logarithm for any number of
                // arrows.
                Some(plain) if plain <= base => {
                    (value, steps) = (Self::real(plain.log10() / base.log10()), steps + 1)
                }
                before => {
                    let outer = value.size.outermost();
                    // Layers can be removed in bulk whatever the base, except for the top few tens
                    // of a tower, where the base does affect the result.
                    let alike = outer.times.saturating_sub(if arrows == 2 { 4 } else { 0 });
                    if outer.arrows == arrows - 1 && alike > 0 {
                        (value, steps) =
                            (Self::sized(value.size.peeled(arrows - 1, alike)), steps + alike);
                    } else {
                        (value, steps) = (
                            value.height_within(arrows - 1, base, budget, &mut |_, _| {})?,
                            steps + 1,
                        );
                    }
                    if before
                        .is_some_and(|before| value.plain().is_none_or(|after| after >= before))
                    {
                        return Err(Cause::Undefined("no height gives so much in so small a base"));
                    }
                }
            }
            visit(steps, &value);
        }
    }
}
