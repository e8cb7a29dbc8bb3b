//! The four tools of the site.

use super::route::Route;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Magic,
    Wyld,
    Goldfish,
    Gemcraft,
}

impl Tool {
    pub(crate) const ALL: [Self; 4] = [Self::Magic, Self::Wyld, Self::Goldfish, Self::Gemcraft];

    pub(crate) fn current() -> Self {
        Self::of(&Route::current())
    }

    pub(crate) fn of(route: &Route) -> Self {
        match route {
            Route::Wyld(_) => Self::Wyld,
            Route::Goldfish(_) => Self::Goldfish,
            Route::Gemcraft(_) => Self::Gemcraft,
            _ => Self::Magic,
        }
    }

    /// Its name, its address and what it is for.
    pub(crate) fn about(self) -> [&'static str; 3] {
        match self {
            Self::Magic => ["Magic", "#/", "The exact chance of casting your Magic deck on curve"],
            Self::Goldfish => {
                ["Up-arrow scores", "#/goldfish", "Goldfish Draft scores of any size"]
            }
            Self::Gemcraft => ["GemCraft", "#/gemcraft", "The best skills for any GemCraft wizard"],
            Self::Wyld => ["Wyld Magic", "#/wyld", "Exact card odds for Exalted’s Wyld Magic"],
        }
    }
}
