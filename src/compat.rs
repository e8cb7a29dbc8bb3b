//! The names that released programs use for things that are now called something else.
//! `tests/core/released.rs` checks that all of them still compile.

use crate::{gemcraft, goldfish, magic, wyld};

/// A deck with its settings, saved decks, and the error of opening any stored format.
pub mod share {
    pub use crate::{
        magic::{DeckDocument as Sheet, SavedDecks as Shelf},
        stored::ShareError,
    };
}

pub(crate) mod advice {
    pub use crate::magic::advice::OptimiserOptions as Wishes;
}

pub(crate) mod playtest {
    pub use crate::magic::playtest::MAX_DELAY as MOST_DELAY;
}

macro_rules! renamed_constants {
    ($($owner:ty: $old:ident = $new:ident as $type:ty;)*) => {$(
        impl $owner {
            #[doc = concat!("Another name for [`Self::", stringify!($new), "`].")]
            pub const $old: $type = Self::$new;
        }
    )*};
}

renamed_constants! {
    gemcraft::Recipe: MOST = MAX as usize;
    goldfish::Engine: MOST_QUANTITIES = MAX_QUANTITIES as usize;
    goldfish::Engine: MOST_TURNS = MAX_TURNS as u32;
    magic::SavedDecks: MOST_BYTES = MAX_BYTES as usize;
    magic::advice::LandRange: MOST_CHEAP = MAX_CHEAP as u8;
    wyld::Pile: MOST_DRAWN = MAX_DRAWN as u32;
    wyld::Sheet: MOST_CIRCLES = MAX_CIRCLES as usize;
}
