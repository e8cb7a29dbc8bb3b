//! The ways to cast a card.

use super::{
    Preparer, earliest, is_discarded, is_front, is_reduced,
    text::{CardText, searches_later},
};
use crate::magic::{
    cards::{
        Cost,
        behaviour::{CardKind, Instruction, Occasion, Timing},
        mechanic::{Mechanic, SetUp, Usage},
        ramp::{Modifier, RampKind, Recurrence},
    },
    playtest::deck::{
        CardUse, GameCard, GameZone, Resource, SpellCost, card::CardSource, land::ability_cost,
    },
    rules::{Casting, Play, PlayName, Zone},
};

/// The plays that pay the printed cost, or what is left of it.
const PRINTED_COSTS: [&str; 4] =
    [PlayName::PRINTED, PlayName::SECOND_FACE, PlayName::REDUCED, "domain"];
/// The mana that a free spell counts as: the spell that it answers, less the card or land given up.
const FREE_SPELL: u8 = 1;

impl Preparer<'_> {
    /// The main play, and the printed costs too unless the player chose that play.
    pub(super) fn casts(
        &self,
        casting: &Casting,
        text: &CardText,
        card: &GameCard,
    ) -> Vec<CardUse> {
        if self.options.has_opponent && casting.play.need.is_free() {
            return vec![self.free_cast(&casting.play, card)];
        }
        let is_chosen = self.settings.as_played && self.settings.plays.contains_key(&casting.name);
        let is_printed = |play: &&Play| !is_chosen && PRINTED_COSTS.contains(&&*play.name.id);
        let mut plays = vec![&casting.play];
        plays.extend(casting.other_plays.iter().filter(is_printed));
        // A reduced play has the printed cost too, in games where nothing comes off.
        if plays.iter().any(|play| is_reduced(play)) {
            plays.retain(|play| play.name.id != PlayName::PRINTED);
        }
        let is_commander = casting.zone == Zone::Command;
        plays.into_iter().filter_map(|play| self.cast(play, text, card, is_commander)).collect()
    }

    /// Its price is not paid, so it has none of its text either.
    fn free_cast(&self, play: &Play, card: &GameCard) -> CardUse {
        let mana = ability_cost(&Cost::zero(), self.sets);
        let cost = SpellCost { mana, reductions: Vec::new(), kinds: card.kinds };
        let zones = [GameZone::Hand, GameZone::Graveyard];
        CardUse {
            is_free_play: true,
            counts: FREE_SPELL,
            ..CardUse::new(format!("Plays # ({})", play.name.words), zones, cost)
        }
    }

    fn cast(
        &self,
        play: &Play,
        text: &CardText,
        card: &GameCard,
        is_commander: bool,
    ) -> Option<CardUse> {
        // A spell that is free at the price of a card or a land waits for an opponent.
        (!play.need.is_free()).then_some(())?;
        let id = PlayName::kind(&play.name.id);
        let is_permanent = card.is(CardKind::Permanent) || text.needs_battlefield();
        let (to, has_its_text) = match id {
            "exile for mana" | "free discard" | "landcycling" => return None,
            _ if is_discarded(play) && text.can_be_discarded() => return None,
            _ if is_discarded(play) => (GameZone::Graveyard, false),
            "suspend" | "plot" => (GameZone::Exile, false),
            _ if !is_front(play, text.card) => (GameZone::Graveyard, false),
            "warp" => (GameZone::Exile, true),
            "evoke" => (GameZone::Graveyard, true),
            _ if is_permanent => (GameZone::Battlefield, true),
            _ => (GameZone::Graveyard, true),
        };
        let words = match id {
            _ if !is_front(play, text.card) => format!("Casts {}", play.face.name),
            _ if PRINTED_COSTS.contains(&id)
                || [PlayName::IN_COLOUR, PlayName::TYPED].contains(&id) =>
            {
                "Casts #".to_owned()
            }
            _ => format!("Plays # ({})", play.name.words),
        };
        let last = if id == "first spell" { 1 } else { u8::MAX };
        let mut cast = CardUse {
            needs_a_creature: text.card.mechanics.iter().any(|mechanic| {
                matches!(mechanic, Mechanic::OtherCost(keyword, _)
                    if keyword.word == id && keyword.usage == Usage::After(SetUp::EarlyCreature))
            }),
            turns: earliest(play)..=last,
            // A spell that is usually free still counts whatever is paid for it.
            counts: (play.mana_value as u8).max(is_reduced(play).into()),
            ..CardUse::new(words, [GameZone::Hand, to], self.cost(play, text.card, card))
        };
        let fills = [
            (Resource::Graveyard, to == GameZone::Graveyard),
            (Resource::Artifacts, to == GameZone::Battlefield && card.is(CardKind::Artifact)),
            (Resource::Creatures, to == GameZone::Battlefield && card.is(CardKind::Creature)),
        ];
        cast.benefit.fills.extend(fills.into_iter().filter(|it| it.1).map(|it| it.0));
        if has_its_text {
            self.add_text(&mut cast, play, text, card)?;
            cast.counts *= u8::from(is_commander || !text.counts_nothing(card));
        }
        cast.has_no_price = !(cast.is_in_place_of_casting()
            || cast.needs_a_creature
            || cast.benefit.loots
            || cast.benefit.sacrifices.is_some()
            || !cast
                .modifiers
                .is_disjoint(Modifier::DiscardsLand | Modifier::SacrificesLand | Modifier::Aura)
            || card.source.is_some() && card.is(CardKind::Legendary));
        Some(cast)
    }

    /// Adds what the card's text does. `None` for a plain ritual, which is cast only to pay for
    /// another spell.
    fn add_text(
        &self,
        cast: &mut CardUse,
        play: &Play,
        text: &CardText,
        card: &GameCard,
    ) -> Option<()> {
        for ability in &text.behaviour.abilities {
            match ability.timing {
                Timing::When(Occasion::Played) => cast.follow(&ability.instructions, card.x),
                _ if cast.to == GameZone::Battlefield => cast.benefit.add_later(ability, card.x),
                _ => {}
            }
        }
        let Some(ramp) = text.ramp else { return Some(()) };
        if let Some(ritual) = card.mana(Recurrence::Ritual) {
            (!cast.instructions.is_empty()).then_some(())?;
            let mana: Vec<_> = ritual.makes.iter().map(|it| Instruction::Add(it.for_any)).collect();
            cast.follow(&mana, card.x);
        }
        if ramp.modifiers.contains(Modifier::Discarded) {
            return Some(());
        }
        if ramp.cost.is_some() || play.face.cost.has_x() {
            cast.cost.mana = self.ramp_cost(ramp, play.face.clone());
        }
        (cast.modifiers, cast.benefit.is_ramp) = (ramp.modifiers, true);
        match (&ramp.effect, &card.source) {
            (&RampKind::Finds(tutor), _) if !searches_later(ramp) => self.add_search(cast, tutor),
            (_, Some(CardSource { recurrence: Recurrence::EachTurn, mana })) => {
                cast.benefit.income += mana.surplus() as u8;
                cast.benefit.refund += if card.is_slow { 0 } else { mana.surplus() as u8 };
            }
            (_, Some(CardSource { recurrence: Recurrence::OneUse, mana })) => {
                cast.benefit.stored += mana.surplus() as u8
            }
            _ => {}
        }
        Some(())
    }
}
