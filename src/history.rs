//! Undo and Redo, for every tool.

/// How many steps Undo can take back.
const MAX_STEPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

/// The states on either side of the current one, which the owner holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History<T> {
    earlier: Vec<T>,
    later: Vec<T>,
}

/// Which of Undo and Redo would do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Available {
    pub undo: bool,
    pub redo: bool,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { earlier: Vec::new(), later: Vec::new() }
    }
}

impl<T> History<T> {
    /// Starts a new step, given the state before it.
    pub(crate) fn record(&mut self, before: T) {
        if self.earlier.len() == MAX_STEPS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
    }

    /// Takes one step, if there is one. `swap` puts the given state in place and returns the one
    /// that it replaced.
    pub(crate) fn step(&mut self, direction: Direction, swap: impl FnOnce(T) -> T) {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.earlier, &mut self.later),
            Direction::Redo => (&mut self.later, &mut self.earlier),
        };
        to.extend(from.pop().map(swap));
    }

    /// The state that a step in this direction would bring back.
    pub(crate) fn next(&self, direction: Direction) -> Option<&T> {
        match direction {
            Direction::Undo => self.earlier.last(),
            Direction::Redo => self.later.last(),
        }
    }

    /// The earlier states, latest first.
    pub(crate) fn earlier(&self) -> impl Iterator<Item = &T> {
        self.earlier.iter().rev()
    }

    pub(crate) fn available(&self) -> Available {
        Available { undo: !self.earlier.is_empty(), redo: !self.later.is_empty() }
    }
}

#[cfg(test)]
mod tests {
    use std::mem::replace;

    use super::{Direction::*, *};

    #[test]
    fn keeps_the_latest_steps_and_a_new_step_ends_redo() {
        let (mut history, mut state) = (History::default(), 0);
        for next in 1..=150 {
            history.record(replace(&mut state, next));
        }
        for _ in 0..150 {
            history.step(Undo, |earlier| replace(&mut state, earlier));
        }
        assert_eq!((state, history.available()), (50, Available { undo: false, redo: true }));
        history.step(Redo, |later| replace(&mut state, later));
        assert_eq!((state, history.next(Redo)), (51, Some(&52)));
        history.record(state);
        assert_eq!(history.available(), Available { undo: true, redo: false });
    }
}
