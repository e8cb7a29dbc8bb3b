//! State that lives in the address, so that a reload, Back and Copy link all keep it.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use js_sys::Date;
use yew::prelude::*;

use super::route::Route;
use crate::share::ShareError;

/// Browsers refuse to change the address much more often than this.
const ADDRESS_MILLISECONDS: f64 = 120.0;

/// Whatever has a link.
pub trait Linked: PartialEq + 'static {
    fn route(&self) -> Result<Route, ShareError>;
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
        html! { if let Some(trouble) = &self.trouble { <p class="notice warning" role="alert">{message(trouble)}</p> } }
    }
}

/// A tool's state, and a way to replace it. `open` reads it from a route, if that has any.
#[hook]
pub fn use_linked<T: Linked + Default>(
    open: fn(Route) -> Option<Result<T, ShareError>>,
) -> (UseStateHandle<Visit<T>>, Callback<T>) {
    let arrive = move || {
        let opened = open(Route::current()).transpose();
        let trouble = opened.as_ref().err().cloned();
        Visit {
            state: Rc::new(opened.ok().flatten().unwrap_or_default()),
            trouble,
            is_edited: false,
        }
    };
    let visit = use_state(arrive);
    use_effect_with(visit.setter(), move |visit| {
        let visit = visit.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| visit.set(arrive()));
        move || drop(listener)
    });
    use_address(visit.is_edited.then(|| visit.state.clone()), Callback::noop());
    let replace = use_callback(visit.setter(), |state, visit| {
        visit.set(Visit { state: Rc::new(state), trouble: None, is_edited: true })
    });
    (visit, replace)
}
