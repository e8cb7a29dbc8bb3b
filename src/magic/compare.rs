//! Two analyses, spell by spell.

use super::{Analysis, Spell};

/// One spell, in either list or in both.
pub struct Pair<'a> {
    /// As one of the lists has it.
    pub spell: &'a Spell,
    pub sides: [Option<&'a Spell>; 2],
}

impl<'a> Pair<'a> {
    /// By turn, and then by name.
    pub fn all(decks: [&'a Analysis; 2]) -> Vec<Self> {
        let key = |spell: &'a Spell| (&spell.name, spell.commander);
        let pair = |spell| {
            let sides = decks.map(|deck| deck.spells.iter().find(|other| key(other) == key(spell)));
            Self { spell, sides }
        };
        let in_second_only =
            decks[1].spells.iter().map(pair).filter(|pair| pair.sides[0].is_none());
        let mut pairs: Vec<_> = decks[0].spells.iter().map(pair).chain(in_second_only).collect();
        pairs.sort_by_key(|pair| (!pair.spell.commander, pair.spell.turn, &pair.spell.name));
        pairs
    }

    /// What the second list adds to When drawn, if both have the spell.
    pub fn gain(&self) -> Option<f64> {
        let [first, second] = self.sides;
        Some(second?.odds.cast_when_drawn - first?.odds.cast_when_drawn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, Settings};

    #[test]
    fn every_spell_of_either_list_has_one_row() {
        let cards = CardIndex::embedded();
        let decks =
            ["4 Counterspell\n4 Opt\n4 Island\n4 Swamp", "2 Opt\n6 Duress\n2 Island\n6 Swamp"].map(
                |list| {
                    Analysis::of(&Deck::read(list, &cards).unwrap(), &Settings::default()).unwrap()
                },
            );
        let row = |pair: &Pair| {
            let copies = pair.sides.map(|side| side.map_or(0, |spell| spell.copies));
            format!("{} {copies:?} {:?}", pair.spell.name, pair.gain().map(f64::signum))
        };
        let rows: Vec<_> = Pair::all(decks.each_ref()).iter().map(row).collect();
        assert_eq!(
            rows,
            ["Duress [0, 6] None", "Opt [4, 2] Some(-1.0)", "Counterspell [4, 0] None"]
        );
    }
}
