//! Simulated games, for what the exact engine leaves out: ramp, and playing without hindsight.
//!
//! ```
//! use curveout::magic::{CardIndex, Deck, Settings, playtest::{Options, Playtest}};
//!
//! let cards = CardIndex::embedded();
//! let deck = Deck::read("12 Llanowar Elves\n24 Leatherback Baloth\n24 Forest", &cards)?;
//! let tally = Playtest::new(&deck, &Settings::default(), &Options::default())?.play(0);
//! assert!(tally.spells[1].early().is_some_and(|early| early.chance > 0.5));
//! # Ok::<(), curveout::magic::Refusal>(())
//! ```

mod game;
mod lands;
mod options;
mod pool;
pub(crate) mod sample_hand;
mod spells;
mod tally;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use self::{game::Game, lands::LandCard, spells::SpellCard};
pub use self::{
    options::{Games, Options},
    tally::{Estimate, SpellTally, Tally, TurnTally},
};
use super::cards::Mana;
pub use super::rules::Keep;
pub use crate::compat::playtest::*;
use crate::magic::{
    deck::Deck,
    refusal::Refusal,
    rules::{GameRules, LandId, Planner, Settings, Zone, set_up},
};

/// Every game is played for at least this many turns, and longer while a spell in hand is still
/// waiting to be cast.
pub const TURNS: usize = 8;
/// The most turns of delay that are counted. A spell that is later still counts as this late.
pub const MAX_DELAY: u8 = 4;

/// A deck that is ready to be played.
pub struct Playtest {
    rules: GameRules,
    options: Options,
    library: Vec<CardId>,
    lands: Vec<LandCard>,
    spells: Vec<SpellCard>,
    /// The one spell that every land is chosen for. If `None`, lands are chosen for the whole hand.
    focus: Option<usize>,
    /// The types of mana in the spells' costs.
    colours: Mana,
    /// Every game lasts at least this long.
    last_turn: u8,
    /// Whether any land's mana has an activation condition, so that a new land can change what
    /// older ones make.
    has_conditional_mana: bool,
    blank_tally: Tally,
}

/// A card of the library, by its index among the lands or the spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CardId {
    Land(LandId),
    Spell(u16),
    /// A card that is unknown or not cast, with its colours.
    Blank(Mana),
}

impl Playtest {
    /// Prepares a deck. As for a rating, its library must have at least seven cards, of which at
    /// least one is known.
    pub fn new(deck: &Deck, settings: &Settings, options: &Options) -> Result<Self, Refusal> {
        let (base, rules) = set_up(deck, settings)?;
        let (mut library, mut spells, mut castings) = (Vec::new(), Vec::new(), Vec::new());
        for (index, land) in (0..).zip(&base.lands) {
            library.extend((0..land.copies).map(|_| CardId::Land(index)));
        }
        let planner = Planner::new(deck, &base, settings);
        let mut blanks = Vec::new();
        for (card, zone) in Zone::of_spells(deck) {
            let Ok(casting) = planner.casting(card, zone) else {
                let copies = if zone == Zone::Command { 0 } else { zone.copies() };
                blanks.extend((0..copies).map(|_| CardId::Blank(card.colours())));
                continue;
            };
            if let Zone::Library { copies } = zone {
                library.extend((0..copies).map(|_| CardId::Spell(spells.len() as u16)));
            }
            let ramp = options.ramp.get(&card.name).or(card.ramp.as_deref());
            spells.push(SpellCard::new(&casting, card, ramp, deck, &base));
            castings.push(casting);
        }
        library.append(&mut blanks);
        library.resize(base.deck_size as usize, CardId::Blank(Mana::empty()));
        let mut abilities =
            base.lands.iter().flat_map(|land| &land.modes).flat_map(|mode| &mode.abilities);
        Ok(Self {
            last_turn: spells.iter().map(|spell| spell.due).fold(TURNS as u8, u8::max),
            has_conditional_mana: abilities.any(|ability| ability.condition.is_some())
                || !base.types_for_each_land().is_empty(),
            rules: GameRules { mulligans: rules.mulligans.keeping(options.keep), ..rules },
            options: options.clone(),
            library,
            lands: base.lands.iter().map(LandCard::new).collect(),
            spells,
            focus: castings.iter().position(|spell| Some(&spell.name) == options.focus.as_ref()),
            colours: castings.iter().map(|spell| spell.play.requirement().types()).collect(),
            blank_tally: Tally::blank(&castings),
        })
    }

    /// Plays one of [`Games::chunks`]. Each chunk has its own stream of random numbers, and tallies
    /// hold only integers, so the sum is the same wherever and in whatever order the chunks are
    /// played.
    pub fn play(&self, chunk: u32) -> Tally {
        let seed = u64::from(self.options.seed) << 32 | u64::from(chunk);
        let mut game = Game::new(self, Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut tally = self.blank_tally.clone();
        for _ in 0..self.options.games.in_chunk(chunk) {
            game.play(&mut tally);
        }
        tally
    }
}
