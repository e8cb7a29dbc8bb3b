//! The hand in the Mulligan tab.

use serde::{Deserialize, Serialize};

use crate::{
    magic::rules::{BadHand, GameRules, Hand, Library, OPENING_HAND, cards_in},
    stored::is_default,
};

/// A hand as far as the player has entered it. Links and drafts store these field names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HandEntry {
    /// The full name of each copy.
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub mulligans: u8,
    /// Judge it by the Draws question, and not by mana spent.
    #[serde(skip_serializing_if = "is_default")]
    pub by_goal: bool,
}

impl HandEntry {
    pub(crate) fn is_full(&self) -> bool {
        self.cards.len() >= OPENING_HAND as usize
    }

    /// `None` while there are cards still to enter.
    pub(crate) fn hand(
        &self,
        library: &Library,
        rules: GameRules,
    ) -> Result<Option<Hand>, BadHand> {
        library.could_deal(&self.cards)?;
        let hand = || Hand::new(&self.cards, self.mulligans.into(), library, rules);
        self.is_full().then(hand).transpose()
    }

    /// Adds the cards that `text` lists. If the hand is full, they start a new one.
    pub(crate) fn with_typed(&self, text: &str, library: &Library) -> Result<Self, BadHand> {
        let mut cards = cards_in(text, &|name| library.card_meant_by(name))?;
        library.sort_hand(&mut cards);
        if !self.is_full() || cards.is_empty() {
            cards.splice(0..0, self.cards.iter().cloned());
        }
        library.could_deal(&cards)?;
        match cards.len() as u32 {
            ..=OPENING_HAND => Ok(Self { cards, ..*self }),
            size => Err(BadHand::Size(size)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, Settings};

    fn typed(before: &str, text: &str) -> Result<String, String> {
        let cards = CardIndex::embedded();
        let list = "4 Volcanic Island\n16 Mountain\n4 Lightning Bolt\n4 Lightning Helix\n\
                    2 Garruk, Primal Hunter\n1 Fire // Ice\n4 Borrowing 100,000 Arrows";
        let library = Library::of(&Deck::read(list, &cards).unwrap(), &Settings::played());
        let before = HandEntry::default().with_typed(before, &library).unwrap();
        let after = before.with_typed(text, &library).map_err(|cause| cause.to_string())?;
        Ok(after.cards.join("|"))
    }

    #[test]
    fn cards_are_read_however_a_player_types_them() {
        let expected = "Mountain|Mountain|Lightning Bolt|Garruk, Primal Hunter";
        for text in [
            expected,
            "2 Mountain, bolt, Garruk, Primal Hunter",
            "garruk primal hunter; MOUNTAIN x2;; Lightning  Bolt ,",
            "2x moun\r\ngarruk\n1 lightning b",
            "Mountain, Garruk, Mountain,\u{a0}Bolt",
            "2 Mountains, Bolt, Garruk",
            "2\tMountain, Bolt, Garruk",
        ] {
            assert_eq!(typed("", text).as_deref(), Ok(expected), "{text}");
        }
        assert_eq!(typed("", "ice").unwrap(), "Fire // Ice");
        assert_eq!(typed("", "2 Borrowing 100,000 Arrows").unwrap().split('|').count(), 2);
    }

    #[test]
    fn typing_adds_to_a_hand_until_it_is_full() {
        assert_eq!(typed("bolt", "volc").unwrap(), "Lightning Bolt|Volcanic Island");
        assert_eq!(typed("7 Mountain", "volc").unwrap(), "Volcanic Island");
        assert_eq!(typed("7 Mountain", " ").unwrap(), ["Mountain"; 7].join("|"));
    }

    #[test]
    fn what_cannot_be_the_hand_gets_a_plain_answer() {
        for (before, text, answer) in [
            ("", "bolt, Island", "The main deck has no card called “Island”."),
            (
                "",
                "bolt; Jace, the Mind Sculptor",
                "The main deck has no card called “Jace, the Mind",
            ),
            ("", "2 Islands", "The main deck has no card called “Islands”."),
            ("", "lightning", "“lightning” fits Lightning Bolt and Lightning Helix. Type more"),
            ("2 garruk", "garruk", "The hand has 3 copies of Garruk, Primal Hunter, and the deck"),
            ("6 Mountain", "2 bolt", "The hand has 8 cards."),
            ("", "4000000000 Mountain", "The hand has 4000000000 cards."),
        ] {
            let said = typed(before, text).unwrap_err();
            assert!(said.starts_with(answer), "{said}");
        }
    }
}
