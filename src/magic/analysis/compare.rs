//! Two analyses, spell by spell.

use super::{Analysis, Spell};
use crate::sorting::sort_by_key;

/// One spell, in either list or in both.
pub(crate) struct SpellPair<'a> {
    /// The spell from either list, for its name and turn.
    pub spell: &'a Spell,
    pub sides: [Option<&'a Spell>; 2],
}

impl<'a> SpellPair<'a> {
    /// Every spell of either list: commanders first, then by turn, then by name.
    pub(crate) fn all(decks: [&'a Analysis; 2]) -> Vec<Self> {
        let key = |spell: &'a Spell| (&spell.name, spell.commander);
        let pair = |spell| {
            let sides = decks.map(|deck| deck.spells.iter().find(|other| key(other) == key(spell)));
            Self { spell, sides }
        };
        let in_second_only =
            decks[1].spells.iter().map(pair).filter(|pair| pair.sides[0].is_none());
        let mut pairs: Vec<_> = decks[0].spells.iter().map(pair).chain(in_second_only).collect();
        sort_by_key(&mut pairs, |pair| (!pair.spell.commander, pair.spell.turn, &pair.spell.name));
        pairs
    }

    /// The second list's When drawn minus the first's, if both have the spell.
    pub(crate) fn gain(&self) -> Option<f64> {
        let [first, second] = self.sides;
        Some(second?.odds.cast_when_drawn - first?.odds.cast_when_drawn)
    }
}

impl Analysis {
    /// This list's On curve minus the other's, if both have a spell to rate.
    pub(crate) fn on_curve_gain_over(&self, other: &Self) -> Option<f64> {
        Some(self.on_curve? - other.on_curve?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{cards::CardIndex, deck::Deck, rules::Settings};

    #[test]
    fn every_spell_of_either_list_has_one_row() {
        let cards = CardIndex::embedded();
        let decks =
            ["4 Counterspell\n4 Opt\n4 Island\n4 Swamp", "2 Opt\n6 Duress\n2 Island\n6 Swamp"].map(
                |list| {
                    Analysis::of(&Deck::read(list, &cards).unwrap(), &Settings::default()).unwrap()
                },
            );
        let row = |pair: &SpellPair| {
            let copies = pair.sides.map(|side| side.map_or(0, |spell| spell.copies));
            format!("{} {copies:?} {:?}", pair.spell.name, pair.gain().map(f64::signum))
        };
        let rows: Vec<_> = SpellPair::all(decks.each_ref()).iter().map(row).collect();
        assert_eq!(
            rows,
            ["Duress [0, 6] None", "Opt [4, 2] Some(-1.0)", "Counterspell [4, 0] None"]
        );
    }
}
