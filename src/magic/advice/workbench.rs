//! A deck whose lands can be swapped and rated again.

use super::NoAdvice;
use crate::magic::{
    Deck, ManaType, Settings,
    cards::{Card, Mana},
    deck::Copies,
    mana::{Gauge, ManaBase, OverBudget, Rules},
    rating::{Casting, is_too_unknown, set_up},
};

/// A gain below this is rounding.
pub const ROUNDING: f64 = 1e-9;

/// In the order of the mana that they make.
const BASICS: [&str; 6] = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"];

pub struct Workbench<'a> {
    pub deck: &'a Deck<'a>,
    pub rules: Rules,
    pub spells: Vec<Casting>,
    /// The deck's lands, then those that might join them.
    pub cards: Vec<&'a Card>,
    /// The deck's copies of each.
    pub original: Vec<u32>,
    pub gauge: Gauge,
}

/// Copies of each of a workbench's cards, and the On curve that they give.
#[derive(Clone)]
pub struct Rated {
    pub counts: Vec<u32>,
    pub on_curve: f64,
}

impl<'a> Workbench<'a> {
    /// With the deck's lands, and a basic land for each type of mana that it needs.
    pub fn new(deck: &'a Deck<'a>, settings: &Settings, budget: u64) -> Result<Self, NoAdvice> {
        let (base, rules) = set_up(deck, settings)?;
        let spells: Vec<_> = Casting::all(deck, settings).collect();
        if spells.is_empty() {
            return Err(NoAdvice::NoSpells);
        }
        if is_too_unknown(deck.blanks, deck.size()) {
            return Err(NoAdvice::TooManyUnknown);
        }
        let (cards, original) = deck.lands().map(|(copies, _)| (copies.card, copies.count)).unzip();
        let gauge = Gauge::new(&spells, &base, rules, budget);
        let mut bench = Self { deck, rules, spells, cards, original, gauge };
        bench.offer_basics();
        Ok(bench)
    }

    /// The types of mana that the spells need.
    pub fn needed(&self) -> Mana {
        self.spells.iter().map(|spell| spell.price().types()).collect()
    }

    /// The card's place, which is new if it had none.
    pub fn offer(&mut self, card: &'a Card) -> usize {
        let place = self.cards.iter().take_while(|known| known.name != card.name).count();
        if place == self.cards.len() {
            self.cards.push(card);
            self.original.push(0);
        }
        place
    }

    /// The places of the basic lands.
    pub fn basics(&self) -> Vec<usize> {
        (0..self.cards.len()).filter(|&place| self.cards[place].is_basic()).collect()
    }

    pub fn lands(&self, counts: &[u32]) -> Vec<Copies<'a>> {
        let lands = self.cards.iter().zip(counts).filter(|(_, count)| **count > 0);
        lands.map(|(&card, &count)| Copies { card, count }).collect()
    }

    pub fn base(&self, counts: &[u32]) -> ManaBase<'a> {
        ManaBase::with_lands(self.deck, &self.lands(counts), self.rules)
    }

    /// For as many lands as the gauge was made for.
    pub fn rate(&mut self, counts: Vec<u32>) -> Result<Rated, OverBudget> {
        let on_curve = self.gauge.on_curve(&self.base(&counts))?;
        Ok(Rated { counts, on_curve })
    }

    /// Makes the gauge fit this many lands, in a library of the same size.
    pub fn resize(&mut self, counts: &[u32]) {
        self.gauge = Gauge::new(&self.spells, &self.base(counts), self.rules, self.gauge.budget);
    }

    /// The most lands that leave room for the copies of any one spell.
    pub fn most_lands(&self) -> u32 {
        self.deck
            .size()
            .saturating_sub(self.spells.iter().map(|spell| spell.zone.copies()).max().unwrap_or(0))
    }

    fn offer_basics(&mut self) {
        let owned: Vec<_> =
            self.basics().into_iter().map(|place| self.cards[place].land_mana()).collect();
        let owned_types: Mana = owned.iter().copied().collect();
        let is_snow = |mana: &Mana| mana.contains(ManaType::Snow);
        let wants_snow = is_snow(&self.needed());
        let prefix = if wants_snow || !owned.is_empty() && owned.iter().all(is_snow) {
            "Snow-Covered "
        } else {
            ""
        };
        let mut wanted =
            (self.needed() - if wants_snow { Mana::empty() } else { owned_types }) - ManaType::Snow;
        if let Some(identity) = self.deck.commander_colours() {
            wanted &= identity | ManaType::Colourless;
        }
        if wanted.is_empty() && owned.is_empty() {
            wanted |= ManaType::Colourless;
        }
        for mana in wanted {
            let card = self.deck.find(&format!("{prefix}{}", BASICS[mana as usize]));
            card.filter(|card| card.is_basic()).map(|card| self.offer(card));
        }
    }
}

impl Rated {
    pub fn beats(&self, other: &Self) -> bool {
        self.on_curve > other.on_curve + ROUNDING
    }
}
