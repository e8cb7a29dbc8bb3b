//! State that lives in the address, so that a reload, Back and Copy link all keep it.

use std::{cell::Cell, mem, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use serde::{Serialize, de::DeserializeOwned};
use web_sys::Element;
use yew::prelude::*;

use super::{
    components::{focused_text_box, undo_buttons, use_window_event, warning},
    route::Route,
};
use crate::{
    history::{Direction, History},
    stored::{ShareError, StoredFormat, link},
};

/// The least time between writes to the address bar. Browsers refuse much more frequent ones.
const ADDRESS_MILLISECONDS: f64 = 120.0;

/// State that can be packed into a link.
pub(crate) trait Linked: PartialEq + Serialize + DeserializeOwned + 'static {
    const FORMAT: StoredFormat;
    /// The route for a link's code.
    const ROUTE: fn(String) -> Route;

    fn route(&self) -> Result<Route, ShareError> {
        link::pack(Self::FORMAT, self).map(Self::ROUTE)
    }

    /// Unpacks the state in a route. `None` if the route has no code, or is another tool's.
    fn from_route(route: &Route) -> Option<Result<Self, ShareError>> {
        let (Route::Deck(code) | Route::Wyld(code) | Route::Goldfish(code) | Route::Gemcraft(code)) =
            route
        else {
            return None;
        };
        (!code.is_empty() && Self::ROUTE(code.clone()) == *route)
            .then(|| link::unpack(Self::FORMAT, code))
    }
}

/// Puts links in the address bar, no faster than browsers allow.
#[derive(Default)]
pub(crate) struct AddressWriter {
    last_written: Rc<Cell<f64>>,
    pending: Cell<Option<Timeout>>,
}

impl AddressWriter {
    /// Schedules a write of the state's link, replacing any pending one. `onwritten` is told
    /// whether the write succeeded.
    pub(crate) fn write_soon(&self, state: Rc<impl Linked>, onwritten: Callback<bool>) {
        let last_written = self.last_written.clone();
        let wait = (last_written.get() + ADDRESS_MILLISECONDS - Date::now())
            .clamp(0.0, ADDRESS_MILLISECONDS);
        self.pending.set(Some(Timeout::new(wait as u32, move || {
            last_written.set(Date::now());
            onwritten.emit(state.route().is_ok_and(|route| route.show()));
        })));
    }

    pub(crate) fn cancel(&self) {
        self.pending.take();
    }
}

/// A tool's state, with its undo history.
pub(crate) struct Visit<T> {
    pub state: Rc<T>,
    /// Why the link could not be opened, in which case `state` is the default.
    error: Option<ShareError>,
    is_edited: bool,
    history: History<Rc<T>>,
    /// The box that the last change was typed in. Further typing there is part of the same step.
    typed_in: Option<Element>,
}

pub(crate) enum Change<T> {
    Navigate,
    Edit(T),
    Retrace(Direction),
}

impl<T: Linked + Default> Visit<T> {
    fn arrive() -> Self {
        let opened = T::from_route(&Route::current()).transpose();
        let error = opened.as_ref().err().cloned();
        let state = Rc::new(opened.ok().flatten().unwrap_or_default());
        Self { state, error, is_edited: false, history: History::default(), typed_in: None }
    }

    pub(crate) fn notice(&self) -> Html {
        let message = |error| {
            format!("This link cannot be opened: {error}. This is the opening example instead.")
        };
        self.error.as_ref().map(message).map(warning).unwrap_or_default()
    }
}

impl<T: Linked + Default> Reducible for Visit<T> {
    type Action = Change<T>;

    fn reduce(self: Rc<Self>, change: Change<T>) -> Rc<Self> {
        let (mut state, mut history) = (self.state.clone(), self.history.clone());
        let mut typed_in = None;
        match change {
            Change::Navigate => {
                let arrived = Self::arrive();
                if arrived.state != state {
                    history.record(state);
                }
                return Rc::new(Self { history, ..arrived });
            }
            Change::Edit(edited) if edited == *state => return self,
            Change::Edit(edited) => {
                let before = mem::replace(&mut state, Rc::new(edited));
                typed_in = focused_text_box();
                if typed_in.is_none() || typed_in != self.typed_in {
                    history.record(before);
                }
            }
            Change::Retrace(direction) => {
                history.step(direction, |other| mem::replace(&mut state, other));
            }
        }
        Rc::new(Self { state, error: None, is_edited: true, history, typed_in })
    }
}

/// A tool's state, a way to replace it, and its Undo and Redo buttons.
#[hook]
pub fn use_linked<T: Linked + Default>() -> (UseReducerHandle<Visit<T>>, Callback<T>, Html) {
    let visit = use_reducer(Visit::<T>::arrive);
    let change = use_callback(visit.dispatcher(), |change, visit| visit.dispatch(change));
    use_window_event("hashchange", change.reform(|_| Change::Navigate));
    let address = use_memo((), |()| AddressWriter::default());
    use_effect_with(visit.is_edited.then(|| visit.state.clone()), move |edited| {
        if let Some(state) = edited {
            address.write_soon(state.clone(), Callback::noop());
        }
        move || address.cancel()
    });
    let replace = use_callback(change.clone(), |state, change| change.emit(Change::Edit(state)));
    let buttons = undo_buttons(visit.history.available(), &change.reform(Change::Retrace));
    (visit, replace, buttons)
}
