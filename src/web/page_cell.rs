//! State that all the page's programs share. Each would have its own copy of a `static`.

use js_sys::{Reflect, global};

/// A number, kept on the window under this name.
pub(crate) struct PageCell(pub &'static str);

impl PageCell {
    pub(crate) fn get(&self) -> Option<f64> {
        Reflect::get(&global(), &self.0.into()).ok()?.as_f64()
    }

    pub(crate) fn set(&self, value: impl Into<f64>) {
        Reflect::set(&global(), &self.0.into(), &value.into().into())
            .expect("the window is an object");
    }
}
