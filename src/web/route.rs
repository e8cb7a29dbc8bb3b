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
    /// With a link's code, or nothing for the opening example.
    Wyld(String),
    /// Likewise.
    Goldfish(String),
    /// Likewise.
    Gemcraft(String),
    Unknown,
}

/// A part of the Magic page. It follows a `?` at the end of any route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Spells,
    Lands,
    Playtest,
    Compare,
    Standing,
    Draws,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Spells, Self::Lands, Self::Playtest, Self::Compare, Self::Standing, Self::Draws];

    pub fn current() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        let fragment = fragment.trim_end_matches(|letter: char| letter.is_ascii_punctuation());
        Self::ALL.into_iter().rfind(|tab| fragment.ends_with(tab.suffix())).unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        ["Spells", "Mana base", "Playtest", "Compare", "Standing", "Draws"][self as usize]
    }

    /// Changes the address bar without a step in the history.
    pub fn show(self) {
        let fragment = window().location().hash().unwrap_or_default();
        let path = fragment.split('?').next().filter(|path| !path.is_empty()).unwrap_or("#/");
        replace_fragment(&format!("{path}{}", self.suffix()));
    }

    fn suffix(self) -> &'static str {
        ["", "?lands", "?playtest", "?compare", "?standing", "?draws"][self as usize]
    }
}

impl Route {
    pub fn current() -> Self {
        Self::at(&window().location().hash().unwrap_or_default())
    }

    pub fn at(fragment: &str) -> Self {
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

    /// A route of the Magic page keeps the tab that is open.
    pub fn href(&self) -> String {
        let path = match self {
            Self::Home | Self::Unknown => "#/".to_owned(),
            Self::Sample(slug) => format!("#/sample/{slug}"),
            Self::Deck(code) => format!("#/deck/{code}"),
            Self::Goldfish(code) => return format!("#/goldfish/{code}"),
            Self::Gemcraft(code) => return format!("#/gemcraft/{code}"),
            Self::Wyld(code) => return format!("#/wyld/{code}"),
            Self::Saved(name) => format!("#/saved/{}", encode_uri_component(name)),
        };
        path + Tab::current().suffix()
    }

    /// The whole address, without any query that brought the visitor here.
    pub fn url(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        let path = here.split(['?', '#']).next().unwrap_or_default();
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        // A link's preview is made without its fragment, so each tool has a copy of the page.
        let page = match self {
            Self::Wyld(_) => "wyld.html",
            Self::Goldfish(_) => "goldfish.html",
            Self::Gemcraft(_) => "gemcraft.html",
            _ if path.ends_with("/index.html") => "index.html",
            _ => "",
        };
        format!("{folder}{page}{}", self.href())
    }

    /// Changes the address bar without a step in the history. Returns whether the browser agreed.
    pub fn show(&self) -> bool {
        *self == Self::current() || replace_fragment(&self.href())
    }
}

fn replace_fragment(fragment: &str) -> bool {
    history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)).is_ok()
}
