//! How many lands to play.

use serde::{Deserialize, Serialize};

use super::{Unfinished, helpers::Helpers, house_rules::has_landfall};
use crate::magic::{
    analysis::Analysis,
    deck::Deck,
    rules::{Casting, Format, ManaBase, Planner, Settings},
};

/// The typical error of Karsten's fit, in lands.
const ERROR: f64 = 2.75;
/// A costlier spell is ramped into, or is a luxury, and calls for no more lands.
const COSTLIEST: u32 = 5;

/// An estimate of the right land count, from Frank Karsten's fit to tournament decks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LandRange {
    /// The value of Karsten's formula, scaled to the deck's size.
    pub fit: f64,
    /// The fewest lands within the fit's typical error.
    pub least: u32,
    /// The most lands within the fit's typical error.
    pub most: u32,
}

impl LandRange {
    /// The upper limit on `cheap`, the number of cheap draw and ramp spells.
    pub const MAX_CHEAP: u8 = 40;

    /// The range for a rated deck, or `None` if it has no rated spell. `cheap` is the number of its
    /// draw and ramp spells that cost at most two.
    pub fn of(analysis: &Analysis, cheap: u32) -> Option<Self> {
        let has_commander = !analysis.commanders.is_empty();
        Some(Self::fitted(analysis.deck_size, has_commander, analysis.mean_mana_value?, cheap))
    }

    /// As [`LandRange::of`], for a deck that has not been rated. As played, the list's own cheap
    /// spells are counted, `cheap` adds to them, and the fit is ours.
    pub fn of_deck(deck: &Deck, settings: &Settings, cheap: u32) -> Option<Self> {
        if settings.as_played {
            let CountAdvice { fit, least, most, .. } = CountAdvice::of(deck, settings, cheap)?;
            return Some(Self { fit, least, most });
        }
        let base = ManaBase::new(deck, Format::of(deck, settings));
        let mean = mean_value(&Planner::new(deck, &base, settings).rated(), u32::MAX)?;
        Some(Self::fitted(deck.size(), !deck.commanders.is_empty(), mean, cheap))
    }

    fn fitted(deck_size: u32, has_commander: bool, mean_mana_value: f64, cheap: u32) -> Self {
        let (size, base, slope) = match has_commander && deck_size >= 90 {
            false => (60.0, 19.59, 1.90),
            true => (99.0, 31.42, 3.13),
        };
        let cards = f64::from(deck_size);
        let fit = cards / size * (base + slope * mean_mana_value) - 0.28 * f64::from(cheap);
        let error = ERROR * (cards / 60.0).min(1.0);
        let whole = |lands: f64| lands.clamp(0.0, cards) as u32;
        let (least, most) =
            ((fit - error).ceil().min(fit.round()), (fit + error).floor().max(fit.round()));
        Self { fit: fit.clamp(0.0, cards), least: whole(least), most: whole(most) }
    }
}

/// The land count as played, with what it was worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CountAdvice {
    pub fit: f64,
    pub best: u32,
    pub least: u32,
    pub most: u32,
    pub helpers: Helpers,
    /// Such a deck has a use for spare lands, which the fit does not see.
    pub has_landfall: bool,
}

impl CountAdvice {
    /// `missed` is the cheap draw and ramp that the player adds to what the cards' text shows.
    pub(crate) fn of(deck: &Deck, settings: &Settings, missed: u32) -> Option<Self> {
        // A list that is waiting for its lands is judged at the size that it will have.
        let library = Unfinished::of(deck, settings)
            .map_or(deck.size(), |it| it.size - deck.counts().commanders);
        let format = Format::at_size(deck, settings, library);
        let (base, settings) =
            (ManaBase::new(deck, format), Settings { as_played: true, ..settings.clone() });
        let spells = Planner::new(deck, &base, &settings).rated();
        let helpers @ Helpers { draw, ramp, landcyclers, spell_lands } = Helpers::of(deck, &spells);
        let cards = f64::from(library);
        let [draw, ramp, landcyclers, missed] = [draw, ramp, landcyclers, missed].map(f64::from);
        let has_a_hundred = format.has_command_zone() && library >= 90;
        let (fit, size) = match has_a_hundred {
            true => {
                let cheap = (draw + ramp + landcyclers + missed) as u32;
                (LandRange::fitted(library, true, mean_value(&spells, u32::MAX)?, cheap).fit, 99.0)
            }
            false => {
                let saved = 0.17 * draw + 0.41 * ramp + 0.78 * landcyclers + 0.28 * missed;
                (cards / 60.0 * (18.13 + 2.5 * mean_value(&spells, COSTLIEST)?) - saved, 60.0)
            }
        };
        // What winning lists play, for a deck of that size.
        let [fewest, most] = match format {
            Format::Duel if has_a_hundred => [38.0, 42.0],
            _ if has_a_hundred => [34.0, 40.0],
            Format::Limited => [23.0, 26.0],
            _ => [12.0, 27.0],
        }
        .map(|lands: f64| lands * cards / size);
        // A spell-land is three quarters of a land, and is counted as a whole one.
        let fit = (fit.clamp(fewest, most) + 0.25 * f64::from(spell_lands)).min(cards);
        let error = if cards < 50.0 { 1.5 } else { 3.0 };
        let [best, least, most] = [fit.round(), (fit - error).floor() + 1.0, (fit + error).floor()]
            .map(|it| it.min(cards) as u32);
        Some(Self { fit, best, least, most, helpers, has_landfall: has_landfall(deck) })
    }

    /// A sentence, if a count is well outside the range.
    pub(crate) fn warning(&self, lands: u32) -> Option<String> {
        let (excess, Self { least, most, .. }) = (self.excess(lands), self);
        let judged = match excess {
            ..-1 => "few",
            2.. if !self.has_landfall => "many",
            _ => return None,
        };
        Some(format!("{lands} lands may be too {judged}: decks like this play {least} to {most}."))
    }

    /// By how many lands a count is above the range, or if negative below it.
    pub(crate) fn excess(&self, lands: u32) -> i32 {
        lands as i32 - lands.clamp(self.least, self.most) as i32
    }
}

/// The mean mana of the main plays, with none counted above `most`.
fn mean_value(spells: &[Casting], most: u32) -> Option<f64> {
    let copies: u32 = spells.iter().map(|spell| spell.zone.copies()).sum();
    let mana: u32 = spells.iter().map(|it| it.zone.copies() * it.play.mana_value.min(most)).sum();
    (copies > 0).then(|| f64::from(mana) / f64::from(copies))
}
