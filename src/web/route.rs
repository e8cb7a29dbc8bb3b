//! Addresses. They live in the URL's fragment, so the app works at any path on any host.

use gloo::utils::{history, window};
use js_sys::{decode_uri_component, encode_uri_component};
use wasm_bindgen::JsValue;

use crate::magic::document::tab::Tab;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// The visitor's draft, or else the first sample.
    Home,
    Sample(String),
    /// A shared deck, with the code from its link.
    Deck(String),
    /// A saved deck, by name.
    Saved(String),
    /// Wyld Magic, with a link's code, or an empty string for the opening example.
    Wyld(String),
    /// Goldfish Draft, with a code as for `Wyld`.
    Goldfish(String),
    /// GemCraft, with a code as for `Wyld`.
    Gemcraft(String),
    Unknown,
}

pub(crate) fn current_tab() -> Tab {
    Tab::in_address(&fragment())
}

/// Puts the tab in the address bar, without adding a history entry.
pub(crate) fn show_tab(tab: Tab) {
    let fragment = fragment();
    let path = fragment.split('?').next().filter(|path| !path.is_empty()).unwrap_or("#/");
    replace_fragment(&format!("{path}{}", tab.suffix()));
}

impl Route {
    pub(crate) fn current() -> Self {
        Self::at(&fragment())
    }

    pub(crate) fn at(fragment: &str) -> Self {
        let path = fragment.trim_start_matches(['#', '/']).split('?').next().unwrap_or_default();
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("sample", slug) => Self::Sample(slug.to_owned()),
            ("deck", code) => Self::Deck(code.to_owned()),
            ("saved", name) => {
                decode_uri_component(name).map_or(Self::Unknown, |name| Self::Saved(name.into()))
            }
            ("goldfish", code) => Self::Goldfish(code.to_owned()),
            ("gemcraft", code) => Self::Gemcraft(code.to_owned()),
            ("wyld", code) => Self::Wyld(code.to_owned()),
            _ => Self::Unknown,
        }
    }

    /// The route as a URL fragment. Routes of the Magic page include the tab that is open.
    pub(crate) fn href(&self) -> String {
        let path = match self {
            Self::Home | Self::Unknown => "#/".to_owned(),
            Self::Sample(slug) => format!("#/sample/{slug}"),
            Self::Deck(code) => format!("#/deck/{code}"),
            Self::Goldfish(code) => return format!("#/goldfish/{code}"),
            Self::Gemcraft(code) => return format!("#/gemcraft/{code}"),
            Self::Wyld(code) => return format!("#/wyld/{code}"),
            Self::Saved(name) => format!("#/saved/{}", encode_uri_component(name)),
        };
        path + current_tab().suffix()
    }

    /// The whole address, without any query that brought the visitor here.
    pub(crate) fn url(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        let path = here.split(['?', '#']).next().unwrap_or_default();
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        // Link previews never see the fragment, so each tool has its own copy of the HTML page.
        let page = match self {
            Self::Wyld(_) => "wyld.html",
            Self::Goldfish(_) => "goldfish.html",
            Self::Gemcraft(_) => "gemcraft.html",
            _ if path.ends_with("/index.html") => "index.html",
            _ => "",
        };
        format!("{folder}{page}{}", self.href())
    }

    /// As [`Self::url`], whichever tab is open here.
    pub(crate) fn url_without_tab(&self) -> String {
        self.url().split('?').next().unwrap_or_default().to_owned()
    }

    /// Puts the route in the address bar without adding a history entry. Returns whether that
    /// worked.
    pub(crate) fn show(&self) -> bool {
        *self == Self::current() || replace_fragment(&self.href())
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn replace_fragment(fragment: &str) -> bool {
    history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)).is_ok()
}
