//! Addresses. They live in the URL's fragment, so the app works at any path on any host.

use gloo::utils::{history, window};
use js_sys::{decode_uri_component, encode_uri_component};
use wasm_bindgen::JsValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The visitor's draft, or else the first sample.
    Home,
    Sample(String),
    /// With a link's code.
    Deck(String),
    /// A saved deck, by name.
    Saved(String),
    Unknown,
}

impl Route {
    pub fn current() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        let path = fragment.trim_start_matches(['#', '/']);
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("sample", slug) => Self::Sample(slug.to_owned()),
            ("deck", code) => Self::Deck(code.to_owned()),
            ("saved", name) => {
                decode_uri_component(name).map_or(Self::Unknown, |name| Self::Saved(name.into()))
            }
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home | Self::Unknown => "#/".to_owned(),
            Self::Sample(slug) => format!("#/sample/{slug}"),
            Self::Deck(code) => format!("#/deck/{code}"),
            Self::Saved(name) => format!("#/saved/{}", encode_uri_component(name)),
        }
    }

    /// The whole address, without any query that brought the visitor here.
    pub fn url(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        let page = here.split(['?', '#']).next().unwrap_or_default();
        format!("{page}{}", self.href())
    }

    /// Changes the address bar without a step in the history. Returns whether the browser agreed.
    pub fn show(&self) -> bool {
        *self == Self::current()
            || history().replace_state_with_url(&JsValue::NULL, "", Some(&self.href())).is_ok()
    }
}
