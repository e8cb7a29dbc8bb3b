//! Jeff Holt's study of 20 Standard decks of 2013, and his regression models applied to a deck.

mod published;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::published::MODELS;
pub(crate) use self::published::{DECKS, HoltDeck};
use crate::magic::{
    analysis::{Analysis, ManaSource},
    cards::{COLOURS, Mana, ManaType, Trait, letters},
    rules::PrintedSpell,
};

/// Holt's four groups of cards, each with its own regression model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HoltCategory {
    Lands,
    Creatures,
    NonCreatures,
    Multicoloured,
}

/// A deck's library, sorted into the variables of Holt's models.
#[derive(Debug, PartialEq)]
pub(crate) struct Study {
    pub models: [Model; 4],
    /// Spells of at most one colour that the card data gives no type for, with their copies.
    pub untyped: Vec<(String, u32)>,
    /// How many cards have no cost or were not recognised.
    pub ungrouped: u32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Model {
    pub group: HoltCategory,
    pub intercept: f64,
    /// A term for every variable that Holt published.
    pub terms: Vec<Term>,
    /// Cards of the group for which Holt has no variable, with their copies.
    pub unmodelled: Vec<(String, u32)>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Term {
    pub variable: &'static str,
    pub coefficient: f64,
    pub count: u32,
}

impl HoltCategory {
    pub(crate) const ALL: [Self; 4] =
        [Self::Lands, Self::Creatures, Self::NonCreatures, Self::Multicoloured];

    pub(crate) fn name(self) -> &'static str {
        ["Lands", "Creatures", "Non-creatures", "Multi\u{ad}coloured"][self as usize]
    }
}

impl Study {
    pub(crate) fn of(analysis: &Analysis) -> Self {
        let mut models = HoltCategory::ALL.map(|group| {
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
            models[HoltCategory::Lands as usize].add(&land_variable(land), &land.name, land.copies);
        }
        let mut untyped = BTreeMap::new();
        for (spell, _) in &analysis.printed {
            match spell_variable(spell) {
                Some((group, variable)) => {
                    models[group as usize].add(&variable, spell.title(), spell.copies)
                }
                None => drop(untyped.insert(spell.title().to_owned(), spell.copies)),
            }
        }
        let with_a_cost: u32 = analysis.printed.iter().map(|(spell, _)| spell.copies).sum();
        Self {
            models,
            untyped: untyped.into_iter().collect(),
            ungrouped: analysis.deck_size - analysis.lands - with_a_cost,
        }
    }

    /// How many cards are in none of Holt's groups, for lack of a type or a cost.
    pub(crate) fn cards_left_out(&self) -> u32 {
        self.untyped.iter().map(|(_, copies)| copies).sum::<u32>() + self.ungrouped
    }

    pub(crate) fn sum(&self) -> f64 {
        self.models.iter().map(Model::result).sum()
    }
}

impl Model {
    /// How many cards are in this model's group, whether or not they have a variable.
    pub(crate) fn cards(&self) -> u32 {
        let unmodelled = self.unmodelled.iter().map(|(_, copies)| copies);
        self.terms.iter().map(|term| &term.count).chain(unmodelled).sum()
    }

    pub(crate) fn result(&self) -> f64 {
        self.intercept + self.terms.iter().map(Term::contribution).sum::<f64>()
    }

    fn add(&mut self, variable: &str, card: &str, copies: u32) {
        // Holt writes a pair of colours in no fixed order.
        let reversed: String = variable.chars().rev().collect();
        match self.terms.iter_mut().find(|term| [variable, &reversed].contains(&term.variable)) {
            Some(term) => term.count += copies,
            None => self.unmodelled.push((card.to_owned(), copies)),
        }
    }
}

impl Term {
    pub(crate) fn contribution(&self) -> f64 {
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

/// The group and variable of a spell's front face. `None` if they depend on a card type that the
/// card data lacks.
fn spell_variable(spell: &PrintedSpell) -> Option<(HoltCategory, String)> {
    let front = spell
        .faces
        .iter()
        .find(|face| spell.name.split(" // ").next() == Some(&face.name))
        .unwrap_or(&spell.faces[0]);
    let (colours, mana): (Mana, _) =
        (front.cost.types() & COLOURS, front.cost.mana_value(spell.x.get()));
    if colours.len() > 1 {
        return Some((HoltCategory::Multicoloured, format!("MC-{mana}")));
    }
    let group = if front.traits?.contains(Trait::Creature) {
        HoltCategory::Creatures
    } else {
        HoltCategory::NonCreatures
    };
    let colour = if colours.is_empty() { "C".to_owned() } else { letters(colours) };
    Some((group, format!("{mana}-{colour}")))
}
