//! London mulligans.

use super::Game;
use crate::magic::{cards::Mana, playtest::CardId, rules::OPENING_HAND};

const SEVEN: usize = OPENING_HAND as usize;

impl Game<'_> {
    /// Mulligans until a hand is kept. Returns the number of mulligans, including a free one.
    pub(super) fn keep_a_hand(&mut self) -> usize {
        for (mulligans, attempt) in self.deck.rules.opening_hands().enumerate() {
            self.library.refill(self.deck);
            let mut seven =
                [(); SEVEN].map(|()| self.library.draw().unwrap_or(CardId::Blank(Mana::empty())));
            let lands = seven.iter().filter(|card| matches!(card, CardId::Land(_))).count();
            let Some(lands_kept) = attempt.lands_kept(lands as u32) else { continue };
            let (size, lands_away) = (attempt.size as usize, lands - lands_kept as usize);
            if size < SEVEN {
                self.sort_lands_first(&mut seven);
            }
            // The spells are still in the order dealt, so the last ones are a random choice to
            // bottom.
            let kept = lands_away..size + lands_away;
            for (index, card) in seven.into_iter().enumerate() {
                if kept.contains(&index) {
                    self.take(card)
                } else {
                    self.library.put_on_bottom(card)
                }
            }
            let commanders =
                (0..).zip(&self.deck.spells).take_while(|(_, spell)| spell.is_commander);
            commanders.for_each(|(index, _)| self.take(CardId::Spell(index)));
            return mulligans;
        }
        unreachable!("the last hand is always kept")
    }

    /// Sorts the lands before the spells, least useful land first: the one with the fewest of the
    /// hand's colours, and on a tie the fewest of the deck's.
    fn sort_lands_first(&self, seven: &mut [CardId; SEVEN]) {
        let colours_of = |card: &CardId| match *card {
            CardId::Spell(spell) => self.deck.spells[usize::from(spell)].colours,
            _ => Mana::empty(),
        };
        let wanted = [seven.iter().map(colours_of).collect(), self.deck.colours];
        seven.sort_by_key(|card| match *card {
            CardId::Land(land) => {
                wanted.map(|colours| (self.deck.lands[usize::from(land)].colours & colours).len())
            }
            _ => [usize::MAX; 2],
        });
    }
}
