//! Jeff Holt's study of 20 Standard decks of 2013, and a deck in its terms.

mod published;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::published::DECKS;
use self::published::MODELS;
use super::{
    Analysis, ManaSource, ManaType, Spell,
    cards::{COLOURS, Mana, Trait, letters},
};

/// His four groups of cards, each with a model of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Lands,
    Creatures,
    NonCreatures,
    Multicoloured,
}

pub struct HoltDeck {
    pub name: &'static str,
    /// In the order of [`Group::ALL`].
    pub cards: [u32; 4],
    pub cer: f64,
}

/// A deck's library, sorted into his variables.
#[derive(Debug, PartialEq)]
pub struct Study {
    pub models: [Model; 4],
    /// Spells of at most one colour that the card data gives no type for, with their copies.
    pub untyped: Vec<(String, u32)>,
    /// Cards without a cost, and cards that were not recognised.
    pub ungrouped: u32,
}

#[derive(Debug, PartialEq)]
pub struct Model {
    pub group: Group,
    pub intercept: f64,
    /// Every variable that he published.
    pub terms: Vec<Term>,
    /// Cards of the group for which he has no variable, with their copies.
    pub unmodelled: Vec<(String, u32)>,
}

#[derive(Debug, PartialEq)]
pub struct Term {
    pub variable: &'static str,
    pub coefficient: f64,
    pub count: u32,
}

impl Group {
    pub const ALL: [Self; 4] =
        [Self::Lands, Self::Creatures, Self::NonCreatures, Self::Multicoloured];

    pub fn name(self) -> &'static str {
        ["Lands", "Creatures", "Non-creatures", "Multi\u{ad}coloured"][self as usize]
    }
}

impl Study {
    pub fn of(analysis: &Analysis) -> Self {
        let mut models = Group::ALL.map(|group| {
            let (intercept, coefficients) = MODELS[group as usize];
            let term = |&(variable, coefficient)| Term { variable, coefficient, count: 0 };
            Model {
                group,
                intercept,
                terms: coefficients.iter().map(term).collect(),
                unmodelled: Vec::new(),
            }
        });
        for land in &analysis.mana_sources {
            models[Group::Lands as usize].add(&land_variable(land), &land.name, land.copies);
        }
        let mut untyped = BTreeMap::new();
        for spell in analysis.spells.iter().filter(|spell| !spell.commander) {
            match spell_variable(spell) {
                Some((group, variable)) => {
                    models[group as usize].add(&variable, spell.title(), spell.copies)
                }
                None => drop(untyped.insert(spell.title().to_owned(), spell.copies)),
            }
        }
        let unrated: u32 = analysis.unrated.iter().map(|card| card.copies).sum();
        Self {
            models,
            untyped: untyped.into_iter().collect(),
            ungrouped: unrated + analysis.unknown,
        }
    }

    pub fn sum(&self) -> f64 {
        self.models.iter().map(Model::result).sum()
    }
}

impl Model {
    /// Of its group, with a variable or without.
    pub fn cards(&self) -> u32 {
        let unmodelled = self.unmodelled.iter().map(|(_, copies)| copies);
        self.terms.iter().map(|term| &term.count).chain(unmodelled).sum()
    }

    pub fn result(&self) -> f64 {
        self.intercept + self.terms.iter().map(Term::contribution).sum::<f64>()
    }

    fn add(&mut self, variable: &str, card: &str, copies: u32) {
        // He writes a pair of colours in no fixed order.
        let reversed: String = variable.chars().rev().collect();
        match self.terms.iter_mut().find(|term| [variable, &reversed].contains(&term.variable)) {
            Some(term) => term.count += copies,
            None => self.unmodelled.push((card.to_owned(), copies)),
        }
    }
}

impl Term {
    pub fn contribution(&self) -> f64 {
        self.coefficient * f64::from(self.count)
    }
}

fn land_variable(land: &ManaSource) -> String {
    let colours = land.colours.replace(ManaType::Colourless.letter(), "");
    match &*land.colours {
        "C" => "Land".to_owned(),
        _ => colours.chars().map(String::from).collect::<Vec<_>>().join("/"),
    }
}

/// By its front face. `None` where that takes a type which the card data lacks.
fn spell_variable(spell: &Spell) -> Option<(Group, String)> {
    let faces = || [&spell.face].into_iter().chain(&spell.other_faces);
    let front = faces()
        .find(|face| spell.name.split(" // ").next() == Some(&face.name))
        .unwrap_or(&spell.face);
    let (colours, mana): (Mana, _) =
        (front.cost.types() & COLOURS, front.cost.mana_value(spell.x.get()));
    if colours.len() > 1 {
        return Some((Group::Multicoloured, format!("MC-{mana}")));
    }
    let group = if front.traits?.contains(Trait::Creature) {
        Group::Creatures
    } else {
        Group::NonCreatures
    };
    let colour = if colours.is_empty() { "C".to_owned() } else { letters(colours) };
    Some((group, format!("{mana}-{colour}")))
}
