//! State that lives in the address, so that a reload, Back and Copy link all keep it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Date;
use serde::{Serialize, de::DeserializeOwned};
use yew::prelude::*;

use super::{
    components::{use_window_event, warning},
    route::Route,
};
use crate::share::{ShareError, link};

/// Browsers refuse to change the address much more often than this.
const ADDRESS_MILLISECONDS: f64 = 120.0;

/// Whatever has a link.
pub trait Linked: PartialEq + Serialize + DeserializeOwned + 'static {
    /// The route for a link's code.
    const ROUTE: fn(String) -> Route;

    fn route(&self) -> Result<Route, ShareError> {
        link::pack(self).map(Self::ROUTE)
    }

    /// `None` if the route has no code, or is another tool's.
    fn from_route(route: &Route) -> Option<Result<Self, ShareError>> {
        let (Route::Deck(code) | Route::Wyld(code) | Route::Goldfish(code) | Route::Gemcraft(code)) =
            route
        else {
            return None;
        };
        (!code.is_empty() && Self::ROUTE(code.clone()) == *route).then(|| link::unpack(code))
    }
}

/// Shows `state` in the address bar whenever it changes, and says whether that worked.
#[hook]
pub fn use_address<T: Linked>(state: Option<Rc<T>>, onshown: Callback<bool>) {
    let last_shown = use_mut_ref(|| 0.0);
    use_effect_with(state, move |state| {
        let wait = (*last_shown.borrow() + ADDRESS_MILLISECONDS - Date::now())
            .clamp(0.0, ADDRESS_MILLISECONDS);
        let timer = state.clone().map(|state| {
            Timeout::new(wait as u32, move || {
                last_shown.replace(Date::now());
                onshown.emit(state.route().is_ok_and(|route| route.show()));
            })
        });
        move || drop(timer)
    });
}

pub struct Visit<T> {
    pub state: Rc<T>,
    /// Why the state is not the link's.
    trouble: Option<ShareError>,
    is_edited: bool,
}

impl<T> Visit<T> {
    pub fn notice(&self) -> Html {
        let message = |trouble| {
            format!("This link cannot be opened: {trouble}. This is the opening example instead.")
        };
        self.trouble.as_ref().map(message).map(warning).unwrap_or_default()
    }
}

/// A tool's state, and a way to replace it.
#[hook]
pub fn use_linked<T: Linked + Default>() -> (UseStateHandle<Visit<T>>, Callback<T>) {
    let arrive = || {
        let opened = T::from_route(&Route::current()).transpose();
        let trouble = opened.as_ref().err().cloned();
        Visit {
            state: Rc::new(opened.ok().flatten().unwrap_or_default()),
            trouble,
            is_edited: false,
        }
    };
    let visit = use_state(arrive);
    let setter = visit.setter();
    use_window_event("hashchange", Callback::from(move |_| setter.set(arrive())));
    use_address(visit.is_edited.then(|| visit.state.clone()), Callback::noop());
    let replace = use_callback(visit.setter(), |state, visit| {
        visit.set(Visit { state: Rc::new(state), trouble: None, is_edited: true })
    });
    (visit, replace)
}
