//! A card's activated abilities, and its search for lands.

use super::{
    Preparer,
    text::{CardText, searches_later},
};
use crate::magic::{
    cards::{
        Cost, Ramp,
        behaviour::{Activation, CardKinds, Count, Timing},
        ramp::{LandTutor, Modifier, RampKind, Recurrence},
    },
    playtest::{
        deck::{CardUse, GameCard, GameZone, LandDrop, LandFinder, SpellCost, land::ability_cost},
        mana::ManaConverter,
    },
};

impl Preparer<'_> {
    /// Leaves out those that only add mana.
    pub(super) fn abilities(&self, text: &CardText, card: &GameCard) -> Vec<CardUse> {
        use GameZone::{Battlefield, Exile, Graveyard, Hand};
        let ability = |words: &str, zones, mana| {
            let cost = SpellCost { mana, reductions: Vec::new(), kinds: CardKinds::empty() };
            CardUse::new(words.to_owned(), zones, cost)
        };
        let mut uses = Vec::new();
        for own in &text.behaviour.abilities {
            let Timing::Activated(activation, cost) = &own.timing else { continue };
            // A source that has given its mana this turn must give it back to be tapped again.
            let lost = card.mana(Recurrence::EachTurn).filter(|_| cost.mana_value(0) > 0);
            let lost = Cost::generic(lost.map_or(0, ManaConverter::surplus) as u16);
            let in_play = ability_cost(&Cost::of(cost.symbols().chain(lost.symbols())), self.sets);
            let mut used = match activation {
                Activation::EachTurn => ability("Uses #", [Battlefield; 2], in_play),
                Activation::Sacrifice => ability("Sacrifices #", [Battlefield, Graveyard], in_play),
                Activation::Discard => {
                    ability("Cycles #", [Hand, Graveyard], ability_cost(cost, self.sets))
                }
                Activation::Flashback => ability(
                    "Casts # with flashback",
                    [Graveyard, Exile],
                    ability_cost(cost, self.sets),
                ),
            };
            if *activation == Activation::Flashback {
                used.cost.kinds = card.kinds;
            }
            used.follow(&own.instructions, card.x);
            uses.push(used);
        }
        if let Some(ramp @ &Ramp { effect: RampKind::Finds(tutor), modifiers, .. }) = text.ramp {
            let mut used = match modifiers.contains(Modifier::Discarded) {
                true => ability("Cycles #", [Hand, Graveyard], self.fee(ramp)),
                false if searches_later(ramp) => {
                    ability("Uses #", [Battlefield, Graveyard], self.fee(ramp))
                }
                false => return uses,
            };
            used.modifiers = modifiers & Modifier::SacrificesLand;
            self.add_search(&mut used, tutor);
            uses.push(used);
        }
        uses
    }

    pub(super) fn add_search(&self, used: &mut CardUse, tutor: LandTutor) {
        let choices = LandDrop::all(self.base.fetch_targets(tutor.search), self.sets);
        used.search = Some(LandFinder { tutor, choices });
        let lost = used.modifiers.contains(Modifier::SacrificesLand).into();
        used.benefit.is_ramp = true;
        used.benefit.income += tutor.into_play.saturating_sub(lost);
        used.benefit.cards += tutor.into_hand as i8;
        used.benefit.depth += if tutor.into_hand > 0 { Count::MAX } else { 0 };
    }
}
