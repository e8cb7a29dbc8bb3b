//! Following what happens outside a component.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// Listens for as long as the component lives, with the callback of its first render.
#[hook]
pub fn use_window_event(name: &'static str, onevent: Callback<Event>) {
    use_memo((), |()| {
        EventListener::new(&window(), name, move |event| onevent.emit(event.clone()))
    });
}

/// Calls back once an element is laid out, and whenever its size changes, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _onresize: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, onresize: Callback<()>) -> Self {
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
