//! One spell's odds on later turns.

use serde::{Deserialize, Serialize};

use super::Spell;
use crate::magic::{
    cards::Face,
    exact::{ExactEngine, Odds},
    rules::{ManaRequirement, Turn, Zone},
};

const LATER_TURNS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FaceTimeline {
    pub face: Face,
    /// The odds on each turn, in order. Every face of a spell has the same turns.
    pub turns: Vec<(Turn, Odds)>,
}

pub(crate) fn of(spell: &Spell, engine: &mut ExactEngine) -> Vec<FaceTimeline> {
    let zone = if spell.commander { Zone::Command } else { Zone::Library { copies: spell.copies } };
    let chosen = u32::from(spell.turn.get());
    let shown = chosen.min(spell.mana_value)..=chosen.max(spell.mana_value) + LATER_TURNS;
    let turns: Vec<_> = Turn::all().filter(|turn| shown.contains(&turn.get().into())).collect();
    let faces = || [&spell.face].into_iter().chain(&spell.other_faces);
    let casts = faces().flat_map(|face| {
        turns.iter().map(|&turn| (ManaRequirement::new(face, spell.x), turn, zone))
    });
    let mut odds = engine.all_odds(&Vec::from_iter(casts), &mut |_, _| {}).into_iter();
    let timeline = |face: &Face| FaceTimeline {
        face: face.clone(),
        turns: turns.iter().copied().zip(&mut odds).collect(),
    };
    faces().map(timeline).collect()
}

#[cfg(test)]
mod tests {
    use crate::magic::{analysis::Analysis, cards::CardIndex, deck::Deck, rules::Settings};

    #[test]
    fn starts_at_the_rows_figure_and_covers_both_faces() {
        let (cards, settings) = (CardIndex::embedded(), Settings::default());
        let list = "4 Bonecrusher Giant\n32 Opt\n12 Mountain\n12 Island";
        let deck = Deck::read(list, &cards).unwrap();
        let giant = &Analysis::of(&deck, &settings).unwrap().spells[0];
        let [stomp, creature] = &Analysis::timeline(giant, &deck, &settings).unwrap()[..] else {
            panic!("the card has two faces");
        };
        assert_eq!((&*stomp.face.name, &*creature.face.name), ("Stomp", "Bonecrusher Giant"));
        assert_eq!(stomp.turns[0], (giant.turn, giant.odds));
        assert_eq!(stomp.turns.len(), 7);
        assert!(stomp.turns.is_sorted_by(|a, b| a.1.draw_and_cast < b.1.draw_and_cast));
        assert_eq!(creature.turns[0].1.cast_when_drawn, 0.0);
    }
}
