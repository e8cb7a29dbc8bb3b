//! Answering a question about draws for one deck. No hand is mulliganed.

use serde::{Deserialize, Serialize};

use super::{
    CardGroup, Comparison, DrawCondition, DrawQuery,
    count::{self, Class, Steps},
};
use crate::{
    magic::{
        cards::Mana,
        refusal::MAX_CARDS,
        rules::{GameRules, Library, LibraryCard, OPENING_HAND, Turn},
    },
    odds::choose,
    sorting::in_order,
};

/// The chart covers at least this many turns.
const MIN_TURNS: u32 = 10;
/// The work limit. It is low, since the page answers without a worker.
const MAX_STEPS: usize = 200_000;

#[derive(Debug, PartialEq)]
pub(crate) struct Answer {
    /// For each turn from the first: the number of cards seen, and the chance that the conditions
    /// are met.
    pub by_turn: Vec<(u32, f64)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Unanswerable {
    #[error("The groups hold {groups} different cards, and the deck has {deck}.")]
    TooManyCards { groups: u64, deck: u32 },
    #[error("The deck must have from 7 to 2,000 cards.")]
    DeckSize,
    #[error("A question can have up to {} groups.", DrawQuery::MAX_CONDITIONS)]
    TooManyGroups,
    #[error(
        "These groups overlap in too many ways to count. Ask for fewer groups, or fewer cards of each."
    )]
    TooTangled,
    #[error("Mulligans are worked out only for a goal whose groups are all “at least”.")]
    NotAGoal,
    #[error(
        "There are too many kinds of hand to work out mulligans. Ask for fewer groups, or fewer cards of each."
    )]
    TooManyHands,
    #[error(
        "To judge a hand, the goal must name this deck’s own cards, without a typed group or deck size."
    )]
    NotOfThisDeck,
}

impl DrawQuery {
    pub(crate) const MAX_CONDITIONS: usize = 8;

    /// Three lands and a two-drop by turn three.
    pub(crate) fn example() -> Self {
        let condition = |count, of| DrawCondition { bound: Comparison::AtLeast, count, of };
        let turn = Turn::try_from(3).expect("it is within the limit");
        Self {
            conditions: vec![condition(3, CardGroup::Lands), condition(1, CardGroup::ManaValue(2))],
            turn,
            deck_size: None,
            smallest_hand: <_>::default(),
        }
    }

    pub(crate) fn answer(&self, deck: &Library, rules: GameRules) -> Result<Answer, Unanswerable> {
        let (size, classes) = self.classes(deck)?;
        let turns = 1..=u32::from(self.turn.get()).max(MIN_TURNS);
        let seen = |turn: u32| (OPENING_HAND + rules.draws_by(turn)).min(size);
        let conditions: Vec<_> =
            self.conditions.iter().map(|condition| (condition.bound, condition.count)).collect();
        let hands = count::hands(&classes, &conditions, seen(*turns.end()), &mut Steps(MAX_STEPS))
            .ok_or(Unanswerable::TooTangled)?;
        let chance = |cards: u32| (cards, (hands[cards as usize] / choose(size, cards)).min(1.0));
        Ok(Answer { by_turn: turns.map(seen).map(chance).collect() })
    }

    /// The size of the deck, and its cards by the groups that they are in.
    pub(super) fn classes(&self, deck: &Library) -> Result<(u32, Vec<Class>), Unanswerable> {
        let size = self.deck_size.unwrap_or(deck.size());
        if !(OPENING_HAND..=MAX_CARDS).contains(&size) {
            return Err(Unanswerable::DeckSize);
        }
        if self.conditions.len() > Self::MAX_CONDITIONS {
            return Err(Unanswerable::TooManyGroups);
        }
        let listed = deck.cards.iter().map(|card| (self.groups_of(card), card.copies));
        let typed = self.conditions.iter().enumerate().filter_map(|(index, condition)| {
            if let CardGroup::Custom(cards) = condition.of {
                Some((1 << index, cards))
            } else {
                None
            }
        });
        let mut classes = Class::merged(listed.filter(|(groups, _)| *groups != 0).chain(typed));
        let grouped: u64 = classes.iter().map(|class| u64::from(class.cards)).sum();
        let rest = u64::from(size)
            .checked_sub(grouped)
            .ok_or(Unanswerable::TooManyCards { groups: grouped, deck: size })?;
        classes.push(Class { groups: 0, cards: rest as u32 });
        Ok((size, classes))
    }

    /// A bit for each condition whose group has the card.
    pub(super) fn groups_of(&self, card: &LibraryCard) -> u32 {
        let groups = self.conditions.iter().enumerate();
        groups.map(|(index, condition)| u32::from(condition.of.has(card)) << index).sum()
    }
}

impl CardGroup {
    /// Every group that the deck has cards in, followed by a group for each single card.
    pub(crate) fn all_in(deck: &Library) -> Vec<Self> {
        let sources = Mana::all().iter().map(Self::Sources);
        let drops = (0..=Turn::MAX.get().into()).map(Self::ManaValue);
        let cards = deck.cards.iter().map(|card| Self::Cards(in_order([card.name.clone()])));
        let all = [Self::Lands, Self::Spells].into_iter().chain(sources).chain(drops);
        all.filter(|group| group.size(deck) > 0).chain(cards).collect()
    }

    pub(crate) fn size(&self, deck: &Library) -> u32 {
        match self {
            Self::Custom(cards) => *cards,
            _ => deck.cards.iter().filter(|card| self.has(card)).map(|card| card.copies).sum(),
        }
    }

    fn has(&self, card: &LibraryCard) -> bool {
        match self {
            Self::Custom(_) => false,
            Self::Lands => card.makes.is_some(),
            Self::Spells => card.makes.is_none(),
            Self::Sources(colour) => card.makes.is_some_and(|makes| makes.contains(*colour)),
            Self::ManaValue(mana) => card.cost.as_ref().is_some_and(|(_, value)| value == mana),
            Self::Cards(names) => names.contains(&card.name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{
        cards::{CardIndex, ManaType},
        deck::Deck,
        rules::Settings,
    };

    fn ask(
        conditions: &[(Comparison, u32, CardGroup)],
        deck_size: Option<u32>,
    ) -> Result<Vec<f64>, Unanswerable> {
        let cards = CardIndex::embedded();
        let deck = Deck::read("4 Duress\n15 Swamp\n9 Island\n32 Counterspell", &cards).unwrap();
        let deck = Library::of(&deck, &Settings::default());
        let conditions = conditions
            .iter()
            .cloned()
            .map(|(bound, count, of)| DrawCondition { bound, count, of })
            .collect();
        let answer = DrawQuery { conditions, deck_size, ..DrawQuery::example() }
            .answer(&deck, GameRules::new(&Settings::default(), false))?;
        Ok(answer.by_turn.into_iter().map(|(_, chance)| chance).collect())
    }

    #[test]
    fn holts_example_has_its_real_chance_from_the_deck_or_typed() {
        let duress = CardGroup::Cards(["Duress".to_owned()].into());
        let listed = ask(
            &[
                (Comparison::AtLeast, 1, duress),
                (Comparison::AtLeast, 1, CardGroup::Sources(ManaType::Black)),
            ],
            None,
        );
        let typed = ask(
            &[
                (Comparison::AtLeast, 1, CardGroup::Custom(4)),
                (Comparison::AtLeast, 1, CardGroup::Custom(15)),
            ],
            None,
        );
        assert_eq!(
            [listed, typed].map(|chances| format!("{:.4}", chances.unwrap()[0])),
            ["0.3402"; 2]
        );
    }

    #[test]
    fn a_card_counts_in_every_group_that_has_it() {
        let black = CardGroup::Sources(ManaType::Black);
        let chances = ask(
            &[(Comparison::AtMost, 1, CardGroup::Lands), (Comparison::AtLeast, 2, black)],
            None,
        );
        assert_eq!(chances, Ok(vec![0.0; 10]));
    }

    #[test]
    fn an_impossible_question_says_why() {
        let huge = (Comparison::Exactly, u32::MAX, CardGroup::Custom(u32::MAX));
        let too_many = Unanswerable::TooManyCards { groups: 2 * u64::from(u32::MAX), deck: 60 };
        assert_eq!(ask(&[huge.clone(), huge.clone()], None), Err(too_many));
        assert_eq!(ask(&vec![huge; 40], None), Err(Unanswerable::TooManyGroups));
        assert_eq!(ask(&[], Some(6)), Err(Unanswerable::DeckSize));
        assert_eq!(
            ask(&[(Comparison::Exactly, 4, CardGroup::Custom(4))], Some(7)),
            Ok(vec![1.0; 10])
        );
    }
}
