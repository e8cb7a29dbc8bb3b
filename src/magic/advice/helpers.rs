//! The cheap spells that stand in for lands, or for sources of a colour.

use serde::{Deserialize, Serialize};

use crate::magic::{
    cards::{
        Card, Mana, ManaType, Trait,
        behaviour::{Activation, CardAbility, CardKind, Instruction, Occasion, Timing, Verb},
        ramp::{Modifier, RampKind, Recurrence},
    },
    deck::Deck,
    rules::{Casting, ManaBase},
};

use crate::words::{counted, listed};

/// The most that a cheap spell costs.
const CHEAP: u32 = 2;

/// Copies in a library, each counted under one head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Helpers {
    pub draw: u32,
    pub ramp: u32,
    pub landcyclers: u32,
    /// These are counted as lands too.
    pub spell_lands: u32,
}

impl Helpers {
    pub(super) fn of(deck: &Deck, spells: &[Casting]) -> Self {
        let mut helpers = Self::default();
        for copies in &deck.library {
            let card = copies.card;
            let paid = spells.iter().find(|it| it.name == card.name).map(|it| it.play.mana_value);
            let head = match ramp_cost(card, paid) {
                _ if card.is_spell_land() => &mut helpers.spell_lands,
                _ if card.land.is_some() => continue,
                Some(..=CHEAP) if is_landcycler(card) => &mut helpers.landcyclers,
                Some(..=CHEAP) => &mut helpers.ramp,
                _ if card.behaviour.abilities.iter().any(|it| is_cheap_draw(it, paid)) => {
                    &mut helpers.draw
                }
                _ => continue,
            };
            *head += copies.count;
        }
        helpers
    }

    /// As in "8 cheap draw spells and 2 landcyclers".
    pub(crate) fn words(self) -> String {
        let heads = [
            (self.draw, "cheap draw spell"),
            (self.ramp, "cheap ramp spell"),
            (self.landcyclers, "landcycler"),
            (self.spell_lands, "spell-land"),
        ];
        let found =
            heads.into_iter().filter(|it| it.0 > 0).map(|(copies, noun)| counted(copies, noun));
        listed(&Vec::from_iter(found)).unwrap_or_else(|| "no cheap draw or ramp".to_owned())
    }
}

/// What the card costs as ramp, given that its main play costs `paid`. `None` if it is not ramp.
fn ramp_cost(card: &Card, paid: Option<u32>) -> Option<u32> {
    let ramp = card.ramp.as_ref().filter(|ramp| ramp.is_modelled())?;
    let fee = ramp.fee.as_ref().map_or(0, |fee| fee.mana_value(0));
    let to_play = match &ramp.cost {
        Some(cost) => cost.mana_value(1),
        None if is_landcycler(card) => 0,
        None => paid?,
    };
    Some(to_play + if matches!(ramp.effect, RampKind::Finds(_)) { fee } else { 0 })
}

fn is_landcycler(card: &Card) -> bool {
    card.ramp.as_ref().is_some_and(|ramp| {
        matches!(ramp.effect, RampKind::Finds(_)) && ramp.modifiers.contains(Modifier::Discarded)
    })
}

fn is_cheap_draw(ability: &CardAbility, paid: Option<u32>) -> bool {
    let cost = match &ability.timing {
        Timing::When(Occasion::Played) => paid,
        Timing::Activated(Activation::Discard, cost) => Some(cost.mana_value(0)),
        Timing::Activated(Activation::Sacrifice, cost) => paid.map(|it| it + cost.mana_value(0)),
        _ => None,
    };
    let can_find_a_land = |instruction: &Instruction| match instruction {
        Instruction::Do(verb, _) => {
            matches!(
                verb,
                Verb::Draw | Verb::DrawNextTurn | Verb::Impulse | Verb::ImpulseUntilNextTurn
            )
        }
        Instruction::Dig(dig) => dig.kinds.is_empty() || dig.kinds.contains(CardKind::Land),
        _ => false,
    };
    cost.is_some_and(|cost| cost <= CHEAP) && ability.instructions.iter().any(can_find_a_land)
}

/// What the deck's ramp adds to the sources of `mana` for a spell, by Frank Karsten's weights: half
/// for a creature, which may die, and three quarters for the rest. Only ramp that can be played on
/// an earlier turn counts, and none that needs the colour itself.
pub(super) fn part_sources(deck: &Deck, base: &ManaBase, mana: Mana, spell: &Casting) -> f64 {
    let kinds = spell.play.face.spell_kinds();
    let weight = |card: &Card| {
        let (ramp, cost) = (card.ramp.as_ref()?, ramp_cost(card, Some(card.front_value()))?);
        let mut made: Mana = match &ramp.effect {
            RampKind::Makes(Recurrence::EachTurn, output) => match output.only_for {
                Some(kind) if !kinds.contains(kind) => output.otherwise,
                _ => output.mana.iter().copied().collect(),
            },
            RampKind::Finds(tutor) => {
                base.fetch_targets(tutor.search).map(|it| it.mana(kinds)).collect()
            }
            _ => return None,
        };
        if ramp.modifiers.contains(Modifier::CommanderColours) {
            made &= deck.commander_colours().unwrap_or_default() | ManaType::Colourless;
        }
        let own_cost =
            if is_landcycler(card) { ramp.fee.as_ref()?.types() } else { card.cost_types() };
        let needs_it = !own_cost.is_disjoint(mana)
            && spell.play.requirement().strict_pips().iter().all(|it| it.0 != mana || it.1 < 2);
        let is_in_time = cost < u32::from(spell.play.turn.get()) && card.name != spell.name;
        let may_die = matches!(ramp.effect, RampKind::Makes(..))
            && card.is_any(Trait::Creature).unwrap_or(ramp.modifiers.contains(Modifier::Slow));
        (is_in_time && !needs_it && !made.is_disjoint(mana)).then_some(if may_die {
            0.5
        } else {
            0.75
        })
    };
    deck.library_spells()
        .filter_map(|it| Some(weight(it.card)? * f64::from(it.count)))
        .fold(0.0, |sum, it| sum + it)
}
