//! The rules of the game, as they apply to one deck. The exact engine and the playtest both read
//! this model, so a rule that is stated here holds in both.

mod casting;
mod flood;
mod format;
mod hand;
mod land_mode;
mod legality;
mod library;
mod mana_base;
mod mulligan;
mod planning;
mod play;
mod requirement;
mod settings;
mod typed_hand;
mod zone;

pub use self::{
    casting::Unrated,
    mulligan::Keep,
    settings::{OutOfRange, Settings, SpellSettings, Turn, X},
};
pub(crate) use self::{
    casting::{Casting, PrintedSpell},
    flood::{FLOOD_LANDS, FLOOD_TURN, SCREW_LANDS, SCREW_TURN},
    hand::{BadHand, Hand, UNKNOWN_CARD},
    land_mode::LandMode,
    legality::format_notes,
    library::{Library, LibraryCard},
    mana_base::{DeckLand, GUESSED_COLOURS, ManaBase},
    mulligan::{Attempt, MulliganPolicy, OPENING_HAND},
    planning::Planner,
    play::{Cast, Need, Pitch, Play, PlayName},
    requirement::{ManaRequirement, SymbolsToPay},
    settings::{HandSize, PlayChoice},
    typed_hand::cards_in,
    zone::Zone,
};
pub(crate) use super::cards::Format;
use super::{deck::Deck, refusal::Refusal};

/// How one deck's games are played: its format, with the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameRules {
    pub format: Format,
    /// A card is drawn on turn one.
    pub on_the_draw: bool,
    pub mulligans: MulliganPolicy,
    pub ignore_tapped: bool,
}

impl GameRules {
    pub(crate) fn of(deck: &Deck, settings: &Settings) -> Self {
        Self::in_format(Format::of(deck, settings), settings)
    }

    #[cfg(test)]
    pub(crate) fn new(settings: &Settings, has_commander: bool) -> Self {
        Self::in_format(Format::new(has_commander, settings.duel), settings)
    }

    pub(crate) fn in_format(format: Format, settings: &Settings) -> Self {
        Self {
            format,
            on_the_draw: settings.draw || format.everyone_draws_on_turn_one(),
            mulligans: match settings.no_mulligan {
                true => MulliganPolicy::KeepEveryHand,
                false => MulliganPolicy::London(Keep::default()),
            },
            ignore_tapped: settings.ignore_tapped,
        }
    }

    /// The cards drawn after the opening hand, up to and including that turn's.
    pub(crate) fn draws_by(self, turn: u32) -> u32 {
        turn - u32::from(!self.on_the_draw)
    }

    /// The cards that stay in a hand that is kept after so many mulligans.
    pub(crate) fn hand_size(self, mulligans: u32) -> u32 {
        let paid = mulligans.saturating_sub(self.format.has_free_mulligan().into());
        OPENING_HAND.saturating_sub(paid)
    }

    /// The mulligans that leave one card.
    pub(crate) fn most_mulligans(self) -> u32 {
        OPENING_HAND - u32::from(!self.format.has_free_mulligan())
    }

    /// Each opening hand in order, down to one that is always kept.
    pub(crate) fn opening_hands(self) -> impl Iterator<Item = Attempt> {
        self.mulligans.attempts(self.format)
    }
}

/// The deck's lands and rules, unless no game can be played with it.
pub(crate) fn set_up<'a>(
    deck: &Deck<'a>,
    settings: &Settings,
) -> Result<(ManaBase<'a>, GameRules), Refusal> {
    if deck.library.is_empty() {
        return Err(Refusal::NoCards);
    }
    if deck.size() < OPENING_HAND {
        return Err(Refusal::NoOpeningHand(deck.size()));
    }
    let rules = GameRules::of(deck, settings);
    Ok((ManaBase::new(deck, rules.format), rules))
}
