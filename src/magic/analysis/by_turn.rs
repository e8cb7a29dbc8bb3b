//! A deck's spells laid out by the turn that they are due on.

use super::Spell;
use crate::{magic::rules::PlayName, sorting::sort_by};

/// Later spells share this turn's group.
const LAST_TURN: u8 = 7;
/// No real deck has more different spells on one turn.
const MAX_SHOWN: usize = 40;
/// A turn with more spells may be drawn as several columns.
const SHORT_COLUMN: usize = 4;

pub(crate) struct TurnGroup<'a> {
    turn: u8,
    /// Any commander, and then the spells that are missed most.
    spells: Vec<&'a Spell>,
    /// How many columns to draw it in, so that a low curve is not one long list.
    pub columns: usize,
}

impl<'a> TurnGroup<'a> {
    pub(crate) const LEGEND: &'static str =
        "The chance to cast each spell on its turn, if it is in your hand.";

    /// A group for each turn up to the last spell's, so that a gap in the curve shows.
    pub(crate) fn all(spells: &'a [Spell]) -> Vec<Self> {
        let last = spells.iter().map(turn_of).max().unwrap_or(0);
        let group = |turn| {
            let mut spells: Vec<_> = spells.iter().filter(|spell| turn_of(spell) == turn).collect();
            sort_by(&mut spells, |one, other| {
                let by_chance = one.odds.cast_when_drawn.total_cmp(&other.odds.cast_when_drawn);
                other.commander.cmp(&one.commander).then(by_chance)
            });
            Self { turn, spells, columns: 0 }
        };
        let mut groups: Vec<_> = (1..=last).map(group).collect();
        for rows in SHORT_COLUMN.. {
            groups.iter_mut().for_each(|group| group.columns = group.shown().len().div_ceil(rows));
            if groups.iter().map(|group| group.columns).sum::<usize>() <= LAST_TURN.into() {
                break;
            }
        }
        groups
    }

    pub(crate) fn shown(&self) -> &[&'a Spell] {
        &self.spells[..self.spells.len().min(MAX_SHOWN)]
    }

    /// Words for any spells past those shown.
    pub(crate) fn rest(&self) -> Option<String> {
        (self.spells.len() > MAX_SHOWN)
            .then(|| format!("and {} more", self.spells.len() - MAX_SHOWN))
    }

    /// As in "Turn 3", or "Turn 7+" if the group has later spells.
    pub(crate) fn title(&self) -> String {
        let has_later = self.spells.iter().any(|spell| spell.turn.get() > self.turn);
        format!("Turn {}{}", self.turn, if has_later { "+" } else { "" })
    }

    pub(crate) fn copies(&self) -> u32 {
        self.spells.iter().map(|spell| spell.copies).sum()
    }
}

impl Spell {
    /// Whatever is not plain to see: several copies, how it is played, and a turn past its group's.
    pub(crate) fn note(&self) -> String {
        let count = match (self.commander, self.copies) {
            (true, _) => Some("Commander".to_owned()),
            (false, 1) => None,
            (false, copies) => Some(format!("×{copies}")),
        };
        let turn = (self.turn.get() > LAST_TURN).then(|| format!("turn {}", self.turn));
        let play = self.play_in_brief().map(str::to_owned);
        Vec::from_iter([count, play, turn].into_iter().flatten()).join(", ")
    }

    /// Why it stands under a turn that its printed cost does not give.
    fn play_in_brief(&self) -> Option<&str> {
        match PlayName::kind(&self.detail.id) {
            _ if self.play.starts_with("Free") => Some("free"),
            "" | PlayName::PRINTED | PlayName::SECOND_FACE | PlayName::IN_COLOUR => None,
            PlayName::TYPED => Some("your cost"),
            PlayName::REDUCED => Some("discounted"),
            phrase if phrase.contains(' ') => Some("other cost"),
            keyword => Some(keyword),
        }
    }
}

fn turn_of(spell: &Spell) -> u8 {
    spell.turn.get().min(LAST_TURN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{Analysis, CardIndex, Deck, Settings};

    #[test]
    fn every_spell_is_under_its_turn_with_the_worst_first() {
        let list = "4 Opt\n3 Shock\n2 Divination\n1 Omniscience\n24 Island\n6 Mountain";
        let cards = CardIndex::embedded();
        let deck = Analysis::of(&Deck::read(list, &cards).unwrap(), &Settings::default()).unwrap();
        let groups = TurnGroup::all(&deck.spells);
        assert_eq!(Vec::from_iter(groups.iter().map(TurnGroup::copies)), [7, 0, 2, 0, 0, 0, 1]);
        assert_eq!(Vec::from_iter(groups[0].shown().iter().map(|it| it.title())), ["Shock", "Opt"]);
        assert_eq!([groups[5].title(), groups[6].title()], ["Turn 6", "Turn 7+"]);
        let notes = groups.iter().flat_map(TurnGroup::shown).map(|spell| spell.note());
        assert_eq!(Vec::from_iter(notes), ["×3", "×4", "×2", "turn 10"]);
        assert!(TurnGroup::all(&[]).is_empty());
    }

    #[test]
    fn a_note_names_any_play_but_the_printed_one() {
        let list = "4 Force of Will\n4 Murktide Regent\n1 Lórien Revealed\n27 Ponder\n24 Island";
        let cards = CardIndex::embedded();
        let notes = |settings| {
            let deck = Analysis::of(&Deck::read(list, &cards).unwrap(), &settings).unwrap();
            let note = |name| deck.spells.iter().find(|it| it.name == name).unwrap().note();
            ["Force of Will", "Murktide Regent", "Lórien Revealed", "Ponder"].map(note)
        };
        assert_eq!(notes(Settings::played()), ["×4, free", "×4, discounted", "landcycling", "×27"]);
        assert_eq!(notes(Settings::default()), ["×4", "×4", "", "×27"]);
    }

    #[test]
    fn a_crowded_turn_takes_the_columns_that_the_others_leave() {
        let cards = CardIndex::embedded();
        let columns = |list| {
            let deck =
                Analysis::of(&Deck::read(list, &cards).unwrap(), &Settings::played()).unwrap();
            Vec::from_iter(TurnGroup::all(&deck.spells).iter().map(|group| group.columns))
        };
        assert_eq!(columns(include_str!("../../../samples/legacy.txt")), [3, 1, 0, 1]);
        assert_eq!(columns(include_str!("../../../samples/commander.txt")), [1; 7]);
    }
}
