//! Playing simulated games. `docs/playtest.md` states how the simulated player decides.

mod battlefield;
mod land_drop;
pub(super) mod library;
mod mulligan;
mod ramping;
#[cfg(test)]
mod tests;

use rand_xoshiro::Xoshiro256PlusPlus;

use self::{
    battlefield::{AvailableMana, Battlefield, insert_converter},
    library::DrawPile,
};
use super::{
    CardId, MAX_DELAY, Playtest, Tally,
    pool::ManaConverter,
    spells::{PlayableRamp, SpellCard},
};
use crate::magic::{
    cards::{
        Mana,
        land::{EntryRule, LandTypes},
    },
    rules::{LandId, Need, Pitch},
};

pub(crate) struct Game<'a> {
    deck: &'a Playtest,
    pub library: DrawPile,
    turn: u8,
    lands_in_hand: Vec<LandId>,
    /// The ramp cards in hand, each with its index among the spells, sorted by
    /// [`PlayableRamp::rank`].
    ramp_in_hand: Vec<(usize, &'a PlayableRamp)>,
    /// An entry for each distinct spell that has been in the hand.
    held_spells: Vec<HeldSpell>,
    battlefield: Battlefield<'a>,
    /// Land searches in play that are still unused, each with the first turn on which it can be
    /// used.
    searches: Vec<(u8, &'a PlayableRamp)>,
    available: AvailableMana<'a>,
    /// Scratch space for scoring a land while `available` is partly spent.
    scratch_mana: AvailableMana<'a>,
    /// The spells that the land being chosen could help with their colours.
    lacking: Vec<&'a SpellCard>,
    colours_in_play: Mana,
    /// The fetch targets that have already been scored for this land drop.
    scored: Vec<(LandId, EntryRule)>,
    scratch_converters: Vec<&'a ManaConverter>,
    counts: LandCounts,
    /// The colours of each card that has come to the hand.
    colours_drawn: Vec<Mana>,
}

#[derive(Clone, Copy)]
struct HeldSpell {
    spell: usize,
    /// The turn on which the spell came to the hand, or 0 if it was there from the start.
    held_from: u8,
    castable_on: Option<u8>,
}

#[derive(Clone, Copy, Default)]
struct LandCounts {
    lands_drawn: u32,
    land_drops: u32,
    fetched: u32,
}

impl<'a> Game<'a> {
    pub(crate) fn new(deck: &'a Playtest, random: Xoshiro256PlusPlus) -> Self {
        Self {
            deck,
            library: DrawPile::new(random),
            turn: 0,
            lands_in_hand: Vec::new(),
            ramp_in_hand: Vec::new(),
            held_spells: Vec::new(),
            battlefield: Battlefield {
                may_grant_types: deck.has_conditional_mana,
                ..<_>::default()
            },
            searches: Vec::new(),
            available: AvailableMana::default(),
            scratch_mana: AvailableMana::default(),
            lacking: Vec::new(),
            colours_in_play: Mana::empty(),
            scored: Vec::new(),
            scratch_converters: Vec::new(),
            counts: LandCounts::default(),
            colours_drawn: Vec::new(),
        }
    }

    pub(crate) fn play(&mut self, tally: &mut Tally) {
        self.clear();
        tally.games += 1;
        tally.mulligans[self.keep_a_hand()] += 1;
        while self.turn < self.deck.last_turn || self.awaits_a_spell() {
            self.turn += 1;
            let LandCounts { fetched, .. } = self.counts;
            let thinning = if fetched > 0 { self.library.thinning(fetched) } else { 0.0 };
            if (self.turn > 1 || self.deck.rules.on_the_draw)
                && let Some(card) = self.library.draw()
            {
                self.take(card);
            }
            let mana = self.main_phase();
            if let Some(turn) = tally.turns.get_mut(usize::from(self.turn) - 1) {
                let LandCounts { lands_drawn, land_drops, fetched } = self.counts;
                turn.record(mana, self.battlefield.lands.len() as u32, lands_drawn, land_drops);
                turn.record_thinning(fetched, thinning);
            }
        }
        for held in &self.held_spells {
            tally.spells[held.spell].record(held.held_from, held.castable_on);
        }
    }

    fn clear(&mut self) {
        (self.turn, self.counts) = Default::default();
        self.lands_in_hand.clear();
        self.ramp_in_hand.clear();
        self.held_spells.clear();
        self.battlefield.lands.clear();
        self.battlefield.sources.clear();
        self.searches.clear();
        self.colours_drawn.clear();
    }

    /// Plays a land and casts ramp. Returns the most mana that was available at any one moment.
    fn main_phase(&mut self) -> u32 {
        self.battlefield.untap(&mut self.available);
        let mut has_dropped = self.drop_a_land();
        let mut most_mana = 0;
        loop {
            most_mana = most_mana.max(self.available.amount());
            self.note_castable();
            if !self.ramp_once() {
                return most_mana;
            }
            has_dropped = has_dropped || self.drop_a_found_land();
        }
    }

    fn take(&mut self, card: CardId) {
        self.colours_drawn.push(match card {
            CardId::Blank(colours) => colours,
            CardId::Land(land) => self.deck.lands[usize::from(land)].own_colours,
            CardId::Spell(spell) => self.deck.spells[usize::from(spell)].own_colours,
        });
        match card {
            CardId::Blank(_) => {}
            CardId::Land(land) => {
                self.counts.lands_drawn += 1;
                self.lands_in_hand.push(land);
            }
            CardId::Spell(spell) => {
                let spell = usize::from(spell);
                if self.held_spells.iter().all(|held| held.spell != spell) {
                    self.held_spells.push(HeldSpell {
                        spell,
                        held_from: self.turn,
                        castable_on: None,
                    });
                }
                if let Some(ramp) = &self.deck.spells[spell].ramp {
                    let index = self.ramp_in_hand.partition_point(|(_, it)| it.rank <= ramp.rank);
                    self.ramp_in_hand.insert(index, (spell, ramp));
                }
            }
        }
    }

    fn awaits_a_spell(&self) -> bool {
        self.held_spells.iter().any(|held| {
            let due = self.deck.spells[held.spell].due;
            held.castable_on.is_none() && held.held_from <= due && self.turn < due + MAX_DELAY
        })
    }

    /// Marks each spell in hand that the available mana could pay for, if nothing else were cast.
    fn note_castable(&mut self) {
        for index in 0..self.held_spells.len() {
            if self.held_spells[index].castable_on.is_none() {
                self.mark_if_castable(index);
            }
        }
    }

    fn mark_if_castable(&mut self, index: usize) -> bool {
        let is_castable = self.could_cast(self.held_spells[index].spell);
        if is_castable {
            self.held_spells[index].castable_on = Some(self.turn);
        }
        is_castable
    }

    fn could_cast(&mut self, spell: usize) -> bool {
        let card = &self.deck.spells[spell];
        let types = || self.battlefield.land_types();
        let cost = match card.need {
            Need::Pitch(Pitch { needed, colour, .. }) => {
                let drawn = self.colours_drawn.iter().filter(|it| it.contains(colour)).count();
                return drawn >= needed as usize + usize::from(card.own_colours.contains(colour));
            }
            Need::LandsInPlay(count, land) => {
                return types().filter(|types| types.contains(land)).count() >= count.into();
            }
            Need::Domain(..) => &card.by_domain[types().collect::<LandTypes>().len()],
            Need::Mana | Need::AlsoPays(_) => &card.cost,
        };
        let available = &mut self.available;
        let others = self.ramp_in_hand.iter().filter(|(other, _)| *other != spell);
        let rituals = others.filter_map(|(_, ramp)| ramp.ritual());
        if available.reserves.is_empty() && rituals.clone().next().is_none() {
            return available.pool.can_pay(cost, &available.converters);
        }
        self.scratch_converters.clone_from(&available.converters);
        for reserve in rituals.chain(available.reserves.iter().copied()) {
            insert_converter(&mut self.scratch_converters, reserve);
        }
        available.pool.can_pay(cost, &self.scratch_converters)
    }
}
