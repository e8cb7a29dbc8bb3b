//! Turning a control's value into a changed copy of the state that it belongs to.

use yew::prelude::*;

/// Some state, and where to send it once changed.
#[derive(Clone, PartialEq)]
pub(crate) struct Editing<S> {
    pub state: S,
    pub onchange: Callback<S>,
}

/// The properties of a component that takes only an [`Editing`].
#[derive(PartialEq, Properties)]
pub(crate) struct EditProps<S: PartialEq> {
    pub edit: Editing<S>,
}

impl<S: Clone + 'static> Editing<S> {
    pub(crate) fn with<T>(&self, edit: impl Fn(&mut S, T) + 'static) -> Callback<T> {
        let state = self.state.clone();
        self.onchange.reform(move |value| {
            let mut state = state.clone();
            edit(&mut state, value);
            state
        })
    }

    /// One part of the state, for a component that needs no more.
    pub(crate) fn part<T: Clone + 'static>(
        &self,
        part: impl Fn(&mut S) -> &mut T + 'static,
    ) -> Editing<T> {
        Editing {
            state: part(&mut self.state.clone()).clone(),
            onchange: self.with(move |state, value| *part(state) = value),
        }
    }

    pub(crate) fn field<T: 'static>(&self, field: fn(&mut S) -> &mut T) -> Callback<T> {
        self.with(move |state, value| *field(state) = value)
    }
}
