//! London mulligans.

use super::Game;
use crate::magic::{cards::Mana, playtest::Piece};

const SEVEN: usize = 7;
/// Lands go to the bottom while the seven hold fewer spells than this.
const SPELLS_WANTED: usize = 4;

impl Game<'_> {
    /// Returns how many mulligans it took, a free one included.
    pub(super) fn keep_a_hand(&mut self) -> usize {
        let rules = self.deck.rules;
        let attempts = self.deck.options.keep.attempts().into_iter();
        for (mulligans, (size, keep)) in attempts.skip((!rules.multiplayer).into()).enumerate() {
            self.library.refill(self.deck);
            let mut seven = [(); SEVEN].map(|()| self.library.draw().unwrap_or(Piece::Blank));
            let lands = seven.iter().filter(|card| matches!(card, Piece::Land(_))).count();
            let lands_away = SPELLS_WANTED.saturating_sub(SEVEN - lands).min(SEVEN - size);
            if rules.mulligans && !keep.contains(&(lands - lands_away)) {
                continue;
            }
            if size < SEVEN {
                self.sort_lands_first(&mut seven);
            }
            // The cards were dealt at random, so the last spells are random ones.
            let kept = lands_away..size + lands_away;
            for (place, card) in seven.into_iter().enumerate() {
                if kept.contains(&place) {
                    self.take(card)
                } else {
                    self.library.put_on_bottom(card)
                }
            }
            let commanders =
                (0..).zip(&self.deck.spells).take_while(|(_, spell)| spell.is_commander);
            commanders.for_each(|(place, _)| self.take(Piece::Spell(place)));
            return mulligans;
        }
        unreachable!("the last hand is always kept")
    }

    /// The land with the fewest of the hand's colours leads, and then that with fewest of the deck's.
    fn sort_lands_first(&self, seven: &mut [Piece; SEVEN]) {
        let colours_of = |card: &Piece| match *card {
            Piece::Spell(spell) => self.deck.spells[usize::from(spell)].colours,
            _ => Mana::empty(),
        };
        let wanted = [seven.iter().map(colours_of).collect(), self.deck.colours];
        seven.sort_by_key(|card| match *card {
            Piece::Land(land) => {
                wanted.map(|colours| (self.deck.lands[usize::from(land)].colours & colours).len())
            }
            _ => [usize::MAX; 2],
        });
    }
}
