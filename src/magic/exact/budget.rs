//! Limits on work. A unit is about a nanosecond, but work is counted and never timed, so that a link
//! gives everyone the same figures.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Budget(pub u64);

/// The work has run past its budget.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OverBudget;

impl Budget {
    /// Fails, and leaves the budget as it was, if too little is left.
    #[inline(always)]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), OverBudget> {
        self.0 = self.0.checked_sub(work).ok_or(OverBudget)?;
        Ok(())
    }

    /// Runs `work` on at most `most` of this budget. Work that fails is charged all that it was lent.
    pub(crate) fn lend<T>(
        &mut self,
        most: Self,
        work: impl FnOnce(&mut Self) -> Result<T, OverBudget>,
    ) -> Result<T, OverBudget> {
        let mut lent = most.min(*self);
        self.0 -= lent.0;
        let done = work(&mut lent)?;
        self.0 += lent.0;
        Ok(done)
    }
}
