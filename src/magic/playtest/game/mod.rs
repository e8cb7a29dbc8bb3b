//! One game after another. `docs/playtest.md` states the policy.

mod board;
mod land_drop;
pub(super) mod library;
mod mulligan;
mod ramping;

use rand_xoshiro::Xoshiro256PlusPlus;

use self::{
    board::{Board, Means, enlist},
    library::Library,
};
use super::{
    MOST_DELAY, Piece, Playtest, Tally,
    pool::Converter,
    spells::{RampCard, SpellCard},
};
use crate::magic::cards::{Mana, land::Entry};

pub struct Game<'a> {
    deck: &'a Playtest,
    pub library: Library,
    turn: u8,
    lands_in_hand: Vec<u16>,
    /// Each with its place among the spells, in the order of their ranks.
    ramp_in_hand: Vec<(usize, &'a RampCard)>,
    /// One for each spell that has been in the hand.
    watched: Vec<Watch>,
    board: Board<'a>,
    /// Searches in play that have yet to be used, each with the first turn that it can be.
    searches: Vec<(u8, &'a RampCard)>,
    means: Means<'a>,
    /// For weighing a land while `means` is half spent.
    trial: Means<'a>,
    /// The spells that the land being chosen could help with their colours.
    lacking: Vec<&'a SpellCard>,
    colours_in_play: Mana,
    /// The targets of fetch lands that have been weighed for this land drop.
    weighed: Vec<(u16, Entry)>,
    helpers: Vec<&'a Converter>,
    counts: Counts,
}

#[derive(Clone, Copy)]
struct Watch {
    spell: usize,
    /// The turn on which it came to the hand, or 0.
    held_from: u8,
    castable_on: Option<u8>,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    lands_drawn: u32,
    land_drops: u32,
    fetched: u32,
}

impl<'a> Game<'a> {
    pub fn new(deck: &'a Playtest, random: Xoshiro256PlusPlus) -> Self {
        Self {
            deck,
            library: Library::new(random),
            turn: 0,
            lands_in_hand: Vec::new(),
            ramp_in_hand: Vec::new(),
            watched: Vec::new(),
            board: Board::default(),
            searches: Vec::new(),
            means: Means::default(),
            trial: Means::default(),
            lacking: Vec::new(),
            colours_in_play: Mana::empty(),
            weighed: Vec::new(),
            helpers: Vec::new(),
            counts: Counts::default(),
        }
    }

    pub fn play(&mut self, tally: &mut Tally) {
        self.clear();
        tally.games += 1;
        tally.mulligans[self.keep_a_hand()] += 1;
        while self.turn < self.deck.last_turn || self.awaits_a_spell() {
            self.turn += 1;
            let Counts { fetched, .. } = self.counts;
            let thinning = if fetched > 0 { self.library.thinning(fetched) } else { 0.0 };
            if (self.turn > 1 || self.deck.rules.on_the_draw)
                && let Some(card) = self.library.draw()
            {
                self.take(card);
            }
            let mana = self.main_phase();
            if let Some(turn) = tally.turns.get_mut(usize::from(self.turn) - 1) {
                let Counts { lands_drawn, land_drops, fetched } = self.counts;
                turn.record(mana, self.board.lands.len() as u32, lands_drawn, land_drops);
                turn.record_thinning(fetched, thinning);
            }
        }
        for watch in &self.watched {
            tally.spells[watch.spell].record(watch.held_from, watch.castable_on);
        }
    }

    fn clear(&mut self) {
        (self.turn, self.counts) = Default::default();
        self.lands_in_hand.clear();
        self.ramp_in_hand.clear();
        self.watched.clear();
        self.board.lands.clear();
        self.board.sources.clear();
        self.searches.clear();
    }

    /// Returns the most mana that there was at any one moment.
    fn main_phase(&mut self) -> u32 {
        self.board.untap(&mut self.means, 0);
        let mut has_dropped = self.drop_a_land();
        let mut most_mana = 0;
        loop {
            most_mana = most_mana.max(self.means.amount());
            self.note_castable();
            if !self.ramp_once() {
                return most_mana;
            }
            has_dropped = has_dropped || self.drop_a_found_land();
        }
    }

    fn take(&mut self, card: Piece) {
        match card {
            Piece::Blank => {}
            Piece::Land(land) => {
                self.counts.lands_drawn += 1;
                self.lands_in_hand.push(land);
            }
            Piece::Spell(spell) => {
                let spell = usize::from(spell);
                if self.watched.iter().all(|watch| watch.spell != spell) {
                    self.watched.push(Watch { spell, held_from: self.turn, castable_on: None });
                }
                if let Some(ramp) = &self.deck.spells[spell].ramp {
                    let place = self.ramp_in_hand.partition_point(|(_, it)| it.rank <= ramp.rank);
                    self.ramp_in_hand.insert(place, (spell, ramp));
                }
            }
        }
    }

    fn awaits_a_spell(&self) -> bool {
        self.watched.iter().any(|watch| {
            let due = self.deck.spells[watch.spell].due;
            watch.castable_on.is_none() && watch.held_from <= due && self.turn < due + MOST_DELAY
        })
    }

    /// Marks each waiting spell that the means could pay for by itself.
    fn note_castable(&mut self) {
        for place in 0..self.watched.len() {
            if self.watched[place].castable_on.is_none() {
                self.mark_if_castable(place);
            }
        }
    }

    fn mark_if_castable(&mut self, place: usize) -> bool {
        let is_castable = self.could_cast(self.watched[place].spell);
        if is_castable {
            self.watched[place].castable_on = Some(self.turn);
        }
        is_castable
    }

    fn could_cast(&mut self, spell: usize) -> bool {
        let (bill, means) = (&self.deck.spells[spell].bill, &mut self.means);
        let others = self.ramp_in_hand.iter().filter(|(other, _)| *other != spell);
        let bursts = others.filter_map(|(_, ramp)| ramp.burst());
        if means.reserves.is_empty() && bursts.clone().next().is_none() {
            return means.pool.can_pay(bill, &means.converters);
        }
        self.helpers.clone_from(&means.converters);
        for reserve in bursts.chain(means.reserves.iter().copied()) {
            enlist(&mut self.helpers, reserve);
        }
        means.pool.can_pay(bill, &self.helpers)
    }
}
