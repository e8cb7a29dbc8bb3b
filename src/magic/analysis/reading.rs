//! What the playtest makes of each card that has to do with cards or mana.

use serde::{Deserialize, Serialize};

use super::{Analysis, RampCard};
use crate::magic::{
    cards::{
        Behaviour, Ramp,
        behaviour::{Activation, Qualifier, Timing},
        mechanic::Mechanic,
    },
    deck::{Copies, Deck},
    playtest::Options,
    rules::Unrated,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CardReading {
    /// The full Oracle name.
    pub name: String,
    pub copies: u32,
    pub is_land: bool,
    pub ramp: Option<Ramp>,
    pub behaviour: Behaviour,
}

impl CardReading {
    /// The cards that the card data gives a behaviour which can matter in this deck.
    pub(super) fn of_behaviours(deck: &Deck, unrated: &[Unrated]) -> Vec<Self> {
        let mut mechanics = deck.spells().flat_map(|spell| &spell.card.mechanics);
        let counts_zones = mechanics.any(|it| matches!(it, Mechanic::Reduction(..)));
        let cards = deck.spells().chain(deck.lands().map(|(copies, _)| copies));
        let readings = cards.map(|Copies { card, count }| {
            let mut behaviour = card.behaviour.clone();
            if unrated.iter().any(|it| it.name == card.name) {
                behaviour.qualifiers.clear();
                let from_hand =
                    |it: &Timing| matches!(it, Timing::Activated(Activation::Discard, _));
                behaviour.abilities.retain(|ability| from_hand(&ability.timing));
            }
            let (name, is_land) = (card.name.clone(), card.land.is_some());
            Self { name, copies: count, is_land, ramp: None, behaviour }
        });
        let matters = |Self { behaviour, .. }: &Self| {
            behaviour.helps()
                || behaviour.qualifiers.contains(Qualifier::Partly)
                || counts_zones && !behaviour.abilities.is_empty()
        };
        readings.filter(matters).collect()
    }

    /// The deck's ramp and, as played, its behaviours, with the player's corrections. The card
    /// data's cards come first, so a card keeps its place when it is corrected.
    pub(crate) fn corrected(analysis: &Analysis, options: &Options) -> Vec<Self> {
        let mut cards = analysis.behaviours.clone();
        let spells =
            analysis.spells.iter().map(|it| (&it.name, it.copies, it.detail.is_spell_land));
        let lands = analysis.mana_sources.iter().map(|it| (&it.name, it.copies, true));
        for RampCard { name, copies, ramp } in RampCard::corrected(analysis, &options.ramp) {
            entry(&mut cards, &name, copies, false).ramp = Some(ramp);
        }
        for (name, copies, is_land) in spells.chain(lands).filter(|_| analysis.as_played) {
            if let Some(behaviour) = options.behaviours.get(name) {
                entry(&mut cards, name, copies, is_land).behaviour = behaviour.clone();
            }
        }
        cards
    }

    pub(crate) fn is_modelled(&self) -> bool {
        self.helps() || !self.behaviour.abilities.is_empty()
    }

    /// Whether it gives cards, a choice of cards, or mana.
    pub(crate) fn helps(&self) -> bool {
        self.ramp.as_ref().is_some_and(Ramp::is_modelled) || self.behaviour.helps()
    }

    /// What the games do with the card, what they assume, and what they leave out.
    pub(crate) fn sentence(&self, as_played: bool) -> String {
        let mut sentences = self.behaviour.sentences();
        match &self.ramp {
            Some(ramp) if ramp.is_modelled() || !as_played => {
                sentences.insert(0, ramp.sentence_for(&self.name));
                let is_partly = self.behaviour.qualifiers.contains(Qualifier::Partly);
                if is_partly && self.behaviour.abilities.is_empty() {
                    sentences.push("More of its text is ignored.".to_owned());
                }
            }
            _ if sentences.is_empty() => {
                return "Ignored: in these games it gives no cards and no mana.".to_owned();
            }
            Some(_) if !self.behaviour.instructions().any(|it| it.gives_mana()) => {
                sentences.push("Not counted as ramp.".to_owned())
            }
            _ => {}
        }
        sentences.join(" ")
    }
}

fn entry<'a>(
    cards: &'a mut Vec<CardReading>,
    name: &str,
    copies: u32,
    is_land: bool,
) -> &'a mut CardReading {
    let index = cards.iter().position(|card| card.name == name).unwrap_or_else(|| {
        cards.push(CardReading {
            name: name.to_owned(),
            copies,
            is_land,
            ..CardReading::default()
        });
        cards.len() - 1
    });
    &mut cards[index]
}
