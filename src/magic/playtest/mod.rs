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
#[cfg(any(feature = "web", test))]
pub(crate) mod sample_hand;
mod spells;
mod tally;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use self::{game::Game, lands::LandCard, spells::SpellCard};
pub use self::{
    options::{Games, Keep, Options},
    tally::{Estimate, SpellTally, Tally, TurnTally},
};
use super::{
    Deck, Refusal, Settings,
    cards::Mana,
    mana::{Rules, Zone},
    rating::{Casting, set_up},
};

/// Every game is followed this far, and further while a spell is still awaited.
pub const TURNS: usize = 8;
/// A spell that is later than this counts as this late.
pub const MOST_DELAY: u8 = 4;

/// A deck that is ready to be played.
pub struct Playtest {
    rules: Rules,
    options: Options,
    library: Vec<Piece>,
    lands: Vec<LandCard>,
    spells: Vec<SpellCard>,
    /// The spell that lands are played for, in place of the whole hand.
    focus: Option<usize>,
    /// Those that any spell's cost names.
    colours: Mana,
    /// Every game lasts at least this long.
    last_turn: u8,
    /// Some land makes more beside another, so a new land can change what older ones make.
    has_gates: bool,
    blank_tally: Tally,
}

/// A card of the library, by its place among the lands or the spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    Land(u16),
    Spell(u16),
    /// Unknown, or with no cost.
    Blank,
}

impl Playtest {
    /// It needs what a rating needs: seven cards, and one of them known.
    pub fn new(deck: &Deck, settings: &Settings, options: &Options) -> Result<Self, Refusal> {
        let (base, rules) = set_up(deck, settings)?;
        let (mut library, mut spells, mut castings) = (Vec::new(), Vec::new(), Vec::new());
        for (place, land) in (0..).zip(&base.lands) {
            library.extend((0..land.copies).map(|_| Piece::Land(place)));
        }
        for (card, zone) in deck.spells() {
            let Ok(casting) = Casting::of(card, zone, settings) else { continue };
            if let Zone::Library { copies } = zone {
                library.extend((0..copies).map(|_| Piece::Spell(spells.len() as u16)));
            }
            let ramp = options.ramp.get(&card.name).or(card.ramp.as_deref());
            spells.push(SpellCard::new(&casting, card, ramp, deck, &base));
            castings.push(casting);
        }
        library.resize(base.deck_size as usize, Piece::Blank);
        let mut abilities =
            base.lands.iter().flat_map(|land| &land.ways).flat_map(|way| &way.abilities);
        Ok(Self {
            last_turn: spells.iter().map(|spell| spell.due).fold(TURNS as u8, u8::max),
            has_gates: abilities.any(|ability| ability.with.is_some()),
            rules,
            options: options.clone(),
            library,
            lands: base.lands.iter().map(|land| LandCard::new(land, &base)).collect(),
            spells,
            focus: castings.iter().position(|spell| Some(&spell.name) == options.focus.as_ref()),
            colours: castings.iter().map(|spell| spell.price().types()).collect(),
            blank_tally: Tally::blank(&castings),
        })
    }

    /// Plays one of [`Games::chunks`]. Each has its own stream of random numbers and its tally has
    /// only whole numbers, so their sum is the same wherever and in whatever order they are played.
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
