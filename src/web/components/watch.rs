//! Following what happens outside a component.

use gloo::{
    events::{EventListener, EventListenerOptions},
    render::request_animation_frame,
    timers::callback::Timeout,
    utils::window,
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// Listens to a window event while the component is mounted. Only the first render's callback is
/// used.
#[hook]
pub fn use_window_event(name: &'static str, onevent: Callback<Event>) {
    use_memo((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| {
            onevent.emit(event.clone())
        })
    });
}

/// Renders the component again at each window event of this name.
#[hook]
pub fn use_redraw_on(name: &'static str) {
    let redraw = use_force_update();
    use_window_event(name, Callback::from(move |_| redraw.force_update()));
}

/// The value as it was at the last paint. A change comes through once the page has been painted.
#[hook]
pub fn use_after_paint<T: Clone + PartialEq + 'static>(value: &T) -> UseStateHandle<T> {
    let painted = use_state_eq(|| value.clone());
    let setter = painted.setter();
    use_effect_with(value.clone(), |value| {
        let value = value.clone();
        // The frame's callback runs just before the paint.
        let frame = request_animation_frame(|_| {
            Timeout::new(0, move || setter.set(value)).forget();
        });
        move || drop(frame)
    });
    painted
}

/// Fires a window event, which every program on the page can hear.
pub(crate) fn announce(name: &str) {
    let event = Event::new(name).expect("any name is valid");
    window().dispatch_event(&event).expect("the event is new");
}

/// Calls back once an element is laid out, and whenever its size changes, until it is dropped.
pub(crate) struct SizeWatch {
    observer: ResizeObserver,
    _onresize: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub(crate) fn new(element: &Element, onresize: Callback<()>) -> Self {
        let onresize = Closure::<dyn Fn()>::new(move || onresize.emit(()));
        let observer = ResizeObserver::new(onresize.as_ref().unchecked_ref())
            .expect("a closure is a function");
        observer.observe(element);
        Self { observer, _onresize: onresize }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
