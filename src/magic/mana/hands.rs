//! How many lands and spells are in hand on a turn, after mulligans.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    magic::{Settings, Turn},
    odds::Hypergeometric,
};

pub const OPENING_HAND: u32 = 7;

/// The rules of the game, once the settings have met the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub on_the_draw: bool,
    pub mulligans: bool,
    pub ignore_tapped: bool,
    pub multiplayer: bool,
}

impl Rules {
    pub fn new(settings: &Settings, has_commander: bool) -> Self {
        let multiplayer = settings.is_multiplayer(has_commander);
        Self {
            on_the_draw: settings.draws_first(has_commander),
            mulligans: !settings.no_mulligan,
            ignore_tapped: settings.ignore_tapped,
            multiplayer,
        }
    }

    fn attempts(self) -> &'static [Attempt] {
        match (self.mulligans, self.multiplayer) {
            (false, _) => &[Attempt { size: 7, keep: 0..=7 }],
            (true, true) => &LONDON,
            (true, false) => &LONDON[1..],
        }
    }
}

/// One look at seven cards: how many stay in hand, and the land counts that are kept.
struct Attempt {
    size: u32,
    keep: RangeInclusive<u32>,
}

/// The first is multiplayer's free mulligan.
static LONDON: [Attempt; 5] = [
    Attempt { size: 7, keep: 3..=5 },
    Attempt { size: 7, keep: 2..=5 },
    Attempt { size: 6, keep: 2..=4 },
    Attempt { size: 5, keep: 2..=4 },
    Attempt { size: 4, keep: 0..=4 },
];

/// The lands seen by a turn. One drawn on that very turn can only be that turn's land drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LandsSeen {
    pub earlier: u32,
    pub just_drew_one: bool,
}

impl LandsSeen {
    pub fn total(self) -> u32 {
        self.earlier + u32::from(self.just_drew_one)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub lands: LandsSeen,
    pub spells: u32,
    pub chance: f64,
}

pub struct Kept {
    size: u32,
    pub lands: u32,
    /// Among all seven, so also those on the bottom.
    pub lands_dealt: u32,
    pub chance: f64,
}

/// The chance of having kept and drawn so many lands by `turn`.
pub fn lands_at_least(
    least: u32,
    deck_size: u32,
    deck_lands: u32,
    rules: Rules,
    turn: Turn,
) -> f64 {
    let holdings = by_turn(deck_size, deck_lands, rules, turn).into_iter();
    holdings.filter(|held| held.lands.total() >= least).fold(0.0, |sum, held| sum + held.chance)
}

/// Everything that can be in hand on `turn`. The library has at least seven cards; once the cards
/// above those on the bottom run out, nothing more is drawn.
pub fn by_turn(deck_size: u32, deck_lands: u32, rules: Rules, turn: Turn) -> Vec<Holding> {
    let library = deck_size - OPENING_HAND;
    let draws = u32::from(turn.get()) - u32::from(!rules.on_the_draw);
    let earlier_draws = draws.saturating_sub(1).min(library);
    let last_draw = u32::from((1..=library).contains(&draws));

    let mut chances = BTreeMap::new();
    for kept in kept_hands(deck_size, deck_lands, rules) {
        let early = Hypergeometric {
            pile: library,
            hits: deck_lands - kept.lands_dealt,
            draws: earlier_draws,
        };
        for (drawn, early_chance) in early.outcomes() {
            let last = Hypergeometric {
                pile: library - earlier_draws,
                hits: early.hits - drawn,
                draws: last_draw,
            };
            for (fresh, last_chance) in last.outcomes() {
                let lands = LandsSeen { earlier: kept.lands + drawn, just_drew_one: fresh == 1 };
                let spells = kept.size + earlier_draws + last_draw - lands.total();
                *chances.entry((lands, spells)).or_insert(0.0) +=
                    kept.chance * early_chance * last_chance;
            }
        }
    }
    chances.into_iter().map(|((lands, spells), chance)| Holding { lands, spells, chance }).collect()
}

pub fn kept_hands(deck_size: u32, deck_lands: u32, rules: Rules) -> Vec<Kept> {
    let seven = Hypergeometric { pile: deck_size, hits: deck_lands, draws: OPENING_HAND };
    let mut kept = Vec::new();
    let mut reached = 1.0;
    for Attempt { size, keep } in rules.attempts() {
        let mut rejected = 0.0;
        for (lands_dealt, chance) in seven.outcomes() {
            // Lands go to the bottom while the seven hold fewer than four spells.
            let spells_short = 4_u32.saturating_sub(OPENING_HAND - lands_dealt);
            let lands = lands_dealt - spells_short.min(OPENING_HAND - size);
            if keep.contains(&lands) {
                kept.push(Kept { size: *size, lands, lands_dealt, chance: reached * chance });
            } else {
                rejected += chance;
            }
        }
        reached *= rejected;
    }
    kept
}
