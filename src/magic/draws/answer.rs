//! Putting a question about draws to a deck. No hand is mulliganed.

use std::collections::BTreeMap;

use super::{
    Bound, Demand, Group, Question,
    count::{self, Class},
};
use crate::{
    magic::{Analysis, ManaType, Turn, mana::OPENING_HAND, refusal::MOST_CARDS},
    odds::choose,
};

/// The chart reaches at least this far.
const LEAST_TURNS: u32 = 10;

#[derive(Debug, PartialEq)]
pub struct Answer {
    /// From turn one on: the cards seen, and the chance.
    pub by_turn: Vec<(u32, f64)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unanswerable {
    #[error("The groups hold {groups} different cards, and the deck has {deck}.")]
    TooManyCards { groups: u64, deck: u32 },
    #[error("The deck must have from 7 to 2,000 cards.")]
    DeckSize,
    #[error("A question can have up to {} groups.", Question::MOST_DEMANDS)]
    TooManyGroups,
    #[error(
        "These groups overlap in too many ways to count. Ask for fewer groups, or fewer cards of each."
    )]
    TooTangled,
}

/// A card of the library, as far as any group cares.
struct Member<'a> {
    name: &'a str,
    copies: u32,
    /// The letters of what it makes, if it is a land.
    makes: Option<&'a str>,
    mana_value: Option<u32>,
}

impl Question {
    pub const MOST_DEMANDS: usize = 8;

    /// Three lands and a two-drop by turn three.
    pub fn example() -> Self {
        let demand = |count, of| Demand { bound: Bound::AtLeast, count, of };
        let turn = Turn::try_from(3).expect("it is within the limit");
        Self {
            demands: vec![demand(3, Group::Lands), demand(1, Group::ManaValue(2))],
            turn,
            deck_size: None,
        }
    }

    pub fn answer(&self, deck: &Analysis, on_the_draw: bool) -> Result<Answer, Unanswerable> {
        let size = self.deck_size.unwrap_or(deck.deck_size);
        if !(OPENING_HAND..=MOST_CARDS).contains(&size) {
            return Err(Unanswerable::DeckSize);
        }
        if self.demands.len() > Self::MOST_DEMANDS {
            return Err(Unanswerable::TooManyGroups);
        }
        let classes = self.classes(deck, size)?;
        let turns = 1..=u32::from(self.turn.get()).max(LEAST_TURNS);
        let seen = |turn: u32| (OPENING_HAND + turn - u32::from(!on_the_draw)).min(size);
        let demands: Vec<_> =
            self.demands.iter().map(|demand| (demand.bound, demand.count)).collect();
        let hands =
            count::hands(&classes, &demands, seen(*turns.end())).ok_or(Unanswerable::TooTangled)?;
        let chance = |cards: u32| (cards, (hands[cards as usize] / choose(size, cards)).min(1.0));
        Ok(Answer { by_turn: turns.map(seen).map(chance).collect() })
    }

    fn classes(&self, deck: &Analysis, size: u32) -> Result<Vec<Class>, Unanswerable> {
        let groups =
            || self.demands.iter().enumerate().map(|(place, demand)| (1 << place, &demand.of));
        let mut cards = BTreeMap::<u32, u32>::new();
        for member in members(deck) {
            let bits = groups().filter(|(_, group)| group.has(&member)).map(|(bit, _)| bit).sum();
            *cards.entry(bits).or_default() += member.copies;
        }
        cards.remove(&0);
        cards.extend(groups().filter_map(|(bit, group)| {
            if let Group::Typed(count) = group { Some((bit, *count)) } else { None }
        }));
        let grouped: u64 = cards.values().copied().map(u64::from).sum();
        let rest = u64::from(size)
            .checked_sub(grouped)
            .ok_or(Unanswerable::TooManyCards { groups: grouped, deck: size })?;
        let all = cards.into_iter().chain([(0, rest as u32)]);
        Ok(all.map(|(groups, cards)| Class { groups, cards }).collect())
    }
}

impl Group {
    /// Those that the deck has cards of: its kinds, and then each card.
    pub fn all_in(deck: &Analysis) -> Vec<Self> {
        let sources = deck.colours.iter().map(|share| Self::Sources(share.colour));
        let drops = (0..deck.curve.len() as u32).map(Self::ManaValue);
        let cards = members(deck).map(|member| Self::Cards([member.name.to_owned()].into()));
        let all = [Self::Lands, Self::Spells].into_iter().chain(sources).chain(drops);
        let has_cards =
            |group: &Self| *group != Self::Sources(ManaType::Snow) && group.size(deck) > 0;
        all.filter(has_cards).chain(cards).collect()
    }

    pub fn size(&self, deck: &Analysis) -> u32 {
        match self {
            Self::Typed(cards) => *cards,
            _ => members(deck).filter(|member| self.has(member)).map(|member| member.copies).sum(),
        }
    }

    fn has(&self, card: &Member) -> bool {
        match self {
            Self::Typed(_) => false,
            Self::Lands => card.makes.is_some(),
            Self::Spells => card.makes.is_none(),
            Self::Sources(colour) => {
                card.makes.is_some_and(|makes| makes.contains(colour.letter()))
            }
            Self::ManaValue(mana) => card.mana_value == Some(*mana),
            Self::Cards(names) => names.contains(card.name),
        }
    }
}

fn members(deck: &Analysis) -> impl Iterator<Item = Member<'_>> {
    let spells = deck.spells.iter().filter(|spell| !spell.commander).map(|spell| Member {
        name: &spell.name,
        copies: spell.copies,
        makes: None,
        mana_value: Some(spell.mana_value),
    });
    let unrated = deck.unrated.iter().filter(|card| !deck.commanders.contains(&card.name));
    let unrated = unrated.map(|card| Member {
        name: &card.name,
        copies: card.copies,
        makes: None,
        mana_value: None,
    });
    let lands = deck.mana_sources.iter().map(|land| Member {
        name: &land.name,
        copies: land.copies,
        makes: Some(&land.colours),
        mana_value: None,
    });
    spells.chain(unrated).chain(lands)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, Settings};

    fn ask(
        demands: &[(Bound, u32, Group)],
        deck_size: Option<u32>,
    ) -> Result<Vec<f64>, Unanswerable> {
        let cards = CardIndex::embedded();
        let deck = Deck::read("4 Duress\n15 Swamp\n9 Island\n32 Counterspell", &cards).unwrap();
        let deck = Analysis::of(&deck, &Settings::default()).unwrap();
        let demands =
            demands.iter().cloned().map(|(bound, count, of)| Demand { bound, count, of }).collect();
        let answer = Question { demands, deck_size, ..Question::example() }.answer(&deck, false)?;
        Ok(answer.by_turn.into_iter().map(|(_, chance)| chance).collect())
    }

    #[test]
    fn holts_example_has_its_real_chance_from_the_deck_or_typed() {
        let duress = Group::Cards(["Duress".to_owned()].into());
        let listed = ask(
            &[(Bound::AtLeast, 1, duress), (Bound::AtLeast, 1, Group::Sources(ManaType::Black))],
            None,
        );
        let typed = ask(
            &[(Bound::AtLeast, 1, Group::Typed(4)), (Bound::AtLeast, 1, Group::Typed(15))],
            None,
        );
        assert_eq!(
            [listed, typed].map(|chances| format!("{:.4}", chances.unwrap()[0])),
            ["0.3402"; 2]
        );
    }

    #[test]
    fn a_card_counts_in_every_group_that_has_it() {
        let black = Group::Sources(ManaType::Black);
        let chances = ask(&[(Bound::AtMost, 1, Group::Lands), (Bound::AtLeast, 2, black)], None);
        assert_eq!(chances, Ok(vec![0.0; 10]));
    }

    #[test]
    fn an_impossible_question_says_why() {
        let huge = (Bound::Exactly, u32::MAX, Group::Typed(u32::MAX));
        let too_many = Unanswerable::TooManyCards { groups: 2 * u64::from(u32::MAX), deck: 60 };
        assert_eq!(ask(&[huge.clone(), huge.clone()], None), Err(too_many));
        assert_eq!(ask(&vec![huge; 40], None), Err(Unanswerable::TooManyGroups));
        assert_eq!(ask(&[], Some(6)), Err(Unanswerable::DeckSize));
        assert_eq!(ask(&[(Bound::Exactly, 4, Group::Typed(4))], Some(7)), Ok(vec![1.0; 10]));
    }
}
