//! Magic: The Gathering. Text becomes a [`Deck`] of known cards, and that an [`Analysis`].
//!
//! The modules are layers, which `docs/architecture.md` lists in order.

pub mod advice;
mod analysis;
pub(crate) mod cards;
mod deck;
mod decklist;
pub(crate) mod document;
mod exact;
pub mod playtest;
mod refusal;
pub(crate) mod rules;

pub use self::{
    analysis::{Analysis, Choose, ColourShare, ManaSource, RampCard, Spell, Standing, Working},
    cards::{BadRamp, CardFileError, CardIndex, Cost, Face, ManaType, OtherNames, Ramp},
    deck::{Counts, Deck},
    decklist::{Fix, Note, Problem, encoding_of},
    document::{DeckDocument, SavedDecks},
    exact::{Misses, Odds},
    refusal::Refusal,
    rules::{OutOfRange, Settings, SpellSettings, Turn, Unrated, X},
};
pub(crate) use self::{
    analysis::{CardReading, Percentile, PlayTimeline, Ranks, SpellPair, TurnGroup, draws, holt},
    cards::{
        Aliases, Behaviour, COLOURS, Description, LookedUpCards, Mana, NameReader, Symbol, land,
        ramp,
    },
    deck::SideboardPlan,
    decklist::{is_deck_without_lands, is_whole_deck, quoted, readable},
    document::editor,
    exact::EngineMemory,
    refusal::{LARGEST_DECK, MAX_BYTES},
};
